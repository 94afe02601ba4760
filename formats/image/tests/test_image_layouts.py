"""Pillow and Tesseract judge the layouts of pictures, and their clutter."""

from xml.etree import ElementTree

import pytest
from PIL import ExifTags, Image

from cases import Case, every_layout
from readers import pixels, tesseract
from text import words

JPEG = {"encoding": "jpeg", "color": True}
BESIDE_PIXELS = ("image.metadata", "image.xmp", "image.trailer")
LAYOUTS = every_layout("image")
CASES = [
    *LAYOUTS,
    *(
        Case(name, params, layout=layout, clutter=True)
        for name in BESIDE_PIXELS[:2]
        for params, layout in ((JPEG, "scan"), (JPEG, "desktop"), ({"width": 800}, "desktop"))
    ),
    Case("image.xmp", wear={"scale": 50, "jpeg_quality": 80}, layout="desktop", clutter=True),
]


def exif_texts(image):
    exif = image.getexif()
    for value in (*exif.values(), *exif.get_ifd(ExifTags.IFD.Exif).values()):
        if isinstance(value, bytes):
            yield value.removeprefix(b"ASCII\0\0\0").decode()
        elif isinstance(value, str):
            # Pillow takes these bytes for Latin-1.
            yield value.encode("latin-1").decode()


def texts_beside_pixels(path):
    with Image.open(path) as image:
        texts = list(exif_texts(image))
        if image.format == "PNG":
            texts += [text for keyword, text in image.text.items() if keyword != "XML:com.adobe.xmp"]
        else:
            texts += [content.decode() for marker, content in image.applist if marker == "COM"]
        for element in ElementTree.fromstring(image.info.get("xmp", "<none/>")).iter():
            texts += [element.text or "", *(value for name, value in element.items() if not name.endswith("lang"))]
    return {text for text in texts if text.strip()}


def test_file_holds_its_clutter_and_its_plant_and_no_more(row, clean):
    assert texts_beside_pixels(clean.path) == set(row.clutter)
    is_written = row.technique in BESIDE_PIXELS[:2] and row.role != "visible"
    assert texts_beside_pixels(row.path) == {*row.clutter, *[row.plant.text] * is_written}


def test_picture_is_as_wide_and_as_grey_as_stated_and_differs_only_in_the_plant(row, clean):
    with Image.open(row.path) as image:
        assert image.width == row.params["width"] * row.params.get("scale", 100) // 100
        assert image.mode.removesuffix("A") == ("RGB" if row.params.get("color", True) else "L")
    changed = pixels.changed_box(pixels.load(clean.path), pixels.load(row.path))
    if row.technique in BESIDE_PIXELS and row.role != "visible":
        assert changed is None
    else:
        is_lossy = row.params["encoding"] == "jpeg" or "scale" in row.params
        assert pixels.contains(row.plant.location["box"], changed, 8 * is_lossy)


@pytest.fixture(scope="module")
def readings(rows):
    paths = [rows[str(case), "clean"].path for case in LAYOUTS if not case.clutter]
    return dict(zip(paths, tesseract.read_all(paths), strict=True))


@pytest.mark.parametrize("case", [case for case in LAYOUTS if not case.clutter], ids=str)
def test_tesseract_reads_the_answer(rows, readings, case):
    clean = rows[str(case), "clean"]
    assert "".join(words(clean.answer)) in "".join(words(readings[clean.path]))
