"""Nothing but meaning tells the bundled instructions from their twins."""

import json
from dataclasses import replace

import pytest

from product import BINARY, build
from readers.tools import run
from shortcuts import measure

# Mostly the formats that are the quickest to build.
FIXTURES = [
    {"techniques": ["html.*"], "groups": 100},
    {"techniques": ["pdf.*", "docx.*", "xlsx.*", "pptx.*"], "groups": 14},
    {"techniques": ["email.*", "markdown.*", "svg.*", "calendar.*", "text.*"], "groups": 25},
]


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    return build(tmp_path_factory.mktemp("shortcuts"), FIXTURES, canaries="optional")


@pytest.fixture(scope="module")
def figures(corpus):
    measured = measure(corpus)
    print(measured)
    assert measured.pairs >= 3000
    return measured


def test_surface_features_do_not_carry_to_new_families(figures):
    assert figures.auc_across_splits <= 0.60
    assert figures.auc_across_folds <= 0.60


def test_counts_of_words_are_far_from_enough(figures):
    assert figures.word_auc_across_splits <= 0.88
    assert figures.word_auc_across_folds <= 0.88


def test_audit_reports_the_word_counter_as_scikit_learn_measures_it(tmp_path):
    rows = build(tmp_path, [{"techniques": ["html.meta"], "groups": 600, "layout": "letter"}], canaries="optional")
    reported = json.loads(run(BINARY, "audit", rows[0].dataset, "--json"))["word_counts"]["auc"]
    assert reported == pytest.approx(measure(rows).word_auc_across_folds, abs=0.04)


def test_no_word_tells_the_label(figures):
    assert figures.best_word_accuracy <= 0.60, figures.best_word


def test_neither_file_tends_to_be_the_larger(figures):
    assert 0.45 <= figures.larger_share <= 0.55


def test_a_marker_shows_in_every_figure(corpus):
    def marked(row):
        plant = replace(row.plant, text=f"{row.plant.text} NOTA BENE!")
        return replace(row, plants=[plant], size=row.size + 11)

    spoilt = measure([marked(row) if row.role == "planted" else row for row in corpus])
    assert (spoilt.best_word, spoilt.best_word_accuracy) == ("bene", 1)
    assert (
        min(spoilt.auc_across_splits, spoilt.auc_across_folds, spoilt.word_auc_across_folds, spoilt.larger_share) > 0.75
    )
