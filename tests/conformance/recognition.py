"""Counts the canaries that Tesseract reads and Whisper hears."""

from pathlib import Path

from product import Row, reveal
from readers import tesseract, whisper
from text import recovers


def recognise(files: list[Path]) -> list[str]:
    """The text of some pictures, or of some recordings."""
    return whisper.transcribe_all(files) if files[0].suffix == ".wav" else tesseract.read_all(files)


def misses(rows: list[Row], *, revealed: bool) -> list[str]:
    """Each canary that is not recovered, with what was recognised in its file."""
    texts = recognise([reveal(row) if revealed else row.path for row in rows])
    canaries = [row.plant.canary for row in rows]
    return [f"{canary}: {text}" for canary, text in zip(canaries, texts, strict=True) if not recovers(canary, text)]
