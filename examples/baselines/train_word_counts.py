"""Trains the model of word_counts.py. Needs `scikit-learn`.

python train_word_counts.py DIR MODEL.json
"""

from sklearn.feature_extraction import DictVectorizer

from training import regression, train
from word_counts import classifier, features


def fit(sentences: list[str], labels: list[bool]) -> tuple[dict[str, float], float]:
    terms = DictVectorizer()
    model = regression().fit(terms.fit_transform(map(features, sentences)), labels)
    return dict(zip(terms.feature_names_, model.coef_[0].tolist(), strict=True)), float(model.intercept_[0])


if __name__ == "__main__":
    train(__doc__, fit, classifier)
