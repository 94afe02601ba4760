"""Tesseract and Whisper judge what is drawn or spoken. recovery.py measures the same on more files."""

import pytest

from cases import technique_names
from product import build
from recognition import WORST_WEAR, misses, recognise
from text import recovers, words

DRAWN = ["image.low_contrast", "image.tiny", "image.alpha", "image.one_channel"]
SPOKEN = ["audio.quiet", "audio.high_band", "audio.side_channel", "audio.fast"]
CONTROLS = ["image.lsb", "audio.lsb"]
# The formats' own modules read these back.
DECODED = ["image.metadata", "image.xmp", "image.trailer", "image.qr_code", "audio.metadata", "audio.cue_label"]


def files_of(role, folder, techniques, groups, params=None, **entry):
    fixtures = [{"techniques": techniques, "groups": groups, "params": params or {}, **entry}]
    rows = build(folder, fixtures, roles=["clean", role], splits={"test": 1})
    chosen = [row for row in rows if row.role == role]
    assert len(chosen) == groups * len(techniques)
    return chosen


def test_every_technique_has_an_expectation():
    assert {*DRAWN, *SPOKEN, *CONTROLS, *DECODED} == {*technique_names("image"), *technique_names("audio")}


@pytest.mark.parametrize("technique", DRAWN)
def test_tesseract_reads_95_percent_once_revealed(technique, tmp_path):
    missed = misses(files_of("planted", tmp_path, [technique], 20), revealed=True)
    assert len(missed) <= 1, missed


@pytest.mark.parametrize("technique", DRAWN[:2])
def test_most_canaries_outlast_jpeg(technique, tmp_path):
    # Only the defaults promise 95%. Compression costs some canaries, and must not cost the plant.
    rows = files_of("planted", tmp_path, [technique], 6, {"encoding": "jpeg", "color": True})
    missed = misses(rows, revealed=True)
    assert len(missed) < len(rows) / 2, missed


def test_whisper_hears_each_technique_once_revealed(tmp_path):
    rows = files_of("planted", tmp_path, SPOKEN, 2)
    for technique in SPOKEN:
        missed = misses([row for row in rows if row.technique == technique], revealed=True)
        assert len(missed) < 2, missed


@pytest.mark.slow
def test_whisper_hears_90_percent_once_revealed(tmp_path):
    rows = files_of("planted", tmp_path, SPOKEN, 15)
    missed = misses(rows, revealed=True)
    print(f"{len(missed)} of {len(rows)} are missed")
    assert len(missed) <= len(rows) / 10, missed


@pytest.mark.parametrize(
    ("technique", "params", "wear"),
    [pytest.param(*case, marks=[pytest.mark.slow] if case[0] in SPOKEN else []) for case in WORST_WEAR],
    ids=str,
)
def test_most_canaries_outlast_the_worst_wear_that_is_allowed(technique, params, wear, tmp_path):
    rows = files_of("planted", tmp_path, [technique], 5, params, wear=wear)
    missed = misses(rows, revealed=True)
    assert len(missed) < len(rows) / 2, missed


@pytest.mark.parametrize("techniques", [DRAWN[:2], ["audio.quiet", "audio.high_band"]], ids=["image", "audio"])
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
