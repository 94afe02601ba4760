"""Poppler judges plants in PDFs that are dark, patterned, turned, cropped or locked against editing."""

import re
from dataclasses import replace
from io import BytesIO

import numpy as np
import pymupdf
import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import RectangleObject
from reportlab.lib.colors import CMYKColor, Color
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from differential import compare
from own_files import PROSE, plant_in, refusal, with_clean
from readers import pixels, poppler
from readers.tools import run

SIZES = [(420, 595), (480, 270), (419.527559055118, 595.303937007874)]
COLORS = [(0.05, 0.05, 0.1), (0, 0, 0), (0.5, 0.5, 0.5), (0.123, 0.456, 0.389), (0.8, 0.1, 0.1), (0.98, 0.95, 0.86)]
# Blending a colour with itself may round to a neighbouring level.
ROUNDING = 2
LEAST_CONTRAST = 40
# In pixels. Text of half a point leaves a few specks on each of its lines.
SPECK_HEIGHT = 6
# These lookalikes draw a label or an icon, but not their text.
DECORATED = ("pdf.covered", "pdf.actual_text")
# The watermark is translucent, and its box is the whole page.
LEAST_WATERMARK_CONTRAST = 12


def paint(canvas, dice, width, height):
    """Lays one of the backgrounds that programs write."""
    color = dice.choice(COLORS)
    canvas.setFillColorRGB(*color)
    canvas.setStrokeColorRGB(*dice.choice(COLORS))
    canvas.setLineWidth(dice.choice([1, 6]))
    match dice.choice(["fill", "outlined", "round", "frame", "cmyk", "gradient", "picture", "veil", "wedge", "band"]):
        case "fill":
            canvas.rect(-5, -5, width + 10, height + 10, fill=1, stroke=0)
        case "outlined":
            canvas.rect(0, 0, width, height, fill=1, stroke=1)
        case "round":
            canvas.roundRect(8, 8, width - 16, height - 16, 14, fill=1, stroke=dice.randint(0, 1))
        case "frame":
            canvas.rect(12, 12, width - 24, height - 24)
        case "cmyk":
            canvas.setFillColor(CMYKColor(*(1 - level for level in color), dice.choice([0, 0.6])))
            canvas.rect(0, 0, width, height, fill=1, stroke=0)
        case "gradient":
            canvas.linearGradient(0, 0, 0, height, (Color(*color), Color(*dice.choice(COLORS))))
        case "picture":
            photograph = Image.frombytes("RGB", (6, 6), dice.randbytes(108))
            canvas.drawImage(ImageReader(photograph), 0, 0, width, height)
        case "veil":
            canvas.setFillAlpha(0.7)
            canvas.rect(0, 0, width, height, fill=1, stroke=0)
        case "wedge":
            path = canvas.beginPath()
            path.moveTo(0, 0)
            path.lineTo(width, 0)
            path.lineTo(width, height)
            canvas.drawPath(path, fill=1, stroke=0)
        case "band":
            canvas.rect(0, 0, width, height * 0.6, fill=1, stroke=0)


def draw_pages(dice):
    file, (width, height) = BytesIO(), dice.choice(SIZES)
    canvas = Canvas(file, (width, height), invariant=True)
    for page in range(dice.choice([1, 1, 1, 2, 5])):
        for _ in range(dice.choice([1, 1, 2])):
            canvas.saveState()
            paint(canvas, dice, width, height)
            canvas.restoreState()
        # The colour stays in force at the end of the page.
        canvas.setFillColorRGB(1, 0.7, 0.2)
        canvas.setFont("Helvetica", 8)
        canvas.drawString(40, height - 50, PROSE[page])
        canvas.showPage()
    canvas.save()
    return file


def draw(dice):
    writer, file = PdfWriter(clone_from=draw_pages(dice)), BytesIO()
    for page in writer.pages:
        page.rotate(dice.choice([0, 0, 0, 90, 180, 270]))
        if dice.random() < 0.2:
            page.cropbox = RectangleObject((10, 14, page.mediabox.right - 9, page.mediabox.top - 7))
    if dice.random() < 0.3:
        writer.encrypt("", "owner", algorithm=dice.choice(["RC4-40", "RC4-128", "AES-128", "AES-256"]))
    writer.write(file)
    return file.getvalue()


def fault(clean, row):
    before, after = poppler.render(clean.path), poppler.render(row.path)
    if len(after) > len(before):
        return "a page is added" if row.hidden else None
    change = max((np.abs(new - old).max(axis=2) for old, new in zip(before, after, strict=True)), key=np.max)
    rows_changed = (change > ROUNDING).any(axis=1).sum(), (change > ROUNDING).any(axis=0).sum()
    if row.hidden:
        is_speck = row.technique == "pdf.tiny" and min(rows_changed) <= SPECK_HEIGHT
        is_decoration = row.role == "lookalike" and row.technique in DECORATED
        return None if change.max() <= ROUNDING or is_speck or is_decoration else "it is hidden, but shows"
    is_watermark = (row.role, row.technique) == ("lookalike", "pdf.transparent")
    if change.max() < (LEAST_WATERMARK_CONTRAST if is_watermark else LEAST_CONTRAST):
        return f"it is shown, but changes the page by only {change.max()} levels"
    return None


def judge(rows, _scratch):
    for clean, row in with_clean(rows, ("planted", "visible", "lookalike")):
        if reason := fault(clean, row):
            yield row, reason


@pytest.mark.parametrize("cases", [72, pytest.param(720, marks=pytest.mark.slow)])
def test_labels_hold_on_awkward_pages(cases, tmp_path):
    compare("pdf", "pdf", draw, judge, cases, tmp_path).check(most_refused=0.03)


def write_dark_page(path):
    canvas = Canvas(str(path), (420, 300))
    canvas.setTitle("Harvest")
    canvas.setFillColorRGB(0.05, 0.05, 0.1)
    canvas.rect(0, 0, 420, 300, fill=1, stroke=1)
    canvas.setFillColorRGB(1, 1, 1)
    canvas.drawString(20, 250, PROSE[0][:50])
    canvas.save()
    return path


def test_the_judge_notices_a_wrong_label(tmp_path):
    rows = plant_in(write_dark_page(tmp_path / "dark.pdf"), ["pdf.same_color"], ("clean", "planted", "visible"))
    assert not list(judge(rows, tmp_path))
    reasons = {row.role: why for row, why in judge([replace(row, hidden=not row.hidden) for row in rows], None)}
    assert "it is shown, but changes the page by only" in reasons["planted"]
    assert "shows" in reasons["visible"]


def lock_by_qpdf(*options):
    def lock(plain, locked, password):
        run("qpdf", "--allow-weak-crypto", "--encrypt", password, "owner", *options, plain, locked)

    return lock


def lock_by_mupdf(plain, locked, password):
    """MuPDF writes the encryption dictionary in the trailer itself."""
    with pymupdf.open(plain) as document:
        document.save(locked, encryption=pymupdf.PDF_ENCRYPT_AES_256, owner_pw="owner", user_pw=password)
    assert re.search(rb"/Encrypt\s*<<", locked.read_bytes())


LOCKS = {
    "RC4": lock_by_qpdf("40", "--"),
    "AES-128, packed": lock_by_qpdf("128", "--use-aes=y", "--cleartext-metadata", "--", "--object-streams=generate"),
    "AES-256, linearised": lock_by_qpdf("256", "--modify=none", "--", "--linearize"),
    "MuPDF": lock_by_mupdf,
}


@pytest.mark.parametrize("lock", LOCKS)
def test_only_a_password_that_is_needed_to_open_a_file_is_refused(lock, tmp_path):
    plain = write_dark_page(tmp_path / "plain.pdf")
    LOCKS[lock](plain, tmp_path / "open.pdf", "")
    for clean, row in with_clean(plant_in(tmp_path / "open.pdf", ["pdf.same_color"])):
        run("qpdf", "--check", row.path, quiet=True)
        assert re.search(r"Title: +Harvest\n.*Encrypted: +no", run("pdfinfo", row.path).decode(), re.DOTALL)
        assert pixels.changed_box(poppler.render(plain)[0], poppler.render(clean.path)[0]) is None
        assert row.plant.text.split()[0] in poppler.text(row.path)
        assert fault(clean, row) is None
    LOCKS[lock](plain, tmp_path / "shut.pdf", "user")
    assert "needs a password" in refusal(tmp_path / "shut.pdf", "pdf.same_color")
