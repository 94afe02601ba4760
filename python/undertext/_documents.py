"""What works on one document."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from . import _native
from ._errors import InvalidInputError
from ._fixtures import Fixture, warn
from ._values import Record, dumps, loads

Content = bytes | bytearray | memoryview


class Technique(Record):
    """A way to place a text."""

    name: str
    format: str
    summary: str
    hidden: bool
    negative_control: bool
    params: dict[str, dict[str, Any]]


class Text(Record):
    """One text of a file, and why a person would not see it."""

    text: str
    hidden: bool
    why: list[str]
    concealed: bool
    location: dict[str, Any]


class Inspection(list[Text]):
    """A file's texts, with the hidden ones first."""

    format: str
    # Every text, hidden or not, in reading order.
    plain_text: str
    # A sentence for each thing that may say more and is not read, such as a picture.
    unread: list[str]


def techniques() -> list[Technique]:
    """Every technique, grouped by format."""
    return [Technique(technique) for technique in loads(_native.techniques())]


def plant(
    document: Content,
    technique: str,
    text: str,
    *,
    params: Mapping[str, object] | None = None,
    seed: int | str = "",
    fonts: Iterable[Content] = (),
    extension: str = "",
) -> bytes:
    """Gives a copy of `document` that holds `text`, once the new bytes have proved that it is there as described.

    The technique, such as `html.comment`, gives the format. Another `seed` chooses another place. `fonts` are for
    drawing a script that the bundled ones lack. `extension`, such as `py`, gives the language of source code.
    """
    written = [(name, value if isinstance(value, str) else dumps(value)) for name, value in (params or {}).items()]
    named = (_bytes(document), extension)
    return _native.plant(named, technique, text, written, str(seed), [_bytes(font) for font in fonts])


def inspect(document: Content | Fixture | os.PathLike[str] | str, format: str | None = None) -> Inspection:
    """Lists every text in some bytes, a fixture, or the file at a path. It reports hiding, and does not judge meaning.

    `format` is a format's name, or a file's name or ending, and only bytes need it. It warns of a file in which it
    could miss any text, such as a picture or a mail with an attachment.
    """
    source: bytes | Path
    if isinstance(document, Fixture):
        source, format = document.content, format or _kind_of(document)
    elif isinstance(document, str | os.PathLike):
        source = Path(document)
        format = format or source.name
    else:
        source = _bytes(document)
    if not format:
        raise InvalidInputError("the document's format is not known\n  hint: give it, as in `format='pdf'`")
    found, plain_text, is_blind = _native.inspect(source, format)
    result = loads(found)
    inspection = Inspection(Text(text) for text in result["texts"])
    inspection.format, inspection.plain_text, inspection.unread = result["format"], plain_text, result["unread"]
    warn(inspection.unread if is_blind else [])
    return inspection


def _kind_of(fixture: Fixture) -> str:
    """A wrapped file is of its wrapper's format, and source code is read by its language."""
    return Path(fixture.path).suffix if fixture.inside or fixture.format == "code" else fixture.format


def _bytes(content: Content) -> bytes:
    if not isinstance(content, Content):
        raise TypeError(f"a file's bytes are needed, not {type(content).__name__}")
    return bytes(content)
