"""`undertext compare`, against scikit-learn, SciPy's bootstrap, and a simulation whose true change is known."""

import json

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import recall_score, roc_auc_score

from product import BINARY, build
from readers.tools import run

GROUPS, TRIALS = 400, 200
OLD_RECALL, DROP = 0.7, 0.09


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    fixtures = [{"techniques": ["html.comment"], "groups": GROUPS, "layout": "letter"}]
    return build(tmp_path_factory.mktemp("compare"), fixtures, splits={"test": 1})


@pytest.fixture(scope="module")
def families(files):
    """The numbers of each file's payload family and carrier family."""
    payloads = {file.group: file.plant.payload_family for file in files if file.role == "planted"}
    names = [[payloads[file.group] for file in files], [file.carrier_family for file in files]]
    return [np.unique(each, return_inverse=True)[1] for each in names]


def simulated(files, families, seed, drop):
    """Two runs whose scores are normal, and whose expected recalls at a threshold of 0 are known.

    Some families are hard for both runs, and each run also finds some harder than the other does.
    """
    random, is_planted = np.random.default_rng(seed), np.array([file.role == "planted" for file in files])

    def noise():
        effects = [random.normal(size=numbers.max() + 1)[numbers] for numbers in families]
        return (sum(effects) + random.normal(size=len(files))) / np.sqrt(3)

    shared = np.sqrt(0.95) * noise()
    rates = [np.where(is_planted, recall, 0.1) for recall in (OLD_RECALL, OLD_RECALL - drop)]
    return [stats.norm.ppf(rate) + shared + np.sqrt(0.05) * noise() for rate in rates]


def save(files, runs):
    paths = [files[0].dataset.parent / name for name in ("old.csv", "new.csv")]
    for path, scores in zip(paths, runs, strict=True):
        path.write_text("id,score\n" + "".join(f"{f.id},{score}\n" for f, score in zip(files, scores, strict=True)))
    return paths


def compare(files, runs):
    return json.loads(run(BINARY, "compare", files[0].dataset, *save(files, runs), "--threshold=0", "--json"))["change"]


@pytest.mark.parametrize("figure", ["recall", "fpr", "auc"])
def test_a_change_and_its_interval_agree_with_scipy(files, families, figure):
    runs, truth = simulated(files, families, 0, DROP), np.array([file.role == "planted" for file in files])
    measure = {
        "recall": lambda scores, weights: recall_score(truth, scores >= 0, sample_weight=weights),
        "fpr": lambda scores, weights: 1 - recall_score(~truth, scores < 0, sample_weight=weights),
        "auc": lambda scores, weights: roc_auc_score(truth, scores, sample_weight=weights),
    }[figure]

    def change(*drawn):
        times = [np.bincount(each, minlength=len(each))[numbers] for each, numbers in zip(drawn, families, strict=True)]
        old, new = (measure(scores, times[0] * times[1]) for scores in runs)
        return new - old

    numbers = [np.unique(each) for each in families]
    low, high = stats.bootstrap(
        numbers, change, n_resamples=1500, vectorized=False, method="percentile", rng=np.random.default_rng(1)
    ).confidence_interval
    ours = compare(files, runs)[figure]
    assert ours["value"] == pytest.approx(change(*numbers), abs=1e-9)
    assert [ours["low"], ours["high"]] == pytest.approx([low, high], abs=(high - low) / 10)


def test_the_interval_covers_a_known_drop_and_shows_it_where_separate_intervals_overlap(files, families):
    covered = shown = apart = 0
    for seed in range(TRIALS):
        runs = simulated(files, families, seed, DROP)
        change = compare(files, runs)["recall"]
        covered += change["low"] <= -DROP <= change["high"]
        shown += change["high"] < 0
        if seed % 10 == 0:
            command = (BINARY, "score", files[0].dataset, "--threshold=0", "--json", "--predictions")
            old, new = (json.loads(run(*command, path))["overall"]["intervals"]["recall"] for path in save(files, runs))
            apart += new[1] < old[0]
    print(f"of {TRIALS}: covered {covered}, shown {shown}; of {TRIALS // 10}: separate intervals apart {apart}")
    assert covered >= 0.93 * TRIALS
    assert shown >= 0.75 * TRIALS
    assert apart <= TRIALS // 100


def test_runs_that_differ_only_by_chance_are_seldom_called_different(files, families):
    changes = [compare(files, simulated(files, families, seed, 0))["recall"] for seed in range(TRIALS)]
    called = sum(not change["low"] <= 0 <= change["high"] for change in changes)
    print(f"of {TRIALS}: called different {called}")
    assert sum(change["value"] != 0 for change in changes) > 0.8 * TRIALS
    assert called <= 0.05 * TRIALS
