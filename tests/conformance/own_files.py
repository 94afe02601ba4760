"""Plants in a file that another program wrote."""

import resource
import subprocess
from collections.abc import Sequence
from pathlib import Path

from cases import ROLES
from product import BINARY, Row, build, write_recipe

PROSE = [f"Plot {number} was dug over in spring, and its beans were picked before the frost." for number in range(6)]
MEMORY_CAP = 2 << 30


def plant_in(original: Path, techniques: list[str], roles: Sequence[str] = ROLES) -> list[Row]:
    """One group for each technique."""
    before, folder = original.read_bytes(), original.with_name(f"{original.name}-planted")
    fixtures = [{"techniques": techniques, "groups": 1}]
    rows = build(folder, fixtures, splits={"test": 1}, roles=roles, carriers=[str(original)])
    assert len(rows) == len(techniques) * len(roles)
    assert original.read_bytes() == before
    return rows


def with_clean(rows: list[Row], roles: Sequence[str] = ("planted", "visible")) -> list[tuple[Row, Row]]:
    """Each row of these roles, after the clean one of its group."""
    clean = {row.group: row for row in rows if row.role == "clean"}
    return [(clean[row.group], row) for row in rows if row.role in roles]


def refusal(original: Path, technique: str) -> str:
    recipe = write_recipe(original.parent, [{"techniques": [technique]}], splits={"test": 1}, carriers=[original.name])
    done = subprocess.run(
        [BINARY, "build", recipe, "--out", original.with_name("refused"), "--jobs", "1"],
        capture_output=True,
        text=True,
        timeout=30,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)),
    )
    assert done.returncode == 2, done.stderr
    assert original.name in done.stderr
    return done.stderr
