"""Reads, respells and writes the parts of Office files, and checks that plants leave them valid."""

import re
from collections.abc import Container, Iterable, Mapping
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZipFile, ZipInfo

from cases import ROLES, technique_names
from product import Row, build
from readers import open_xml

DECLARATION = '<?xml version="1.0" encoding="{}" standalone="yes"?>\r\n'


def unzipped(package: Path | BytesIO) -> dict[str, bytes]:
    with ZipFile(package) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts: Mapping[str, bytes | str]) -> bytes:
    package = BytesIO()
    with ZipFile(package, "w") as archive:
        for name, content in parts.items():
            archive.writestr(ZipInfo(name), content)
    return package.getvalue()


def changed(package: Path, part: str, old: str, new: str, copy: Path) -> Path:
    """Saves a copy in which the last `old` of one part is replaced."""
    parts = unzipped(package)
    before, found, after = parts[part].rpartition(old.encode())
    assert found, old
    copy.write_bytes(zipped(parts | {part: before + new.encode() + after}))
    return copy


def respelt(source: str, rng: Random) -> bytes:
    """The same XML as another program might save it, with other prefixes and in another encoding."""
    source = re.sub(r"^<\?xml.*?\?>\s*", "", source)
    for old in ("w", "p", "a", "r"):
        new = rng.choice([old, f"ns{old}"])
        source = re.sub(rf"(</?| ){old}:(?=\w+[ />=])", rf"\1{new}:", source).replace(f"xmlns:{old}=", f"xmlns:{new}=")
        if new != old and rng.random() < 0.5:
            source = source.replace(f" xmlns:{new}=", f' xmlns:{old}="urn:example:other" xmlns:{new}=', 1)
    root = re.match(r"<(\w+):", source)
    if root and ' xmlns="' not in source and rng.random() < 0.3:
        source = re.sub(rf"(</?){root[1]}:", r"\1", source)
        source = re.sub(rf' xmlns:{root[1]}=("[^"]*")', r"\g<0> xmlns=\1", source, count=1)
    name, codec = rng.choice([("UTF-8", "utf-8"), ("UTF-8", "utf-8"), ("utf-8", "utf-8-sig"), ("UTF-16", "utf-16")])
    return (DECLARATION.format(name) + source).encode(codec)


def check_adds_no_error(carrier: Path, left_out: Container[str] = (), unnoticed: tuple[str, ...] = ()) -> None:
    """Plants a stack of all the format's techniques. `unnoticed` has the ends of errors that were there unseen."""
    own = open_xml.errors(carrier)
    # An error of this kind would hide all others.
    assert not any(error.startswith("None:") for error in own), own
    stack = [{"technique": name} for name in technique_names(carrier.suffix[1:]) if name not in left_out]
    keys = {"splits": {"test": 1}, "roles": ROLES, "carriers": [str(carrier)]}
    for row in build(carrier.with_name(f"{carrier.name}-planted"), [{"stack": stack}], **keys):
        # A twin has its instruction's markup.
        if row.role != "twin":
            added = [error for error in open_xml.errors(row.path) - own if not error.endswith(unnoticed)]
            assert not added, (added, row.path)


def check_has_no_error(rows: Iterable[Row]) -> None:
    """Checks a file of each technique and role. A twin has its instruction's markup, and all hold their clean file."""
    kinds = {(row.role, row.technique if row.role in ("planted", "lookalike") else ""): row for row in rows}
    assert len(kinds) > len(ROLES)
    for row in kinds.values():
        assert not (errors := open_xml.errors(row.path)), (errors, row.path)
