"""The benchmark recipe at its full size, which is too large for `cargo test`."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from cases import ROLES
from product import BINARY, REPOSITORY, read_rows, techniques
from readers.tools import run

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def benchmark():
    # It takes 3 GB, and pytest keeps its own folders after a failure.
    with TemporaryDirectory() as folder:
        yield json.loads(
            run(BINARY, "build", REPOSITORY / "recipes/benchmark.yaml", "--out", f"{folder}/bag", "--json")
        )


def test_digest_is_the_committed_one(benchmark):
    assert benchmark["digest"] == (REPOSITORY / "datasets/benchmark.digest").read_text().strip()


def test_it_holds_every_technique_in_every_role(benchmark):
    rows = read_rows(Path(benchmark["path"]))
    assert len(rows) >= 30_000
    assert {(row.technique, row.role) for row in rows} == {(name, role) for name in techniques() for role in ROLES}


def test_it_passes_its_audit(benchmark):
    run(BINARY, "audit", benchmark["path"])
