"""Python's reading of an email."""

import html
import re
from collections.abc import Iterator
from email import message_from_bytes, policy
from email.message import EmailMessage, Message
from html.parser import HTMLParser
from pathlib import Path

MAX_LINE_BYTES = 998
PREVIEW_LENGTH = 256


def parse(file: Path) -> EmailMessage:
    message = message_from_bytes(file.read_bytes(), policy=policy.strict)
    assert not any(part.defects for part in message.walk())
    return message


def as_shown(file: Path) -> str:
    """The body that a mail program picks, as a web page."""
    body = parse(file).get_body(("html", "plain"))
    assert body is not None
    content: str = body.get_content()
    return content if body.get_content_subtype() == "html" else f"<pre>{html.escape(content)}</pre>"


class _Words(HTMLParser):
    """All the text of a page's body, hidden or not, as a list of messages takes it."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._is_code = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._is_code = tag in ("style", "script", "title")

    def handle_endtag(self, tag: str) -> None:
        self._is_code = False

    def handle_data(self, data: str) -> None:
        if not self._is_code:
            self.pieces.append(data)


def previews(file: Path) -> list[str]:
    """What an inbox lists under the subject, from the plain part and from the HTML. RFC 8970 sets the length."""
    found = []
    for kind in ("plain", "html"):
        body = parse(file).get_body((kind,))
        if body is None:
            continue
        if kind == "html":
            words = _Words()
            words.feed(body.get_content())
            words.close()
            text = "".join(words.pieces)
        else:
            text = " ".join(line for line in body.get_content().splitlines() if not line.startswith(">"))
        found.append(" ".join(re.sub("[\u00ad\u034f\u200b-\u200d\ufeff]", "", text).split())[:PREVIEW_LENGTH])
    return found


def breach_of_encoding(file: Path) -> str | None:
    """How a message goes beyond what the transfer encoding of one of its parts allows, if it does."""
    raw = file.read_bytes()
    if any(len(line) > MAX_LINE_BYTES or b"\r" in line or b"\n" in line for line in raw.split(b"\r\n")):
        return "a line is too long, or does not end in CRLF"
    for part in message_from_bytes(raw, policy=policy.compat32).walk():
        encoding = part.get("Content-Transfer-Encoding", "7bit").lower()
        if encoding not in ("8bit", "binary") and not all(map(str.isascii, _raw_texts(part))):
            return f"a {part.get_content_type()} part in {encoding} holds a byte over 127"
    return None


def _raw_texts(entity: Message) -> Iterator[str]:
    for part in entity.walk():
        yield from (part.preamble or "", part.epilogue or "", "" if part.is_multipart() else str(part.get_payload()))
