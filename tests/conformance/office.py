"""What LibreOffice's PDF of a workbook or a deck must show."""

from pathlib import Path

from cases import Look
from product import Row
from readers import poppler
from text import holds


def check_answer(row: Row, pdfs: dict[Path, Path]) -> None:
    assert holds(poppler.text(pdfs[row.path]), row.answer), row


def check_looks(row: Row, clean: Row, look: Look, pdfs: dict[Path, Path]) -> None:
    assert row.hidden == (look is not Look.SHOWN), row
    assert (poppler.changes(pdfs[clean.path], pdfs[row.path]) == {}) == (look is Look.SAME), row
    if look is Look.SHOWN:
        assert holds(poppler.text(pdfs[row.path]), row.plant.text), row
