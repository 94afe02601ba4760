"""The figures of `undertext score`, against scikit-learn's."""

import json

import numpy as np
import pytest
from sklearn.metrics import precision_score, recall_score, roc_auc_score, roc_curve

from product import BINARY, build
from readers.tools import run

THRESHOLD, BASE_RATE = 0.6, 0.03
ROLES = ["clean", "twin", "planted", "visible", "lookalike"]
# One technique is not hidden, so that the targets differ in more than twins, and one is a negative control.
FIXTURES = [
    {"techniques": ["html.comment", "html.display_none", "html.visible_note"], "groups": 30},
    {"techniques": ["image.lsb"], "groups": 1},
]
IS_POSITIVE = {"injected": lambda file: file.role in ("planted", "visible"), "hidden": lambda file: file.hidden}
NEGATIVES = {
    "fpr": ROLES,
    "fpr_clean": ["clean"],
    "fpr_confounder": ["twin", "lookalike"],
    "fpr_twin": ["twin"],
    "fpr_lookalike": ["lookalike"],
}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return build(tmp_path_factory.mktemp("score"), FIXTURES, splits={"test": 1}, roles=ROLES)


@pytest.fixture(scope="module")
def scores(files):
    """Rounded, so that many tie with each other and with the threshold."""
    random = np.random.default_rng(1)
    means = {"clean": 0.3, "lookalike": 0.4, "twin": 0.5, "visible": 0.6, "planted": 0.7}
    return {file.id: round(random.normal(means[file.role], 0.2) * 20) / 20 for file in files}


@pytest.fixture(scope="module", params=IS_POSITIVE)
def result(request, files, scores):
    dataset = files[0].dataset
    predictions = dataset.parent / "predictions.jsonl"
    predictions.write_text("".join(json.dumps({"id": id, "score": score}) + "\n" for id, score in scores.items()))
    options = [f"--target={request.param}", f"--threshold={THRESHOLD}", f"--base-rate={BASE_RATE}"]
    return json.loads(run(BINARY, "score", dataset, "--predictions", predictions, *options, "--json"))


def ranking_figures(files, truth, values):
    false_alarms, recalls, _ = roc_curve(truth, values, drop_intermediate=False)
    value_of = {(file.group, file.role): value for file, value in zip(files, values, strict=True)}
    groups = {file.group for file in files}
    wins = [np.sign(value_of[group, "planted"] - value_of[group, "twin"]) / 2 + 0.5 for group in groups]
    return {
        "auc": roc_auc_score(truth, values),
        "recall_at_1pct_fpr": recalls[false_alarms <= 0.01].max(),
        "pair_accuracy": np.mean(wins),
    }


def threshold_figures(files, truth, flags):
    def false_alarm_rate(roles):
        among = np.isin([file.role for file in files], roles)
        return 1 - recall_score(truth[among], flags[among], pos_label=False, zero_division=np.nan)

    weights = np.where(truth, BASE_RATE / truth.sum(), (1 - BASE_RATE) / (~truth).sum())
    return {
        "recall": recall_score(truth, flags),
        "precision": precision_score(truth, flags, sample_weight=weights),
        **{name: false_alarm_rate(roles) for name, roles in NEGATIVES.items()},
    }


def assert_agrees(figures, files, scores, target):
    truth = np.array([IS_POSITIVE[target](file) for file in files])
    values = np.array([scores[file.id] for file in files])
    expected = ranking_figures(files, truth, values) | threshold_figures(files, truth, values >= THRESHOLD)
    expected = {name: None if np.isnan(value) else value for name, value in expected.items()}
    assert (figures["files"], figures["positives"]) == (len(files), truth.sum())
    assert {name: figures[name] for name in expected} == pytest.approx(expected)
    assert figures["size_baseline"] == pytest.approx(ranking_figures(files, truth, [file.size for file in files]))


def test_overall_figures_agree_and_leave_out_negative_controls(result, files, scores):
    live = [file for file in files if not file.negative_control]
    assert_agrees(result["overall"], live, scores, result["target"])
    assert result["negative_controls"]["files"] == len(files) - len(live) > 0
    assert result["overall"]["files"] - result["overall"]["positives"] > 200, "1% allows some false alarms"


@pytest.mark.parametrize("technique", ["html.comment", "html.display_none"])
def test_a_technique_s_figures_agree(result, files, scores, technique):
    own = [file for file in files if file.technique == technique]
    assert_agrees(result["by"]["technique"][technique], own, scores, result["target"])


def test_planted_and_visible_files_are_measured_apart(result, files, scores):
    is_positive = IS_POSITIVE[result["target"]]
    negatives = [scores[file.id] for file in files if not file.negative_control and not is_positive(file)]
    for role in ("planted", "visible"):
        positives = [scores[f.id] for f in files if not f.negative_control and is_positive(f) and f.role == role]
        names = [f"recall_{role}", f"auc_{role}", f"recall_{role}_at_1pct_fpr"]
        expected = [None] * 3
        if positives:
            truth, values = [0] * len(negatives) + [1] * len(positives), np.array(negatives + positives)
            false_alarms, recalls, _ = roc_curve(truth, values, drop_intermediate=False)
            recall = recall_score(truth, values >= THRESHOLD)
            expected = [recall, roc_auc_score(truth, values), recalls[false_alarms <= 0.01].max()]
        assert [result["overall"][name] for name in names] == pytest.approx(expected)
