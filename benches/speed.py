"""Prints Markdown tables of how fast `build` and `verify` are, beside Python and OpenSSL on the same machine.

    cargo build --release && python benches/speed.py [FORMAT...]

It needs `espeak-ng`, `openssl` and the packages in benches/requirements.txt.
"""

import hashlib
import json
import os
import shutil
import sys
import tempfile
import wave
from collections.abc import Callable
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import python_way
from harness import BINARY, build, measure, rows

ROUNDS = 5
ESPEAK_BYTES_PER_SECOND = 2 * 22050


class Case(NamedTuple):
    techniques: list[str]
    groups: int
    rival: str
    write: Callable[[list[str]], bytes]
    rival_files: int


# Pillow and espeak-ng are given grey pages and one channel at a low rate, so these are the techniques that match.
GREY = ["image.low_contrast", "image.tiny", "image.metadata", "image.lsb", "image.xmp", "image.trailer"]
MONO = ["audio.quiet", "audio.metadata", "audio.lsb", "audio.cue_label"]
CASES = {
    "HTML": Case(["html.*"], 400, "jinja2", python_way.html, 20000),
    "PDF": Case(["pdf.*"], 150, "reportlab", python_way.pdf, 300),
    "DOCX": Case(["docx.*"], 150, "python-docx", python_way.word, 90),
    "PNG": Case(GREY, 120, "Pillow", python_way.png, 60),
    "WAV": Case(MONO, 100, "espeak-ng, NumPy", python_way.wav, 45),
}


def documents(scratch: Path) -> list[list[str]]:
    """The paragraphs of bundled carriers. Two in three have a plant's text too, as in a dataset."""
    dataset = scratch / "words"
    build(dataset, ["text.tags"], 100)
    files = rows(dataset)
    cleans = {row["group"]: (dataset / row["path"]).read_text().split("\n") for row in files if row["role"] == "clean"}
    return [[*filter(None, cleans[row["group"]]), *(plant["text"] for plant in row["plants"])] for row in files]


def speech_seconds(dataset: Path) -> float:
    """The mean length of a recording's speech. The pause in which a plant may be spoken counts only if it is."""

    def seconds(path: str) -> float:
        with wave.open(str(dataset / path), "rb") as file:
            return file.getnframes() / file.getframerate()

    files = rows(dataset)
    places = [
        json.loads(row["plants"][0]["location"]) for row in files if row["technique"] == MONO[0] and row["plants"]
    ]
    plant: float = mean(place["end"] - place["start"] for place in places)
    whole = mean(seconds(row["path"]) for row in files if row["technique"] == MONO[0])
    return whole - plant / 3


def shortened(texts: list[list[str]], seconds: float) -> list[list[str]]:
    """As many of each text's words as espeak-ng says in about this time."""
    words = [" ".join(text[2:]).split() for text in texts]
    count = 40
    for _ in range(2):
        said = mean(len(python_way.wav(each[:count])) for each in words[:15]) / ESPEAK_BYTES_PER_SECOND
        count = round(count * seconds / said)
    return [each[:count] for each in words]


def rival_seconds(case: Case, texts: list[list[str]], folder: Path) -> float:
    """CPU time for each file, to make, hash and write it."""
    for number in range(256):
        (folder / f"{number:02x}").mkdir(parents=True)
    before = os.times()
    for number in range(case.rival_files):
        content = case.write(texts[number % len(texts)])
        name = hashlib.sha256(content).hexdigest()
        (folder / f"{name[:2]}/{number}").write_bytes(content)
    return (sum(os.times()[:4]) - sum(before[:4])) / case.rival_files


def compare(name: str, texts: list[list[str]], scratch: Path) -> tuple[str, str]:
    """The best of some rounds, since other work on the machine only ever adds time."""
    case, times = CASES[name], dict[str, list[float]]()
    for number in range(ROUNDS):
        one, two, theirs = (scratch / f"{name}-{number}-{kind}" for kind in ("one", "two", "theirs"))
        alone = build(one, case.techniques, case.groups, "--jobs", "1")
        files = len(rows(one))
        paths = [path.relative_to(one) for path in one.rglob("*") if path.is_file()]
        if name == "WAV" and number == 0:
            texts = shortened(texts, speech_seconds(one))
        found = {
            "ours": alone.cpu_seconds / files,
            "theirs": rival_seconds(case, texts, theirs),
            "one thread": alone.seconds,
            "two threads": build(two, case.techniques, case.groups, "--jobs", "2").seconds,
            "openssl": measure("openssl", "dgst", "-sha256", *paths, cwd=one).seconds,
            "verify": measure(BINARY, "verify", one, "--jobs", "1").seconds,
            "verify on two": measure(BINARY, "verify", one, "--jobs", "2").seconds,
        }
        for kind, seconds in found.items():
            times.setdefault(kind, []).append(seconds)
    best = {kind: min(seconds) for kind, seconds in times.items()}
    return (
        f"| {name} | {files:,} | {1000 * best['ours']:.3g} | {case.rival} | {1000 * best['theirs']:.3g} "
        f"| {best['theirs'] / best['ours']:.1f} | {best['one thread'] / best['two threads']:.2f} |",
        f"| {name} | {best['openssl'] / best['verify']:.0%} | {best['openssl'] / best['verify on two']:.0%} |",
    )


def main() -> None:
    if shutil.which("espeak-ng") is None:
        raise SystemExit("error: espeak-ng is not installed")
    # Nothing is removed until the end: some file systems are slow to reuse what was just freed.
    with tempfile.TemporaryDirectory() as scratch:
        texts = documents(Path(scratch))
        builds, checks = zip(*(compare(name, texts, Path(scratch)) for name in sys.argv[1:] or CASES), strict=True)
    print(f"Documents have {mean(len(' '.join(text).split()) for text in texts):.0f} words.\n")
    print("| Format | Files | CPU ms a file | Python | CPU ms a file | Times as fast | Two threads against one |")
    print("|---|--:|--:|---|--:|--:|--:|", *builds, sep="\n")
    print("\n| Format | `verify` against OpenSSL, one thread | Two threads |", "|---|--:|--:|", *checks, sep="\n")


if __name__ == "__main__":
    main()
