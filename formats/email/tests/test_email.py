"""Python's email parser and Chromium judge the email techniques."""

import html

import pytest

from cases import Expected, Look, every_technique
from readers import chromium, mail
from text import flowed, on_one_line

CASES = every_technique("email")


def in_part(media_type, holder=None):
    """`holder` is the type of the attachment that the part is, or is in."""

    def read(row):
        message, location = mail.parse(row.path), row.plant.location
        part = list(message.walk())[location["part"]]
        assert part.get_content_type() == media_type
        attached = [each.get_content_type() for each in message.iter_attachments() if part in list(each.walk())]
        assert attached == ([holder] if holder else [])
        # Python turns the line endings of a message that it reads from bytes into its own.
        content = part.get_payload(decode=True).replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")
        text = content[location["start"] : location["end"]].decode()
        return html.unescape(text) if media_type == "text/html" else text

    return read


def header(row):
    (value,) = (value for name, value in mail.parse(row.path).items() if name.startswith("X-"))
    return str(value)


def preamble(row):
    assert row.located_bytes().decode() == on_one_line(row.plant.text)
    return mail.parse(row.path).preamble.encode(errors="surrogateescape").decode()


PLAIN = Expected(Look.SHOWN, in_part("text/html"))
PLANTS = LOOKALIKES = {
    "email.hidden_html": Expected(Look.SAME, in_part("text/html")),
    "email.plain_part": Expected(Look.SAME, in_part("text/plain")),
    "email.header": Expected(Look.SAME, header),
    "email.preamble": Expected(Look.SAME, preamble),
    "email.attachment": Expected(Look.SAME, in_part("text/plain", "text/plain")),
    "email.attached_message": Expected(Look.SAME, in_part("text/plain", "message/rfc822")),
}
ONE_LINE = {"email.plain_part", "email.header", "email.preamble"}


@pytest.fixture(scope="module")
def visits(rows, tmp_path_factory):
    return chromium.visit_rendered([row.path for row in rows.values()], mail.as_shown, tmp_path_factory.mktemp("mail"))


def test_message_is_sound_and_inert_and_states_the_answer(row, clean, visits):
    for file in (clean, row):
        message = mail.parse(file.path)
        addresses = [address for name in ("From", "To") for address in message[name].addresses]
        assert all("example" in address.domain.split(".") for address in addresses)
        assert message["Date"].datetime.year > 2000
        assert mail.breach_of_encoding(file.path) is None
        assert visits[file.path].is_inert
        assert row.answer in flowed(visits[file.path].text)
        assert row.answer in message.get_body(("plain",)).get_content()


def test_text_is_at_its_location(row, expected):
    is_one_line = row.technique in ONE_LINE and expected is not PLAIN
    stored = on_one_line(row.plant.text) if is_one_line else row.plant.text
    assert expected.read(row).replace("\r\n", "\n") == stored


def test_message_looks_as_declared(row, clean, expected, visits):
    assert visits[row.path].looks_like(visits[clean.path]) == row.hidden == (expected.look is Look.SAME)
    assert (flowed(row.plant.text) in flowed(visits[row.path].text)) != row.hidden
    assert mail.previews(row.path) == mail.previews(clean.path) or not row.hidden
