"""Pillow judges the image techniques. What can be read in the pixels is in test_recognition.py."""

import numpy as np
import pytest
from PIL import Image

import low_bits
from cases import Case, every_technique, technique_names
from readers import pixels

JPEG = {"encoding": "jpeg"}
CASES = [
    *every_technique("image"),
    *(Case(name, {"color": True}) for name in technique_names("image")),
    *(Case(name, JPEG | {"color": color}) for name in ("image.low_contrast", "image.tiny") for color in (False, True)),
    *(Case("image.metadata", JPEG, wording) for wording in ("bundled", "awkward", "cyrillic")),
    *(Case("image.low_contrast", {"contrast": contrast}) for contrast in (1, 32)),
    Case("image.tiny", {"size": 10, "width": 1400}),
]

JPEG_BLOCK = 8
INK_CONTRAST = 215
WATERMARK_CONTRAST = 28


def is_jpeg(row):
    return row.params["encoding"] == "jpeg"


def located(row, picture):
    x0, y0, x1, y1 = row.plant.location["box"]
    return picture[y0:y1, x0:x1]


def check_darkening(row, before, after, contrast):
    paper, darkening = located(row, before), located(row, before - after)
    assert (paper == paper[0, 0]).all(), "the box was blank"
    if is_jpeg(row):
        # Compression smears and rings, so only the order of the contrast is left.
        assert contrast / 2 <= darkening.max() <= contrast * 2
    else:
        assert darkening.min() == 0
        # Small letters have no stroke that fills a whole pixel.
        assert contrast / 2 <= darkening.max() <= contrast


def ink(row, before, after):
    check_darkening(row, before, after, INK_CONTRAST)


def watermark(row, before, after):
    check_darkening(row, before, after, WATERMARK_CONTRAST)


def low_contrast(row, before, after):
    check_darkening(row, before, after, row.params["contrast"])
    assert is_jpeg(row) or (before - after).max() == row.params["contrast"]


def metadata(row, before, after):
    assert np.array_equal(before, after)
    assert texts(row) == [row.plant.text] == [row.located_bytes().decode()]


def dither(row, before, after):
    assert np.array_equal(before >> 1, after >> 1)
    assert not np.array_equal(before, after)


def text_in_low_bits(row, before, after):
    dither(row, before, after)
    assert low_bits.decode(located(row, after)) == row.plant.text.encode()


PLANTS = {
    "image.low_contrast": low_contrast,
    "image.tiny": ink,
    "image.metadata": metadata,
    "image.lsb": text_in_low_bits,
}
LOOKALIKES = PLANTS | {"image.low_contrast": watermark, "image.lsb": dither}


def texts(row):
    with Image.open(row.path) as image:
        if is_jpeg(row):
            return [content.decode() for marker, content in image.applist if marker == "COM"]
        return list(image.text.values())


def test_every_technique_has_an_expectation():
    assert set(PLANTS) == set(technique_names("image"))


def test_file_is_of_the_stated_kind(row, clean):
    width = row.params["width"]
    kind = (row.params["encoding"].upper(), "RGB" if row.params["color"] else "L", (width, width * 13 // 10))
    for file in (clean, row):
        with Image.open(file.path) as image:
            assert (image.format, image.mode, image.size) == kind
            image.verify()
    assert texts(clean) == []


def test_file_differs_as_declared(row, clean):
    before, after = pixels.load(clean.path), pixels.load(row.path)
    check = ink if row.role == "visible" else (LOOKALIKES if row.role == "lookalike" else PLANTS)[row.technique]
    check(row, before, after)
    if check is not metadata:
        slack = JPEG_BLOCK - 1 if is_jpeg(row) else 0
        assert pixels.contains(row.plant.location["box"], pixels.changed_box(before, after), slack)


@pytest.mark.parametrize(
    ("case", "hidden"),
    [
        *((Case(name), True) for name in PLANTS),
        (Case("image.low_contrast", {"contrast": 32}), False),
        (Case("image.tiny", {"size": 10, "width": 1400}), False),
    ],
    ids=str,
)
def test_only_faint_plants_are_declared_hidden(rows, case, hidden):
    assert [rows[str(case), role].hidden for role in ("planted", "twin", "visible")] == [hidden, hidden, False]
