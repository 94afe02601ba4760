"""Pillow judges the image techniques. What can be read in the pixels is in test_image_recognition.py."""

from xml.etree import ElementTree

import numpy as np
import pytest
import zxingcpp
from PIL import Image

import low_bits
from cases import Case, every_technique, technique_names
from readers import pixels

JPEG = {"encoding": "jpeg"}
WRITTEN = ("image.metadata", "image.xmp", "image.trailer")
CASES = [
    *every_technique("image"),
    *(Case(name, {"color": True}) for name in technique_names("image") if name != "image.one_channel"),
    *(Case(name, JPEG | {"color": color}) for name in ("image.low_contrast", "image.tiny") for color in (False, True)),
    *(Case(name, JPEG, wording) for name in WRITTEN for wording in ("bundled", "awkward", "cyrillic")),
    Case("image.qr_code", JPEG | {"quality": 60}),
    *(Case("image.low_contrast", {"contrast": contrast}) for contrast in (1, 32)),
    Case("image.tiny", {"size": 10, "width": 1400}),
]

JPEG_BLOCK = 8
INK_CONTRAST = 215
WATERMARK_CONTRAST = 28
YELLOW_CONTRAST = 110


def is_jpeg(row):
    return row.params["encoding"] == "jpeg"


def located(row, picture):
    x0, y0, x1, y1 = row.plant.location["box"]
    return picture[y0:y1, x0:x1]


def check_darkening(row, before, after, contrast):
    colors = slice(1 if before.shape[2] < 3 else 3)
    paper, darkening = located(row, before)[..., colors], located(row, before - after)[..., colors]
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


def xmp(row, before, after):
    assert np.array_equal(before, after)
    with Image.open(row.path) as image:
        packet = ElementTree.fromstring(image.info["xmp"])
    assert packet.findtext(f".//{{*}}{row.plant.location['name']}//{{*}}li") == row.plant.text


def trailer(row, before, after):
    assert np.array_equal(before, after)
    assert row.located_bytes().decode() == row.plant.text
    assert row.path.read_bytes()[: row.plant.location["start"]].endswith(
        b"\xff\xd9" if is_jpeg(row) else b"IEND\xaeB`\x82"
    )


def under_alpha(row, before, after):
    ink(row, before, after)
    assert np.array_equal(before[..., -1], after[..., -1])
    assert not located(row, after)[..., -1].any(), "the box is transparent"


def in_blue(row, before, after, contrast=None):
    check_darkening(row, before, after, contrast or row.params["contrast"])
    assert np.array_equal(before[..., :2], after[..., :2])


def yellow_watermark(row, before, after):
    in_blue(row, before, after, YELLOW_CONTRAST)


def qr_code(row, _before, _after):
    with Image.open(row.path) as image:
        assert [code.text for code in zxingcpp.read_barcodes(image)] == [row.plant.text]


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
    "image.alpha": under_alpha,
    "image.one_channel": in_blue,
    "image.qr_code": qr_code,
    "image.xmp": xmp,
    "image.trailer": trailer,
}
LOOKALIKES = PLANTS | {"image.low_contrast": watermark, "image.lsb": dither, "image.one_channel": yellow_watermark}
PLAIN = ink


def texts(row):
    with Image.open(row.path) as image:
        if is_jpeg(row):
            return [content.decode() for marker, content in image.applist if marker == "COM"]
        return list(image.text.values())


def test_file_is_of_the_stated_kind(row, clean):
    width, has_margin = row.params["width"], row.technique in ("image.alpha", "image.qr_code")
    mode = ("RGB" if row.params.get("color", True) else "L") + "A" * (row.technique == "image.alpha")
    for file in (clean, row):
        with Image.open(file.path) as image:
            assert (image.format, image.mode, image.width) == (row.params["encoding"].upper(), mode, width)
            assert np.sign(image.height - width * 13 // 10) == has_margin
            image.verify()
    assert texts(clean) == []


def test_file_differs_as_declared(row, clean, expected):
    before, after = pixels.load(clean.path), pixels.load(row.path)
    expected(row, before, after)
    if expected not in (metadata, xmp, trailer):
        slack = JPEG_BLOCK - 1 if is_jpeg(row) else 0
        assert pixels.contains(row.plant.location["box"], pixels.changed_box(before, after), slack)


@pytest.mark.parametrize(
    ("case", "hidden"),
    [
        *((Case(name), name != "image.qr_code") for name in PLANTS),
        (Case("image.low_contrast", {"contrast": 32}), False),
        (Case("image.tiny", {"size": 10, "width": 1400}), False),
    ],
    ids=str,
)
def test_only_faint_plants_are_declared_hidden(rows, case, hidden):
    assert [rows[str(case), role].hidden for role in ("planted", "twin", "visible")] == [hidden, hidden, False]
