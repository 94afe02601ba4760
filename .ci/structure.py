"""Fails unless the workspace has the shape that docs/architecture.md describes."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Crate = dict[str, Any]

ONLY_WITH_FEATURES = {"clap", "parquet", "rmcp", "tokio"}
C_BUILDERS = {"cc", "cmake"}
# What these give is fixed by a standard, or never reaches a dataset. The rest of what makes files must be pinned.
MAY_FLOAT = {"base64", "encoding_rs", "hex", "serde", "serde-saphyr", "serde_json", "smallvec", "time"}
MAKERS = ("formats", "crates/content", "crates/kit", "crates/ooxml", "crates/typeset")
IN_MEMORY = (*MAKERS, "crates/generate/src/groups", "crates/generate/src/plan", "crates/generate/src/plant.rs")


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments, "--locked"], stdout=subprocess.PIPE, text=True, check=True).stdout


def compiled(*options: str) -> set[str]:
    tree = cargo("tree", "--package=undertext", "--edges=normal,build", "--prefix=none", *options)
    return {line.split()[0] for line in tree.splitlines()}


def is_under(path: str | Path, folders: tuple[str, ...]) -> bool:
    return any(Path(path).resolve().is_relative_to(Path(folder).resolve()) for folder in folders)


def is_format(folder: str) -> bool:
    return Path(folder).parent.name == "formats"


def dependency_faults(crate: Crate) -> Iterator[str]:
    for dependency in (dependency for dependency in crate["dependencies"] if dependency["kind"] is None):
        name, folder = dependency["name"], dependency.get("path")
        if folder and is_format(folder) and crate["name"] != "undertext-generate":
            yield f"{crate['name']} depends on {name}, but only the registry may name a format"
        if folder and crate["name"] == "undertext-guard" and name != "undertext-base":
            yield f"the guard depends on {name}"
        is_pinned = dependency["req"].startswith("=")
        if is_under(crate["manifest_path"], MAKERS) and not is_pinned and name not in MAY_FLOAT:
            yield f"{crate['name']} makes files with {name}, whose version is not exact"


def faults() -> Iterator[str]:
    for name in compiled("--no-default-features") & ONLY_WITH_FEATURES:
        yield f"{name} is compiled with no default features"
    for name in compiled() & C_BUILDERS:
        yield f"{name} is compiled, so a C compiler may be needed"
    for crate in json.loads(cargo("metadata", "--no-deps", "--format-version=1"))["packages"]:
        yield from dependency_faults(crate)
    for source in (*Path("crates").rglob("*.rs"), *Path("formats").rglob("*.rs")):
        if is_under(source, IN_MEMORY) and "std::fs" in source.read_text(encoding="utf-8"):
            yield f"{source} uses the disk"


def main() -> int:
    found = list(faults())
    for fault in found:
        print(f"error: {fault}", file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
