"""These tests run on the installed wheel: `.ci/wheel` builds and installs it."""

import json
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

import undertext

pytest_plugins = ["pytester"]


@pytest.fixture(scope="session")
def repository():
    return Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def program():
    found = shutil.which("undertext", path=sysconfig.get_path("scripts"))
    assert found, "the wheel installed no program"
    return found


@pytest.fixture(scope="session")
def command(program):
    """Runs the wheel's program, and gives what it prints with `--json`."""

    def run(*arguments, status=0):
        done = subprocess.run([program, *map(str, arguments), "--json"], capture_output=True, encoding="utf-8")
        assert done.returncode == status, done.stderr
        return json.loads(done.stdout)

    return run


@pytest.fixture(scope="session")
def keys():
    return {
        "name": "demo",
        "version": "1.0.0",
        "seed": 1,
        "hold_out": ["markdown.comment"],
        "splits": {"train": 0.5, "test": 0.5},
        "roles": ["clean", "twin", "planted", "visible", "lookalike"],
        "fixtures": [{"techniques": ["html.comment", "markdown.comment", "pdf.invisible", "text.tags"], "groups": 6}],
    }


@pytest.fixture(scope="session")
def recipe(keys, tmp_path_factory):
    path = tmp_path_factory.mktemp("recipe") / "démo recipe.yaml"
    # JSON is YAML.
    path.write_text(json.dumps(keys))
    return path


@pytest.fixture(scope="session")
def dataset(recipe, command):
    """The command line builds it."""
    command("build", recipe, "--out", recipe.with_name("dataset"))
    return recipe.with_name("dataset")


@pytest.fixture(scope="session")
def files(recipe):
    return list(undertext.fixtures(recipe))
