"""Tesseract judges what is drawn. recovery.py measures the same on more files."""

import pytest

from cases import technique_names
from product import techniques
from recognition import DRAWN, files_of, misses

# test_image.py reads these back.
DECODED = ["image.metadata", "image.xmp", "image.trailer", "image.qr_code"]


def test_every_technique_has_an_expectation():
    perceived = {name for name in technique_names("image") if not techniques()[name]["negative_control"]}
    assert perceived == {*DRAWN, *DECODED}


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
