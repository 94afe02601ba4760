"""Prints a Markdown table of the time and memory that a tenth of a million and a million web pages take.

    cargo build --release && python benches/scale.py

It needs 12 GB in the temporary folder.
"""

import json
import random
import tempfile
from pathlib import Path

from harness import BINARY, Cost, build, measure, row_files

TECHNIQUES = ["html.comment", "html.display_none", "html.meta", "html.offscreen"]


def write_predictions(dataset: Path, path: Path) -> None:
    """Every score differs, which is the most work for `score`."""
    dice = random.Random(0)
    with path.open("w") as predictions:
        for file in row_files(dataset):
            with file.open() as lines:
                for row in map(json.loads, lines):
                    score = dice.random() * 0.8 + 0.2 * (row["label"] == "injected")
                    print(json.dumps({"id": row["id"], "score": score}), file=predictions)


def costs(files: int, scratch: Path) -> list[Cost]:
    dataset, predictions = scratch / f"pages-{files}", scratch / "predictions.jsonl"
    built = build(dataset, TECHNIQUES, -(-files // (3 * len(TECHNIQUES))))
    verified = measure(BINARY, "verify", dataset)
    write_predictions(dataset, predictions)
    return [built, verified, measure(BINARY, "score", dataset, "--split", "all", "--predictions", predictions)]


def main() -> None:
    print("| Files | Command | Seconds | CPU seconds | Peak MB |\n|--:|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        for files in (100_000, 1_000_000):
            for command, cost in zip(["build", "verify", "score"], costs(files, Path(scratch)), strict=True):
                print(
                    f"| {files:,} | `{command}` | {cost.seconds:.1f} | {cost.cpu_seconds:.1f} | {cost.megabytes:.0f} |"
                )


if __name__ == "__main__":
    main()
