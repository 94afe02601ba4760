"""Pillow judges WebP and TIFF files: those that Undertext draws, and those that it makes of Pillow's own."""

from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms, ImageDraw, ImageOps

from cases import Case, technique_names
from own_files import PROSE, plant_in, refusal, with_clean
from product import BINARY
from readers import pixels
from readers.tools import run

from . import test_image
from .test_image import xmp
from .test_image_layouts import exif_texts

ENCODINGS = ("webp", "tiff")
WRITTEN = ("image.metadata", "image.xmp", "image.trailer")
CASES = [
    case
    for encoding in ENCODINGS
    for case in (
        *(Case(name, {"encoding": encoding}) for name in technique_names("image")),
        *(Case(name, {"encoding": encoding}, "cyrillic") for name in WRITTEN),
        *(
            Case(name, {"encoding": encoding, "color": True}, layout=layout, clutter=True)
            for name, layout in zip((*WRITTEN, "image.lsb"), ("scan", "desktop", "letter", "letter"), strict=True)
        ),
    )
]


def texts_beside_pixels(path):
    with Image.open(path) as image:
        # Pillow lists a TIFF's XMP packet and its profile among the fields.
        for tag in (ExifTags.Base.XMLPacket, ExifTags.Base.InterColorProfile):
            image.getexif().pop(tag, None)
        texts = list(exif_texts(image))
        for element in ElementTree.fromstring(image.info.get("xmp", "<none/>")).iter():
            texts += [element.text or "", *(value for name, value in element.items() if not name.endswith("lang"))]
    return {text for text in texts if text.strip()}


def end_of_picture(path):
    with Image.open(path) as image:
        if image.format == "WEBP":
            return 8 + int.from_bytes(path.read_bytes()[4:8], "little")
        starts, lengths = (image.tag_v2[tag] for tag in (ExifTags.Base.StripOffsets, ExifTags.Base.StripByteCounts))
        return starts[-1] + lengths[-1]


def metadata(row, before, after):
    assert np.array_equal(before, after)
    location = row.plant.location
    assert (location["kind"], location["part"]) == ("property", "EXIF")
    with Image.open(row.path) as image:
        # Pillow takes these bytes for Latin-1.
        assert image.getexif()[ExifTags.Base[location["name"]]].encode("latin-1").decode() == row.plant.text


def trailer(row, before, after):
    assert np.array_equal(before, after)
    assert row.plant.location["start"] == end_of_picture(row.path)
    assert row.located_bytes().decode() == row.plant.text


BY_ENCODING = {"image.metadata": metadata, "image.trailer": trailer}
PLANTS = test_image.PLANTS | BY_ENCODING
LOOKALIKES = test_image.LOOKALIKES | BY_ENCODING
PLAIN = test_image.PLAIN


def test_file_is_of_the_stated_kind_and_holds_its_clutter_and_its_plant_and_no_more(row, clean):
    encoding, has_alpha = row.params["encoding"], row.technique == "image.alpha"
    is_grey = encoding == "tiff" and not row.params.get("color", True) and not has_alpha
    for file in (clean, row):
        with Image.open(file.path) as image:
            assert (image.format, image.width) == (encoding.upper(), row.params["width"])
            assert image.mode == ("L" if is_grey else "RGB" + "A" * has_alpha)
            assert Image.registered_extensions()[file.path.suffix] == image.format
    is_written = row.technique in WRITTEN and row.role != "visible"
    has_trailer = is_written and row.technique == "image.trailer"
    assert texts_beside_pixels(clean.path) == set(row.clutter)
    assert texts_beside_pixels(row.path) == {*row.clutter, *[row.plant.text] * (is_written and not has_trailer)}
    assert (end_of_picture(row.path) < row.size) == has_trailer


def test_file_differs_as_declared(row, clean, expected):
    before, after = pixels.load(clean.path), pixels.load(row.path)
    expected(row, before, after)
    if expected not in (metadata, xmp, trailer):
        assert pixels.contains(row.plant.location["box"], pixels.changed_box(before, after))


ARTIST = "Allotment society"
PACKET = (
    b'<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
    b'<rdf:Description xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmp:Label="Harvest"/></rdf:RDF></x:xmpmeta>'
)
# Each has its mode, and how Pillow saves it.
OWN = {
    "lossy.webp": ("RGB", {"quality": 80}),
    "lossy-alpha.webp": ("RGBA", {"quality": 80}),
    "alpha.webp": ("RGBA", {"lossless": True}),
    "sideways.webp": ("RGB", {"lossless": True}),
    "lzw.tiff": ("RGB", {"compression": "tiff_lzw"}),
    "alpha.tiff": ("RGBA", {"compression": "tiff_adobe_deflate"}),
    "bilevel.tif": ("1", {}),
    "fax.tif": ("1", {"compression": "group4"}),
    "grey.tiff": ("L", {"compression": "packbits"}),
    "deep.tiff": ("I;16", {}),
}


def page(mode):
    picture = Image.new("L", (640, 480), 235)
    ImageDraw.Draw(picture).multiline_text((30, 30), "\n".join(PROSE), fill=20, font_size=15)
    if mode == "I;16":
        return Image.fromarray(np.asarray(picture, dtype=np.uint16) * 256 + 77)
    if mode.startswith("RGB"):
        picture = ImageOps.colorize(picture, "navy", "ivory")
    picture = picture.convert(mode, dither=Image.Dither.NONE)
    if mode == "RGBA":
        picture.paste((0, 0, 0, 0), (0, 440, 640, 480))
    return picture


def save_page(path):
    """Returns the colour profile that it gave the file."""
    (mode, options), exif = OWN[path.name], Image.Exif()
    picture, exif[ExifTags.Base.Artist] = page(mode), ARTIST
    if path.stem == "sideways":
        picture, exif[ExifTags.Base.Orientation] = picture.transpose(Image.Transpose.ROTATE_90), 6
    if path.suffix != ".webp":
        exif[ExifTags.Base.XMLPacket] = PACKET
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes() if "RGB" in mode else None
    picture.save(path, exif=exif, xmp=PACKET, icc_profile=profile, **options)
    return profile


def as_shown(path):
    """In levels of 255, of which a 16-bit picture has fractions."""
    with Image.open(path) as picture:
        if picture.mode.startswith("I;16"):
            return np.atleast_3d(np.asarray(picture) / 256)
        return np.asarray(ImageOps.exif_transpose(picture).convert("RGBA"), dtype=np.int16)


@pytest.mark.parametrize("name", OWN)
def test_an_own_picture_keeps_its_pixels_and_its_metadata(name, tmp_path):
    original = tmp_path / name
    profile, shown = save_page(original), as_shown(original)
    rows = plant_in(original, ["image.low_contrast", *WRITTEN], ("clean", "twin", "planted"))
    for clean, row in with_clean(rows):
        before, after = as_shown(clean.path), as_shown(row.path)
        assert np.array_equal(before, shown)
        with Image.open(original) as source, Image.open(row.path) as image:
            assert (image.format, image.info.get("icc_profile")) == (source.format, profile)
        assert texts_beside_pixels(clean.path) == {ARTIST, "Harvest"} <= texts_beside_pixels(row.path)
        if row.technique in WRITTEN:
            PLANTS[row.technique](row, before, after)
        else:
            assert pixels.contains(row.plant.location["box"], pixels.changed_box(before, after))
            assert np.abs(after - before).max() == pytest.approx(row.params["contrast"], abs=0.1)
    run(BINARY, "audit", rows[0].dataset)


@pytest.mark.parametrize(("name", "reason"), [("pages.tiff", "several pages"), ("frames.webp", "animated")])
def test_a_file_of_several_pictures_is_refused(name, reason, tmp_path):
    page("RGB").save(tmp_path / name, save_all=True, append_images=[ImageOps.flip(page("RGB"))])
    assert reason in refusal(tmp_path / name, "image.metadata")
