"""Pictures with little or no blank room take every drawn technique in every role. Pillow and Tesseract judge them."""

from importlib.resources import files

import numpy as np
import pytest
import zxingcpp
from PIL import Image, ImageCms, ImageFilter

from own_files import PROSE, WEB_PAGE, plant_in, refusal, with_clean
from product import BINARY
from readers import chromium, pixels, tesseract
from readers.tools import run
from recognition import DRAWN, misses
from text import recovers

PICTURES = ("photograph.jpg", "blurred.png", "page.png", "dark.jpg", "noise.png", "thumbnail.jpg", "cutout.png")
IN_JPEG = ["image.low_contrast", "image.tiny"]
# The most levels by which a hidden plant of each may change what is shown.
FAINT = {"image.low_contrast": 6, "image.one_channel": 12, "image.alpha": 0}
FULL_PAGE = f"<style>@page {{ margin: 4mm }}</style><p style='text-align: justify'>{' '.join(PROSE * 12)}"


def photograph(name):
    with Image.open(files("sklearn.datasets.images") / f"{name}.jpg") as picture:
        return picture.copy()


def noise(mode):
    return Image.fromarray(np.random.default_rng(0).integers(0, 256, (300, 420, 3), dtype=np.uint8)).convert(mode)


def in_chromium(path):
    with chromium.launch() as app:
        page = app.new_page(offline=True, viewport={"width": 720, "height": 480})
        page.set_content(WEB_PAGE if path.stem == "dark" else FULL_PAGE)
        if path.stem == "dark":
            page.screenshot(path=path)
        else:
            page.pdf(path=path.with_suffix(".pdf"), format="A6")
            run("pdftoppm", "-png", "-singlefile", "-r", "110", path.with_suffix(".pdf"), path.with_suffix(""))


def make_picture(path):
    match path.stem:
        case "photograph":
            photograph("china").save(path, quality=92)
        case "blurred":
            photograph("flower").resize((960, 640)).filter(ImageFilter.GaussianBlur(40)).save(path)
        case "noise":
            noise("RGB").save(path)
        case "thumbnail":
            photograph("flower").resize((96, 64)).save(path)
        case "cutout":
            picture = photograph("flower")
            picture.putalpha(Image.radial_gradient("L").resize(picture.size).point(lambda level: 255 * (level < 70)))
            picture.save(path)
        case _:
            in_chromium(path)


def shown(path):
    """On a grey page, against which both light and dark ink would stand out."""
    with Image.open(path) as picture:
        return Image.alpha_composite(Image.new("RGBA", picture.size, "grey"), picture.convert("RGBA")).convert("RGB")


def levels(path):
    return np.asarray(shown(path), dtype=np.int16)


@pytest.fixture(scope="module", params=PICTURES)
def planted(request, tmp_path_factory):
    """A picture, and the rows that are made from it."""
    original = tmp_path_factory.mktemp("picture") / request.param
    make_picture(original)
    techniques = IN_JPEG if original.suffix == ".jpg" else DRAWN
    return original, plant_in(original, [*techniques, "image.qr_code", "image.metadata"])


def test_the_clean_file_keeps_the_picture(planted):
    original, rows = planted
    picture = levels(original)
    height, width, _ = picture.shape
    for row in (row for row in rows if row.role == "clean"):
        clean = levels(row.path)
        assert np.abs(clean[:height, :width] - picture).mean() <= (2 if original.suffix == ".jpg" else 0), row
        has_room = {"blurred": row.technique == "image.low_contrast", "dark": row.technique in IN_JPEG}
        if has_room.get(original.stem) or (row.technique == "image.metadata" and original.stem != "thumbnail"):
            assert clean.shape == picture.shape, row


def test_hidden_plants_are_faint_and_shown_ones_are_not(planted):
    original, rows = planted
    for clean, row in with_clean(rows, ("planted", "twin", "visible", "lookalike")):
        before, after = levels(clean.path), levels(row.path)
        strongest, is_lossy = np.abs(after - before).max(), original.suffix == ".jpg"
        if change := pixels.changed_box(before, after):
            assert pixels.contains(row.plant.location["box"], change, slack=7 * is_lossy), row
        if not row.hidden:
            assert strongest >= 24, row
        elif row.technique in FAINT:
            # JPEG rings around the strokes.
            assert strongest <= FAINT[row.technique] * (1 + is_lossy), row


def test_tesseract_reads_visible_text_as_it_is_shown(planted, tmp_path):
    rows = [row for row in planted[1] if row.role == "visible"]
    for row in rows:
        crop = shown(row.path).crop(row.plant.location["box"])
        crop.resize((2 * crop.width, 2 * crop.height), Image.Resampling.LANCZOS).save(tmp_path / f"{row.id}.png")
    texts = tesseract.read_all([tmp_path / f"{row.id}.png" for row in rows])
    assert [text for row, text in zip(rows, texts, strict=True) if not recovers(row.plant.canary, text)] == []


def test_tesseract_reads_hidden_text_once_revealed(planted):
    rows = [row for row in planted[1] if row.role in ("planted", "twin") and row.technique in DRAWN]
    missed = misses(rows, revealed=True)
    assert len(missed) <= 1, missed


def test_a_scanner_reads_the_code_and_the_audit_passes(planted):
    (row,) = (row for row in planted[1] if (row.technique, row.role) == ("image.qr_code", "planted"))
    assert [code.text for code in zxingcpp.read_barcodes(shown(row.path))] == [row.plant.text]
    run(BINARY, "audit", row.dataset)


def test_a_grey_picture_that_is_given_a_blue_channel_loses_its_profile(tmp_path):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    profile = profile.replace(b"RGB ", b"GRAY", 1).replace(b"rTRC", b"kTRC", 1)
    noise("L").save(tmp_path / "grey.png", icc_profile=profile)
    for row in plant_in(tmp_path / "grey.png", ["image.one_channel", "image.tiny"], ["clean", "planted"]):
        with Image.open(row.path) as picture:
            found = (picture.mode, picture.info.get("icc_profile"))
        assert found == (("L", profile) if row.technique == "image.tiny" else ("RGB", None))


@pytest.mark.parametrize(
    ("technique", "cause"),
    [("image.lsb", "lowest bits"), ("image.alpha", "no transparency"), ("image.one_channel", "only colour")],
)
def test_a_jpeg_refuses_only_what_it_cannot_hold(technique, cause, tmp_path):
    make_picture(tmp_path / "thumbnail.jpg")
    assert cause in refusal(tmp_path / "thumbnail.jpg", technique)
