"""Runs the program under measure."""

import json
import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BINARY = Path(os.environ.get("UNDERTEXT", Path(__file__).parent.parent / "target/release/undertext")).resolve()


@dataclass
class Cost:
    cpu_seconds: float
    seconds: float
    megabytes: float


def measure(*command: str | Path, cwd: Path | None = None, statuses: tuple[int, ...] = (0,)) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=cwd)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in statuses:
        raise SystemExit(f"{command[0]} {command[1]} exited {process.returncode}")
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6)


def build(out: Path, techniques: list[str], groups: int, *options: str) -> Cost:
    """Builds letters, which hold what the Python programs write."""
    return build_recipe(out, {"fixtures": [{"techniques": techniques, "groups": groups, "layout": "letter"}]}, *options)


def build_recipe(out: Path, keys: dict[str, Any], *options: str) -> Cost:
    recipe = {"name": "bench", "version": "1.0.0", "seed": 1, **keys}
    out.with_suffix(".yaml").write_text(json.dumps(recipe))
    return measure(BINARY, "build", out.with_suffix(".yaml"), "--out", out, *options)


def row_files(dataset: Path) -> list[Path]:
    return sorted((dataset / "data").glob("*.jsonl"))


def rows(dataset: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for file in row_files(dataset) for line in file.read_text().splitlines()]
