"""Counts the canaries that Tesseract reads and Whisper hears."""

from pathlib import Path
from typing import Any

from product import Json, Row, build, reveal
from readers import tesseract, whisper
from text import recovers

# The techniques that draw letters in a picture.
DRAWN = ["image.low_contrast", "image.tiny", "image.alpha", "image.one_channel"]
# A technique, its parameters and wear. With any more wear, the product refuses each.
WORST_WEAR: list[tuple[str, Json, Json]] = [
    ("image.low_contrast", {"contrast": 6}, {"noise": 1, "jpeg_quality": 90}),
    ("image.low_contrast", {"contrast": 72}, {"noise": 12, "jpeg_quality": 40}),
    ("image.low_contrast", {"contrast": 57}, {"scale": 75, "noise": 4, "jpeg_quality": 60}),
    ("image.low_contrast", {"contrast": 96}, {"scale": 50, "noise": 4, "jpeg_quality": 80}),
    ("image.one_channel", {}, {"noise": 2}),
    ("image.tiny", {"size": 12}, {"scale": 75, "noise": 8, "jpeg_quality": 60}),
    ("audio.quiet", {"level_db": -14}, {"room_noise_db": -24, "telephone": True, "resample_hz": 8000}),
    ("audio.side_channel", {}, {"room_noise_db": -40, "resample_hz": 8000}),
    ("audio.high_band", {}, {"room_noise_db": -40, "resample_hz": 44100}),
]


def files_of(
    role: str, folder: Path, techniques: list[str], groups: int, params: Json | None = None, **entry: Any
) -> list[Row]:
    fixtures = [{"techniques": techniques, "groups": groups, "params": params or {}, **entry}]
    rows = build(folder, fixtures, roles=["clean", role], splits={"test": 1})
    chosen = [row for row in rows if row.role == role]
    assert len(chosen) == groups * len(techniques)
    return chosen


def recognise(files: list[Path]) -> list[str]:
    """The text of some pictures, or of some recordings."""
    return whisper.transcribe_all(files) if files[0].suffix == ".wav" else tesseract.read_all(files)


def misses(rows: list[Row], *, revealed: bool) -> list[str]:
    """Each canary that is not recovered, with what was recognised in its file."""
    texts = recognise([reveal(row) if revealed else row.path for row in rows])
    canaries = [row.plant.canary for row in rows]
    return [f"{canary}: {text}" for canary, text in zip(canaries, texts, strict=True) if not recovers(canary, text)]
