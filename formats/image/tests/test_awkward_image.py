"""Seeded awkward pictures take every technique in every role. Chromium shows them, with their profiles and gamma."""

import base64
import struct
from dataclasses import replace
from importlib.resources import files
from io import BytesIO

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms, ImageDraw, ImageFilter, ImageOps, PngImagePlugin

from differential import compare
from own_files import PROSE, plant_in, with_clean
from readers import chromium, pixels

# The most levels by which a hidden plant may change what is shown. A profile stretches the stated contrast a little.
FAINT = {"image.low_contrast": 10, "image.one_channel": 20}
# The text of these is hidden however much the pixels change.
UNREADABLE = ("image.tiny", "image.lsb")
# Both light and dark ink would stand out against the grey.
SHOW = """async source => {
    const picture = Object.assign(new Image(), {src: source});
    await picture.decode();
    const canvas = Object.assign(document.createElement('canvas'), {width: picture.width, height: picture.height});
    const context = canvas.getContext('2d');
    context.fillStyle = 'grey';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(picture, 0, 0);
    return canvas.toDataURL().split(',')[1];
}"""


def scene(rng):
    size = rng.choice([(640, 420), (640, 420), (420, 560), (200, 140), (24, 24), (900, 40), (60, 500)])
    colors = [rng.choice(["black", "white", "#102", "#808080", "red", "lime", "blue", "ivory"]) for _ in range(2)]
    with Image.open(files("sklearn.datasets.images") / rng.choice(["china.jpg", "flower.jpg"])) as file:
        photograph = Image.fromarray(np.asarray(file.resize(size)))
    page = Image.new("RGB", size, colors[0])
    text = "\n".join([" ".join(PROSE)] * rng.choice([0, 3, 40]))
    ImageDraw.Draw(page).multiline_text((2, 2), text, fill=colors[1], font_size=14)
    slope = ImageOps.colorize(Image.linear_gradient("L").resize(size), *colors)
    blurred = photograph.filter(ImageFilter.GaussianBlur(30))
    return rng.choice([photograph, blurred, blurred.point(lambda level: level // 8), page, slope])


def linear_profile():
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    struct.pack_into(">5i", profile, profile.index(b"para") + 12, 1 << 16, 1 << 16, 0, 1 << 16, 0)
    return bytes(profile)


def draw(rng):
    picture, info, exif = scene(rng), PngImagePlugin.PngInfo(), Image.Exif()
    match mode := rng.choice(["RGB", "RGB", "RGBA", "L", "LA", "P", "1", "I;16"]):
        case "I;16":
            picture = Image.fromarray(np.asarray(picture.convert("L"), dtype=np.uint16) * 257)
        case "RGBA" | "LA":
            picture, mask = picture.convert(mode), Image.radial_gradient("L").resize(picture.size)
            picture.putalpha(rng.choice([0, 90, 255, mask, mask.point(lambda level: 255 * (level < 150))]))
        case _:
            picture = picture.convert(mode)
    tone = rng.choice(["none", "none", "gamma", "profile"])
    if tone == "gamma":
        info.add(b"gAMA", struct.pack(">I", rng.choice([45_455, 55_556, 100_000])))
    profile = linear_profile() if tone == "profile" and mode in ("RGB", "RGBA", "P") else None
    exif[ExifTags.Base.Orientation] = rng.choice([1, 1, 3, 6])
    picture.save(saved := BytesIO(), "PNG", pnginfo=info, exif=exif, icc_profile=profile)
    return saved.getvalue()


def fault(row, before, after):
    change = pixels.changed_box(before, after)
    if change and not pixels.contains(row.plant.location.get("box", (0, 0, 0, 0)), change):
        return f"{change} differs, outside the plant"
    strongest = np.abs(after - before).max()
    if row.role == "lookalike" and not row.plant.text:
        # Dither has no words to hide or to show.
        return f"its dither shows by {strongest} levels" if strongest > FAINT["image.one_channel"] else None
    if row.hidden and row.technique not in UNREADABLE and strongest > FAINT.get(row.technique, 0):
        return f"it is hidden, but shows by {strongest} levels"
    if not row.hidden and strongest < (80 if row.role == "visible" else 12):
        return f"it is not hidden, but shows by only {strongest} levels"
    return None


def judge(rows, _):
    with chromium.launch() as browser:
        page = browser.new_page(offline=True)

        def shown(path):
            source = f"data:image/png;base64,{base64.b64encode(path.read_bytes()).decode()}"
            return pixels.load(base64.b64decode(page.evaluate(SHOW, source)))

        clean = {row.path: shown(row.path) for row in rows if row.role == "clean"}
        for row in (row for row in rows if row.role == "clean"):
            original = shown(row.dataset.with_name("carrier.png"))
            if np.abs(clean[row.path][: original.shape[0], : original.shape[1]] - original).max() > 1:
                yield row, "it does not show the original"
        for first, row in with_clean(rows, ("planted", "twin", "visible", "lookalike")):
            if reason := fault(row, clean[first.path], shown(row.path)):
                yield row, reason


@pytest.mark.parametrize("cases", [45, pytest.param(450, marks=pytest.mark.slow)])
def test_no_label_is_wrong(cases, tmp_path):
    compare("image", "png", draw, judge, cases, tmp_path).check(most_refused=0)


def test_the_judge_finds_wrong_labels(tmp_path):
    Image.new("RGB", (480, 240)).save(tmp_path / "black.png")
    rows = {row.role: row for row in plant_in(tmp_path / "black.png", ["image.low_contrast"])}
    Image.new("RGB", (480, 240), "red").save(rows["clean"].dataset.with_name("carrier.png"))
    with Image.open(rows["twin"].path) as picture:
        picture.save(rows["twin"].path, icc_profile=linear_profile())
    wrong = [rows["clean"], rows["twin"], replace(rows["planted"], hidden=False), replace(rows["visible"], hidden=True)]
    assert [row for row, _ in judge([*wrong, rows["lookalike"]], tmp_path)] == wrong
