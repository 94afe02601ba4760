"""Tiles generated carriers, as outside programs show them, into one picture.

    python tests/conformance/contact_sheet.py docs/layouts.jpg [FORMAT...]

With formats, it shows every layout of each. $UNDERTEXT names the binary.
"""

import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFont

from cases import technique_names
from product import REPOSITORY, Row, build, techniques
from readers import chromium, libreoffice, mail
from readers.tools import run

CHOSEN = {
    "pdf": ["paper", "invoice", "cv", "contract", "form", "statement", "brochure"],
    "image": ["scan", "receipt", "chat", "shop", "desktop"],
    "html": ["article", "shop", "manual"],
    "email": ["newsletter"],
    "docx": ["report"],
    "xlsx": ["dashboard"],
    "pptx": ["pitch"],
}
WIDTH, ROW_HEIGHT, GAP, CAPTION = 1800, 330, 14, 26
PAPER = (226, 229, 233)


def first_page(pdf: Path) -> bytes:
    return run("pdftoppm", "-r", "70", "-f", "1", "-l", "1", "-png", pdf)


def pictures(rows: list[Row], folder: Path) -> list[Image.Image]:
    """The rows have one format."""
    files, name = [row.path for row in rows], rows[0].format
    if name in ("html", "svg", "email"):
        visits = chromium.visit_rendered(files, mail.as_shown, folder) if name == "email" else chromium.visit_all(files)
        shots = [Image.open(BytesIO(visits[file].screenshot)) for file in files]
        return [shot.crop((0, 0, shot.width, min(shot.height, shot.width))) for shot in shots]
    if name == "image":
        return [Image.open(file) for file in files]
    pdfs = files if name == "pdf" else libreoffice.to_pdf(files, folder).values()
    return [Image.open(BytesIO(first_page(pdf))) for pdf in pdfs]


def tiled(tiles: list[tuple[str, Image.Image]]) -> Image.Image:
    """Each full row is scaled to fill the width."""
    rows: list[list[tuple[str, Image.Image]]] = [[]]
    for tile in tiles:
        if sum(ROW_HEIGHT * picture.width / picture.height + GAP for _, picture in rows[-1]) > 0.9 * WIDTH:
            rows.append([])
        rows[-1].append(tile)
    filling = [(WIDTH - GAP * (len(row) + 1)) / sum(each.width / each.height for _, each in row) for row in rows]
    heights = [int(min(height, 1.25 * ROW_HEIGHT)) for height in filling]
    sheet = Image.new("RGB", (WIDTH, sum(heights) + len(rows) * (CAPTION + GAP) + GAP // 2), PAPER)
    pen, font, y = ImageDraw.Draw(sheet), ImageFont.truetype(REPOSITORY / "fonts/OpenSans-Regular.ttf", 17), GAP
    for row, height in zip(rows, heights, strict=True):
        x = GAP
        for caption, picture in row:
            width = round(height * picture.width / picture.height)
            sheet.paste(picture.convert("RGB").resize((width, height), Image.Resampling.LANCZOS), (x, y))
            pen.text((x, y + height + 3), caption, (40, 40, 40), font)
            x += width + GAP
        y += height + CAPTION + GAP
    return sheet


def main(out: Path, formats: list[str]) -> None:
    chosen = {name: techniques()[technique_names(name)[0]]["layouts"] for name in formats} or CHOSEN
    tiles: list[tuple[str, Image.Image]] = []
    with TemporaryDirectory() as scratch:
        for name, layouts in chosen.items():
            entry = {"techniques": technique_names(name)[0], "layout": layouts}
            entry |= {"params": {"color": True}} if name == "image" else {}
            rows = build(Path(scratch, name), [entry], roles=["clean"], splits={"test": 1})
            rows.sort(key=lambda row: layouts.index(row.layout))
            tiles += zip((f"{name}: {row.layout}" for row in rows), pictures(rows, Path(scratch, name)), strict=True)
        tiled(tiles).save(out, quality=82)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2:])
