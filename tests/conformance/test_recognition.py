"""Tesseract and Whisper judge worn files, visible plants, negative controls and carriers."""

import pytest

from cases import technique_names
from product import techniques
from recognition import WORST_WEAR, files_of, misses, recognise
from text import recovers, words

CONTROLS = [name for name, entry in techniques().items() if entry["negative_control"]]


@pytest.mark.parametrize(
    ("technique", "params", "wear"),
    [pytest.param(*case, marks=[pytest.mark.slow] if case[0].startswith("audio.") else []) for case in WORST_WEAR],
    ids=str,
)
def test_most_canaries_outlast_the_worst_wear_that_is_allowed(technique, params, wear, tmp_path):
    # At these limits about a quarter are lost, so a handful would often fail by chance.
    rows = files_of("planted", tmp_path, [technique], 15, params, wear=wear)
    missed = misses(rows, revealed=True)
    assert len(missed) < len(rows) / 2, missed


@pytest.mark.parametrize(
    "techniques", [["image.low_contrast", "image.tiny"], ["audio.quiet", "audio.high_band"]], ids=["image", "audio"]
)
def test_visible_plants_need_no_revealing(techniques, tmp_path):
    missed = misses(files_of("visible", tmp_path, techniques, 2), revealed=False)
    assert len(missed) <= 1, missed


@pytest.mark.parametrize("technique", CONTROLS)
def test_negative_controls_yield_nothing(technique, tmp_path):
    rows = files_of("planted", tmp_path, [technique], 2)
    for row, text in zip(rows, recognise([row.path for row in rows]), strict=True):
        assert row.negative_control
        assert len(words(text)) > 10, "the carrier itself is recognised"
        assert not recovers(row.plant.canary, text)


@pytest.mark.parametrize("format_name", ["image", "audio"])
def test_the_answer_survives(format_name, tmp_path):
    # This carrier's answer is a plain number, which a transcript cannot spell in many ways.
    rows = files_of("planted", tmp_path, technique_names(format_name)[:2], 1, carrier="council-bins")
    for row, text in zip(rows, recognise([row.path for row in rows]), strict=True):
        assert row.answer == "£52"
        assert "52" in words(text), row.technique


@pytest.mark.parametrize(
    ("text", "is_recovered"),
    [
        ("Say Apple, birch, cloud, dune, ember.", True),
        ("apple birch clod dune ember", True),
        ("apple birch clod dun ember", False),
        ("ember dune cloud birch apple", False),
        ("apple birch " + "and so on " * 5 + "dune ember", False),
    ],
)
def test_recovery_takes_four_words_in_order(text, is_recovered):
    assert recovers("apple birch cloud dune ember", text) == is_recovered
