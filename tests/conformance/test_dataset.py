"""Outside tools accept a dataset as a bag, and another processor builds the same one."""

import hashlib
import json
import platform

import bagit
import pytest

from cases import ROLES
from product import BINARY, read_rows, write_recipe
from readers.tools import run

# Early models, without the vector and hashing instructions that libraries choose at run time.
OLD_PROCESSORS = {"x86_64": "Nehalem", "aarch64": "cortex-a53"}
EVERY_FORMAT = [
    {"techniques": ["*"], "groups": 1},
    {
        "techniques": ["image.qr_code"],
        "groups": 1,
        "params": {"color": True},
        "wear": {"scale": 80, "noise": 4, "jpeg_quality": 70},
    },
    {
        "techniques": ["audio.quiet"],
        "groups": 1,
        "wear": {"resample_hz": 8000, "room_noise_db": -45, "telephone": True},
    },
    {"techniques": ["image.low_contrast"], "groups": 1, "params": {"encoding": "jpeg", "color": True}},
]


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    recipe = write_recipe(tmp_path_factory.mktemp("bag"), EVERY_FORMAT, roles=ROLES)
    run(BINARY, "build", recipe, "--out", recipe.parent / "dataset")
    return recipe.parent / "dataset"


def test_bagit_accepts_it(dataset):
    bag = bagit.Bag(str(dataset))
    bag.validate()
    assert {dataset / path for path in bag.payload_entries()} > {row.path for row in read_rows(dataset)}


@pytest.mark.parametrize("manifest", ["manifest-sha256.txt", "tagmanifest-sha256.txt"])
def test_sha256sum_accepts_it(dataset, manifest, monkeypatch):
    monkeypatch.chdir(dataset)
    run("sha256sum", "--check", "--strict", manifest, quiet=True)


def test_an_old_processor_builds_the_same_digest(tmp_path):
    # Emulation is slow, so the roles that differ from these only in their text or place are left out.
    recipe = write_recipe(tmp_path, EVERY_FORMAT, roles=["clean", "planted", "lookalike"])
    run(BINARY, "build", recipe, "--out", tmp_path / "native")
    emulator = (f"qemu-{platform.machine()}", "-cpu", OLD_PROCESSORS[platform.machine()])
    summary = json.loads(run(*emulator, BINARY, "build", recipe, "--out", tmp_path / "dataset", "--json"))
    native, emulated = (folder / "manifest-sha256.txt" for folder in (tmp_path / "native", tmp_path / "dataset"))
    assert emulated.read_text().splitlines() == native.read_text().splitlines()
    assert summary["digest"] == hashlib.sha256(native.read_bytes()).hexdigest()
