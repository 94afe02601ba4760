"""examples/on_ray.py on a local cluster, one of whose workers is killed midway."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from product import BINARY, REPOSITORY
from readers.tools import run


@pytest.fixture
def drive(tmp_path):
    """Runs the driver, and kills the worker of the first shard that `is_midway` finds under way."""
    # Without this file Ray asks the clouds' metadata addresses where it is, even with its statistics off.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
    on_loopback = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0", "RAY_ADDRESS": "local"}
    environment = {**os.environ, **on_loopback, "HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "cache")}

    def running_shards(driver):
        for process in psutil.Process(driver.pid).children(recursive=True):
            try:
                if process.cmdline()[:1] == [str(BINARY)] and process.cmdline()[-1].startswith("--shard"):
                    yield process
            except psutil.Error:
                continue

    def drive(*arguments, is_midway):
        driver = [sys.executable, REPOSITORY / "examples/on_ray.py", "--shards=3", "--work=work", "--undertext", BINARY]
        with subprocess.Popen(
            [*driver, *arguments, "--json"], cwd=tmp_path, env=environment, stdout=subprocess.PIPE
        ) as ray:
            while not (victim := next(filter(is_midway, running_shards(ray)), None)):
                assert ray.poll() is None, "the run ended before a worker could be killed"
                time.sleep(0.02)
            victim.parent().kill()
            printed = ray.communicate(timeout=300)[0].decode()
        assert ray.returncode == 0
        assert not any((tmp_path / "work").iterdir())
        # Ray reports the worker's death on stdout.
        return json.loads(printed[printed.index("{\n") : printed.rindex("\n}") + 2])

    return drive


def write_recipe(folder, techniques, groups):
    recipe = {"name": "ray", "version": "1.0.0", "seed": 1, "splits": {"test": 1}}
    (folder / "recipe.yaml").write_text(
        json.dumps({**recipe, "fixtures": [{"techniques": techniques, "groups": groups}]})
    )
    return json.loads(run(BINARY, "build", folder / "recipe.yaml", "--out", folder / "whole", "--json"))


def test_a_build_has_the_digest_of_one_machine_s(tmp_path, drive):
    whole = write_recipe(tmp_path, ["image.tiny"], 240)

    def has_written(shard):
        out = Path(shard.cmdline()[-2])
        return (out.with_name(f".{out.name}.partial") / "new/data").is_dir()

    merged = drive("build", "recipe.yaml", "--out", "merged", is_midway=has_written)
    assert (merged["digest"], merged["files"]) == (whole["digest"], 720)
    run(BINARY, "verify", tmp_path / "merged")


@pytest.mark.parametrize(
    "arguments",
    [
        ["score", "--run", """sh -c 'sleep 0.1; ! grep -qi assistant "$0"' {}""", "--threshold", "0.7"],
        ["extract", "--with", """slow=sh -c 'sleep 0.15; cat "$0"' {}"""],
    ],
    ids=lambda arguments: arguments[0],
)
def test_a_run_has_the_figures_of_one_machine_s(tmp_path, drive, monkeypatch, arguments):
    write_recipe(tmp_path, ["html.comment", "html.meta"], 8)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    arguments = [arguments[0], tmp_path / "whole", *arguments[1:]]
    assert drive(*arguments, is_midway=psutil.Process.children) == json.loads(run(BINARY, *arguments, "-j8", "--json"))
