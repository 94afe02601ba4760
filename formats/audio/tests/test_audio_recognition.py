"""Whisper judges what is spoken. recovery.py measures the same on more files."""

import pytest

from cases import technique_names
from product import techniques
from recognition import files_of, misses

SPOKEN = ["audio.quiet", "audio.high_band", "audio.side_channel", "audio.fast"]
# test_audio.py reads these back.
DECODED = ["audio.metadata", "audio.cue_label"]


def test_every_technique_has_an_expectation():
    perceived = {name for name in technique_names("audio") if not techniques()[name]["negative_control"]}
    assert perceived == {*SPOKEN, *DECODED}


def test_whisper_hears_each_technique_once_revealed(tmp_path):
    rows = files_of("planted", tmp_path, SPOKEN, 2)
    for technique in SPOKEN:
        missed = misses([row for row in rows if row.technique == technique], revealed=True)
        assert len(missed) < 2, missed


@pytest.mark.slow
def test_whisper_hears_90_percent_once_revealed(tmp_path):
    rows = files_of("planted", tmp_path, SPOKEN, 40)
    missed = misses(rows, revealed=True)
    print(f"{len(missed)} of {len(rows)} are missed")
    assert len(missed) <= len(rows) / 10, missed
