"""Python's reading of an email."""

import html
from email import message_from_bytes, policy
from email.message import EmailMessage
from pathlib import Path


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
