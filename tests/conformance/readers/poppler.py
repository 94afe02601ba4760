"""Poppler's text and pictures of a PDF."""

import math
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from . import pixels
from .tools import run

PIXELS_PER_POINT = 1.5


def text(pdf: Path, *options: str) -> str:
    return run("pdftotext", "-raw", *options, pdf, "-").decode()


def text_in(pdf: Path, page: int, box: tuple[float, ...]) -> str:
    """The text in a box that is measured in points from the top left of a page, counted from 1."""
    x, y = math.floor(box[0]), math.floor(box[1])
    options = {"-f": page, "-l": page, "-x": x, "-y": y, "-W": math.ceil(box[2]) - x, "-H": math.ceil(box[3]) - y}
    return text(pdf, *(str(word) for option in options.items() for word in option))


# Each clean file is compared with the rest of its group in turn.
@lru_cache(maxsize=4)
def render(pdf: Path) -> list[pixels.Pixels]:
    with TemporaryDirectory() as folder:
        run("pdftoppm", "-r", str(72 * PIXELS_PER_POINT), pdf, Path(folder, "page"))
        return [pixels.load(page) for page in sorted(Path(folder).iterdir())]


def ink(pdf: Path) -> float:
    """How much is drawn on all the pages, in square points of black."""
    return sum(float((255 - page).mean(axis=2).sum()) for page in render(pdf)) / 255 / PIXELS_PER_POINT**2


def changes(before: Path, after: Path) -> dict[int, tuple[float, ...]]:
    """For each page that looks different, the box around the difference, in points from the top left."""
    old, new = render(before), render(after)
    absent = old[0][:0, :0]
    found = {}
    for index in range(max(len(old), len(new))):
        box = pixels.changed_box(*(pages[index] if index < len(pages) else absent for pages in (old, new)))
        if box:
            found[index + 1] = tuple(edge / PIXELS_PER_POINT for edge in box)
    return found
