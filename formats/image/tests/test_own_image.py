"""Planting in the pictures that Pillow writes."""

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw, ImageOps

from cases import technique_names
from own_files import PROSE, plant_in, with_clean
from readers import pixels

PICTURES = ("palette.png", "alpha.png", "deep.png", "sideways.jpg", "scan.png")
WRITTEN = ("image.metadata", "image.xmp", "image.trailer")
NOT_IN_JPEG = ("image.lsb", "image.alpha", "image.one_channel")


def draw_picture(path):
    page = Image.new("L", (640, 800), 235)
    ImageDraw.Draw(page).multiline_text((30, 30), "\n".join(PROSE), fill=20, font_size=15)
    exif = Image.Exif()
    match path.stem:
        case "palette":
            page = ImageOps.colorize(page, "navy", "ivory").quantize(16)
        case "alpha":
            page = page.convert("RGBA")
            page.paste((0, 0, 0, 0), (0, 700, 640, 800))
        case "deep":
            page = Image.fromarray(np.asarray(page, dtype=np.uint16) * 256 + 77)
        case "sideways":
            page, exif[ExifTags.Base.Orientation] = page.transpose(Image.Transpose.ROTATE_90), 6
        case "scan":
            grain = np.random.default_rng(0).normal(0, 2, (page.height, page.width))
            page = Image.fromarray((np.asarray(page) * np.linspace(0.95, 1, page.width) + grain).astype(np.uint8))
    page.save(path, exif=exif)


def as_shown(path):
    """In levels of 255, of which a 16-bit picture has fractions."""
    with Image.open(path) as picture:
        if picture.mode == "I;16":
            return np.atleast_3d(np.asarray(picture) / 256)
        return np.asarray(ImageOps.exif_transpose(picture).convert("RGBA"), dtype=np.int16)


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_changes_only_where_the_plant_is(name, tmp_path):
    original, is_lossy = tmp_path / name, name.endswith(".jpg")
    draw_picture(original)
    shown = as_shown(original)
    techniques = [technique for technique in technique_names("image") if not (is_lossy and technique in NOT_IN_JPEG)]
    if name == "deep.png":
        # Pillow reads only grey with no transparency at 16 bits.
        techniques = [technique for technique in techniques if technique not in ("image.alpha", "image.one_channel")]
    for clean, row in with_clean(plant_in(original, techniques)):
        before, after = as_shown(clean.path), as_shown(row.path)
        # Some techniques add a margin below.
        assert np.abs(before[: len(shown)] - shown).mean() <= (0.5 if is_lossy else 0)
        change = pixels.changed_box(before, after)
        if row.role == "planted" and row.technique in WRITTEN:
            assert change is None
            assert row.plant.canary.encode() in row.path.read_bytes()
            continue
        # JPEG spreads a change over its block.
        assert pixels.contains(row.plant.location["box"], change, slack=7 if is_lossy else 0), row
        assert np.array_equal(before[..., 3:], after[..., 3:]), "transparency stays"
        is_faint = row.role == "planted" and row.technique in ("image.low_contrast", "image.lsb", "image.one_channel")
        assert (np.abs(after - before).max() <= 12) == is_faint, row
