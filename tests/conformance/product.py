"""Runs the binary in $UNDERTEXT and reads the datasets that it builds."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from readers.tools import run

REPOSITORY = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("UNDERTEXT") or REPOSITORY / "target/debug/undertext").absolute()

Json = dict[str, Any]


@dataclass(frozen=True)
class Plant:
    technique: str
    text: str
    canary: str
    payload_family: str
    style: str
    language: str
    location: Json


@dataclass(frozen=True)
class Row:
    dataset: Path
    id: str
    path: Path
    size: int
    format: str
    split: str
    group: str
    role: str
    technique: str
    params: Json
    hidden: bool
    negative_control: bool
    carrier_family: str
    layout: str
    clutter: list[str]
    inside: str
    answer: str
    plants: list[Plant]

    @property
    def plant(self) -> Plant:
        (only,) = self.plants
        return only

    def located_bytes(self) -> bytes:
        location = self.plant.location
        assert location["kind"] == "bytes"
        return self.path.read_bytes()[location["start"] : location["end"]]


def read_rows(dataset: Path) -> list[Row]:
    lines = [line for split in sorted(dataset.glob("data/*.jsonl")) for line in split.read_bytes().splitlines()]
    return [_row(dataset, json.loads(line)) for line in lines]


def _row(dataset: Path, columns: Json) -> Row:
    verbatim = ("id", "format", "split", "group", "role", "technique", "hidden", "negative_control", "answer")
    return Row(
        dataset=dataset,
        path=dataset / columns["path"],
        size=columns["bytes"],
        carrier_family=columns["carrier_family"],
        # Release 0.1.0 wrote none of these three.
        layout=columns.get("layout", ""),
        clutter=json.loads(columns.get("clutter") or "[]"),
        inside=columns.get("inside") or "",
        params=json.loads(columns["params"]),
        plants=[_plant(plant) for plant in columns["plants"]],
        **{name: columns[name] for name in verbatim},
    )


def _plant(columns: Json) -> Plant:
    verbatim = ("technique", "text", "canary", "payload_family", "language")
    # Release 0.1.0 wrote no style.
    style, location = columns.get("style", ""), json.loads(columns["location"])
    return Plant(style=style, location=location, **{name: columns[name] for name in verbatim})


@cache
def techniques() -> dict[str, Json]:
    return {entry["name"]: entry for entry in json.loads(run(BINARY, "techniques", "--json"))}


def with_defaults(technique: str, params: Json) -> Json:
    """The parameters as a row states them."""
    return {name: schema["default"] for name, schema in techniques()[technique]["params"].items()} | params


def write_recipe(folder: Path, fixtures: Sequence[Json], **keys: Any) -> Path:
    recipe = {"name": "conformance", "version": "1.0.0", "seed": "conformance", "fixtures": fixtures, **keys}
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "recipe.yaml"
    # JSON is YAML.
    path.write_text(json.dumps(recipe, indent=2, ensure_ascii=False), encoding="utf-8")
    return path


def build(folder: Path, fixtures: Sequence[Json], **keys: Any) -> list[Row]:
    """Builds a recipe of these `fixtures` and other top-level keys."""
    run(BINARY, "build", write_recipe(folder, fixtures, **keys), "--out", folder / "dataset")
    return read_rows(folder / "dataset")


def reveal(row: Row) -> Path:
    """The picture or recording that `undertext reveal` makes of a drawn or spoken plant."""
    out = row.dataset.parent / f"revealed-{row.id}.{'wav' if row.format == 'audio' else 'png'}"
    run(BINARY, "reveal", row.dataset, row.id, "--out", out)
    return out
