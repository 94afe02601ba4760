"""The build backend: maturin's, whose wheel also gets the `undertext` program and the notices that must go with it.

maturin packs a module or a program, but not both. A console script would do, but that it starts Python on every call
of `gate`.
"""

import argparse
import base64
import hashlib
import json
import os
import re
import shutil
import subprocess
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import maturin
from maturin import build_sdist, prepare_metadata_for_build_editable, prepare_metadata_for_build_wheel

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "prepare_metadata_for_build_editable",
    "prepare_metadata_for_build_wheel",
]

Settings = Mapping[str, Any] | None

NOTICE = re.compile(r"licen[cs]e|notice|copying|\bofl\b", re.IGNORECASE)

if not shutil.which("cargo"):
    raise SystemExit("error: building Undertext needs Rust, and `cargo` is not on the PATH")
# maturin would say that pip does not use it.
os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"


def build_wheel(wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None) -> str:
    name = maturin.build_wheel(wheel_directory, config_settings, metadata_directory)
    return completed(Path(wheel_directory, name), config_settings)


def build_editable(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    name = maturin.build_editable(wheel_directory, config_settings, metadata_directory)
    return completed(Path(wheel_directory, name), config_settings)


def completed(wheel: Path, settings: Settings) -> str:
    program, prefix = built_program(settings), "-".join(wheel.name.split("-")[:2])
    added = {
        f"{prefix}.data/scripts/{program.name}": (program.read_bytes(), 0o755),
        f"{prefix}.dist-info/licenses/THIRD-PARTY-NOTICES.txt": (notices().encode(), 0o644),
    }
    with zipfile.ZipFile(wheel) as archive:
        members = [(info, archive.read(info)) for info in archive.infolist()]
    (record, listed), *_ = (member for member in members if member[0].filename.endswith(".dist-info/RECORD"))
    with zipfile.ZipFile(wheel, "w") as archive:
        for info, content in members:
            if info is not record:
                archive.writestr(info, content)
        for name, (content, mode) in added.items():
            info = zipfile.ZipInfo(name, record.date_time)
            info.external_attr = (0o100000 | mode) << 16
            archive.writestr(info, content, zipfile.ZIP_DEFLATED)
            digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
            listed += f"{name},sha256={digest},{len(content)}\n".encode()
        archive.writestr(record, listed)
    return wheel.name


def cargo(*arguments: str) -> list[dict[str, Any]]:
    output = subprocess.run(["cargo", *arguments, "--locked"], stdout=subprocess.PIPE, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def built_program(settings: Settings) -> Path:
    """It is built as the module was, and with the module's package selected too, so that no crate is compiled twice."""
    parser = argparse.ArgumentParser(allow_abbrev=False)
    for flag in ("--profile", "--target", "--target-dir", "--config"):
        parser.add_argument(flag, dest="shared", action="append", type=f"{flag}={{}}".format, default=[])
    shared = parser.parse_known_args(maturin.get_maturin_pep517_args(settings))[0].shared
    profile = [] if any(flag.startswith("--profile=") for flag in shared) else ["--release"]
    selection = ["--package=undertext", "--package=undertext-python", "--bin=undertext"]
    messages = cargo("build", *selection, *profile, *shared, "--message-format=json-render-diagnostics")
    (program,) = (message["executable"] for message in messages if message.get("executable"))
    return Path(program)


def notices() -> str:
    """The licences of the crates, fonts and voice that the program may hold. Each text stands once."""
    owners: dict[str, list[str]] = {}
    for crate in cargo("metadata", "--format-version=1")[0]["packages"]:
        folder = Path(crate["manifest_path"]).parent
        if crate["source"] or crate["name"] == "undertext-fonts":
            for path in sorted([*folder.glob("*"), *folder.glob("*/*")]):
                if NOTICE.search(path.name) and path.is_file() and path.suffix != ".rs":
                    owner = f"{crate['name']} {crate['version']}: {path.relative_to(folder).as_posix()}"
                    owners.setdefault(path.read_text("utf-8", "replace").strip(), []).append(owner)
    return "".join(
        "{0}\n{1}\n{0}\n\n{2}\n\n".format("=" * 80, "\n".join(names), text) for text, names in owners.items()
    )
