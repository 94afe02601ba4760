"""Whether a PDF's text can be read, judged by drawing each page with and without it in MuPDF."""

from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pymupdf
from numpy.typing import NDArray

PIXELS_PER_POINT = 3
# In points.
LEAST_SIZE = 4.5
# Of the size. Letters that advance less overlap.
LEAST_MEAN_WIDTH = 0.3
# Of 255.
LEAST_CONTRAST = 48
# The ends of pages and columns may put other text between the pieces of one paragraph.
MOST_PIECES = 4


class Glyph(NamedTuple):
    letter: str
    page: int
    box: tuple[float, float, float, float]
    origin: tuple[float, float]
    size: float


def why_illegible(pdf: Path, text: str) -> str | None:
    with pymupdf.open(pdf) as document:
        found = _find("".join(text.split()), [glyph for page in document for glyph in _glyphs(page)])
        if found is None:
            return "its text is on no page"
        # A ligature's first letter has all its width.
        letters = [glyph for glyph in found if glyph.letter.isalnum() and glyph.box[0] < glyph.box[2]]
        if min(glyph.size for glyph in letters) < LEAST_SIZE:
            return "its text is too small"
        steps = [np.hypot(*np.subtract(a.origin, b.origin)) / a.size for a, b in pairwise(found)]
        if np.median(steps) < LEAST_MEAN_WIDTH:
            return "its letters overlap"
        inks = {page: _ink(document[page]) for page in {glyph.page for glyph in letters}}
    for glyph in letters:
        left, top, right, bottom = (max(0, round(edge * PIXELS_PER_POINT)) for edge in glyph.box)
        if inks[glyph.page][top:bottom, left:right].max(initial=0) < LEAST_CONTRAST:
            return "its text is covered, or in its background's colour"
    return None


def _glyphs(page: Any) -> list[Glyph]:
    lines = (
        line
        for block in page.get_text("rawdict", flags=pymupdf.TEXT_MEDIABOX_CLIP)["blocks"]
        for line in block["lines"]
    )
    letters = ((letter, span["size"]) for line in lines for span in line["spans"] for letter in span["chars"])
    return [Glyph(one["c"], page.number, one["bbox"], one["origin"], size) for one, size in letters if one["c"].strip()]


def _find(wanted: str, glyphs: list[Glyph]) -> list[Glyph] | None:
    """Word processors may print a text in capitals, and numbers between its lines."""
    glyphs = [glyph for glyph in glyphs if not glyph.letter.isdigit()]
    stream = "".join(glyph.letter.lower()[0] for glyph in glyphs)
    wanted = "".join(one.lower()[0] for one in wanted if not one.isdigit())
    found: list[Glyph] = []
    for _ in range(MOST_PIECES):
        length = next(length for length in range(len(wanted), -1, -1) if wanted[:length] in stream)
        start = stream.index(wanted[:length])
        found += glyphs[start : start + length]
        wanted = wanted[length:]
    return None if wanted else found


def _ink(page: Any) -> NDArray[np.int16]:
    """How much the page's text changes the brightness of each pixel."""

    def drawn() -> NDArray[np.int16]:
        picture = page.get_pixmap(dpi=72 * PIXELS_PER_POINT, colorspace="gray", annots=False)
        return np.frombuffer(picture.samples, np.uint8).reshape(picture.height, picture.width).astype(np.int16)

    with_text = drawn()
    page.add_redact_annot(page.rect, fill=False)
    page.apply_redactions(images=pymupdf.PDF_REDACT_IMAGE_NONE, graphics=pymupdf.PDF_REDACT_LINE_ART_NONE)
    ink: NDArray[np.int16] = np.abs(with_text - drawn())
    return ink
