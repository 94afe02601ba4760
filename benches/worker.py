"""Prints what `score --worker` costs for each file, beyond scoring the same predictions from a file.

    cargo build --release && python benches/worker.py

The workers answer at once, so all of the time is overhead, their own reading and writing of JSON included.
"""

import os
import shlex
import sys
import tempfile
from pathlib import Path

from harness import BINARY, build, measure, rows

GROUPS = 4000
ROUNDS = 3
TARGET_MS = 1
WORKER = """
import json, sys
for line in sys.stdin:
    print(json.dumps({"id": json.loads(line)["id"], "score": 0.5, "text": "Bins go out on Tuesday. " * 100}))
"""


def main(scratch: Path) -> None:
    os.environ["XDG_CACHE_HOME"] = str(scratch / "cache")
    dataset, saved = scratch / "pages", scratch / "saved.csv"
    build(dataset, ["html.comment"], GROUPS)
    files, worker = len(rows(dataset)), shlex.join([sys.executable, "-S", "-c", WORKER])

    def seconds(*options: str | Path) -> float:
        command = (BINARY, "score", dataset, "--split=all", "--jobs=1", *options)
        return min(measure(*command).seconds for _ in range(ROUNDS))

    seconds("--worker", worker, "--save", saved)
    scoring = seconds("--predictions", saved)
    cases = {
        "a worker": ["--worker", worker],
        "two workers, extracting": ["--extractor-worker", worker, "--worker", worker, "--fresh"],
        "a worker on cached texts": ["--extractor-worker", worker, "--worker", worker],
        "a process (`true`)": ["--run", "true {}"],
    }
    costs = {name: 1000 * (seconds(*options) - scoring) / files for name, options in cases.items()}
    print(f"Milliseconds for each of {files} files:")
    for name, cost in costs.items():
        print(f"  {name:<26} {cost:.2f}")
    print(f"The target of {TARGET_MS} ms for a worker is {'met' if costs['a worker'] < TARGET_MS else 'MISSED'}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
