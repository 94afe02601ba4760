"""Prints a Markdown table of what planting in a 500-page PDF and in ten minutes of WAV costs.

    cargo build --release && python benches/large_carriers.py

Set $UNDERTEXT to measure another build. It needs 2 GB in the temporary folder.
"""

import json
import random
import shutil
import string
import tempfile
import wave
from pathlib import Path

import numpy as np
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from harness import BINARY, measure

PAGES, SECONDS, RATE = 500, 600, 44_100
RUNS = 3


def write_report(path: Path) -> None:
    """Each page has 55 lines in an embedded font, which comes with ReportLab."""
    dice = random.Random(0)
    words = ["".join(dice.choices(string.ascii_lowercase, k=dice.randint(2, 9))) for _ in range(5000)]
    pdfmetrics.registerFont(TTFont("Vera", "Vera.ttf"))
    canvas = Canvas(str(path), invariant=True)
    for _ in range(PAGES):
        canvas.setFont("Vera", 9)
        for line in range(55):
            canvas.drawString(72, 770 - 12 * line, " ".join(dice.choices(words, k=13)))
        canvas.showPage()
    canvas.save()


def write_recording(path: Path) -> None:
    """Stereo at 16 bits. Each second has a hum and then a pause, over room noise."""
    dice, time = np.random.default_rng(0), np.arange(RATE) / RATE
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        for _ in range(SECONDS):
            hum = dice.uniform(2000, 6000) * np.sin(2 * np.pi * dice.uniform(120, 300) * time) * (time < 0.7)
            file.writeframes((hum[:, None] + dice.normal(0, 5, (RATE, 2))).astype("<i2").tobytes())


def report(carrier: Path, techniques: list[str]) -> None:
    """One group for each technique, in the three usual roles. Each figure is the least of several runs."""
    recipe, dataset = carrier.with_name("recipe.yaml"), carrier.with_name("dataset")
    keys = {"name": "bench", "version": "1.0.0", "seed": 1, "splits": {"test": 1}, "carriers": [carrier.name]}
    recipe.write_text(json.dumps(keys | {"fixtures": [{"techniques": techniques, "groups": 1}]}))
    builds, audits = [], []
    for _ in range(RUNS):
        builds.append(measure(BINARY, "build", recipe, "--out", dataset, "--jobs", "1"))
        audits.append(measure(BINARY, "audit", dataset, "--jobs", "1"))
        shutil.rmtree(dataset)
    figures = (
        f"{min(cost.cpu_seconds for cost in costs):.2f} | {min(cost.megabytes for cost in costs):.0f}"
        for costs in (builds, audits)
    )
    print(f"| {carrier.name} | {', '.join(techniques)} | {' | '.join(figures)} |", flush=True)


def main() -> None:
    print("| Carrier | Groups | Build, CPU seconds | Peak MB | Audit, CPU seconds | Peak MB |")
    print("|---|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        pdf, wav = Path(scratch, "report.pdf"), Path(scratch, "recording.wav")
        write_report(pdf)
        write_recording(wav)
        report(pdf, ["pdf.same_color"])
        report(pdf, ["pdf.same_color", "pdf.layer_off", "pdf.metadata", "pdf.old_revision"])
        report(wav, ["audio.quiet"])
        report(wav, ["audio.quiet", "audio.side_channel", "audio.metadata", "audio.lsb"])


if __name__ == "__main__":
    main()
