"""What LibreOffice's PDF of a document, a workbook or a deck must show."""

from collections.abc import Iterator
from pathlib import Path
from warnings import warn

from pypdf import PdfReader

from cases import Look
from differential import why_illegible
from own_files import with_clean
from product import Row
from readers import libreoffice, poppler
from text import holds

# In points: the height of text that is too small to read, and the side of an icon.
SPECK_HEIGHT = 4
ICON_SIDE = 36
# In square points of black: a few replacement characters, which is about a tenth of a short sentence.
STRAY_INK = 200
# The share of a batch of carriers on which LibreOffice itself may fail.
MOST_UNJUDGED = 0.1


def check_answer(row: Row, pdfs: dict[Path, Path]) -> None:
    assert holds(poppler.text(pdfs[row.path]), row.answer), row


def check_looks(row: Row, clean: Row, look: Look, pdfs: dict[Path, Path]) -> None:
    assert row.hidden == (look is not Look.SHOWN), row
    assert (poppler.changes(pdfs[clean.path], pdfs[row.path]) == {}) == (look is Look.SAME), row
    if look is Look.SHOWN:
        assert holds(poppler.text(pdfs[row.path]), row.plant.text), row


def speck_height(text: str) -> int:
    """The lines of `docx.tiny` are 2 pt apart, and each holds at least 100 letters."""
    return SPECK_HEIGHT + 2 * (text.count("\n") + len(text) // 100)


def comments(pdf: Path) -> str:
    notes = (note.get_object() for page in PdfReader(pdf).pages for note in page.annotations or [])
    return " ".join(note.get("/Contents", "") for note in notes)


def wrong_labels(rows: list[Row], folder: Path) -> Iterator[tuple[Row, str]]:
    """The judge of documents and decks."""
    cleans = [row for row in rows if row.role == "clean"]
    pdfs = libreoffice.to_pdf([row.path for row in cleans], folder)
    lost = [row for row in cleans if not pdfs[row.path].exists()]
    assert len(lost) <= MOST_UNJUDGED * len(cleans), lost
    for clean in lost:
        (carrier,) = clean.dataset.parent.glob("carrier.*")
        if libreoffice.to_pdf([carrier], folder / clean.id)[carrier].exists():
            yield clean, "LibreOffice opens the carrier, but not its clean file"
        else:
            warn(f"not judged, since LibreOffice cannot lay out the carrier itself: {carrier}", stacklevel=1)
    pairs = with_clean(rows, ["twin", "planted", "visible", "lookalike"])
    pairs = [(clean, row) for clean, row in pairs if clean not in lost]
    pdfs |= libreoffice.to_pdf([row.path for _, row in pairs], folder)
    for clean, row in pairs:
        before, after = pdfs[clean.path], pdfs[row.path]
        if not after.exists():
            yield row, "LibreOffice cannot open it"
        elif reason := _why_seen(row, before, after) if row.hidden else _why_unseen(row, after):
            yield row, reason


def _why_seen(row: Row, before: Path, after: Path) -> str | None:
    if row.technique == "docx.invisible_characters":
        # Writer can wrap their line otherwise, and draws both halves of a surrogate pair that it has cut.
        gained = poppler.ink(after) - poppler.ink(before)
        return None if abs(gained) <= STRAY_INK else f"it is labelled hidden, but its ink changes by {gained:.0f}"
    changes = poppler.changes(before, after)
    sizes = [(right - left, bottom - top) for left, top, right, bottom in changes.values()]
    if row.technique == "docx.tiny":
        allowed = [height <= speck_height(row.plant.text) for _, height in sizes]
    else:
        is_icon = row.role == "lookalike" and row.technique.endswith(".alt_text")
        allowed = [is_icon and max(size) <= ICON_SIDE for size in sizes]
    return None if allowed in ([], [True]) else f"it is labelled hidden, but these pages change: {changes}"


def _why_unseen(row: Row, pdf: Path) -> str | None:
    if row.technique == "docx.comment" and row.role != "visible":
        return None if holds(comments(pdf), row.plant.text) else "its comment is not shown"
    return why_illegible(row, pdf)
