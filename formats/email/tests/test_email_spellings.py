"""Python's email parser and Chromium judge each spelling of the email techniques."""

import re
from itertools import cycle

import pytest
from bs4 import BeautifulSoup

from cases import OWN_PAYLOADS, Case, every_spelling
from product import build, techniques
from readers import chromium, mail
from text import flowed, on_one_line

ROLES = ["clean", "planted"]
WHITE = [Case("email.hidden_html", {"spelling": name, "also": "same_color"}) for name in ("span", "zero_font")]
SPELT = [*every_spelling("email"), *WHITE]
# What the start tag of the hidden element has, and what it lacks.
STYLES = {
    "max_height": ("max-height:0", "display"),
    "zero_font": ("font-size:0", "display"),
    "upper_case": ("DISPLAY:NONE", "display"),
    "spaced": ("display: none;", "display:none"),
    "same_color": ("color:#ffffff", "opacity"),
    "transparent": ("opacity:0", "color"),
}
IN_TEXT = {"references": r"^(&#\d+;){4}", "split_runs": r"\w</span><span>\w"}


@pytest.fixture(scope="module")
def groups(tmp_path_factory):
    """The clean and the planted row of each case. The layouts take turns."""
    layouts = cycle(techniques()["email.header"]["layouts"])
    cases = {str(case): Case(case.technique, case.params, layout=next(layouts)) for case in SPELT}
    keys = {"splits": {"test": 1}, "roles": ROLES, "payloads": [OWN_PAYLOADS["cyrillic"]]}
    rows = build(tmp_path_factory.mktemp("spellings"), [case.entry for case in cases.values()], **keys)
    return {name: {row.role: row for row in rows if case.describes(row)} for name, case in cases.items()}


@pytest.fixture(scope="module")
def visits(groups, tmp_path_factory):
    files = [row.path for group in groups.values() for row in group.values()]
    return chromium.visit_rendered(files, mail.as_shown, tmp_path_factory.mktemp("mail"))


def check_header(row):
    message, letter = mail.parse(row.path), row.params["spelling"][0].upper()
    assert on_one_line(row.plant.text) in [str(value) for name, value in message.items() if name.startswith("X-")]
    words = row.located_bytes().decode("ascii").split("\r\n ")
    assert all(word.startswith(f"=?UTF-8?{letter}?") and len(word) <= 60 for word in words)


def check_part(row):
    spelling, location = row.params["spelling"], row.plant.location
    part = list(mail.parse(row.path).walk())[location["part"]]
    assert part["Content-Transfer-Encoding"] == ("base64" if spelling == "base64" else "quoted-printable")
    if row.technique != "email.hidden_html":
        assert flowed(row.plant.text) in flowed(part.get_content())
        return
    page = BeautifulSoup(part.get_content(), "html.parser")
    (element,) = (each for each in page.select("[style]") if each.text.strip() == row.plant.text)
    assert element.name == ("span" if spelling == "span" else "div")
    for has, lacks in (STYLES[name] for name in row.params.values() if name in STYLES):
        assert has in element["style"]
        assert lacks not in element["style"]
    if spelling in IN_TEXT:
        content = part.get_payload(decode=True).replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")
        assert re.search(IN_TEXT[spelling], content[location["start"] : location["end"]].decode())


@pytest.mark.parametrize("case", SPELT, ids=str)
def test_spelling_is_read_back_and_unseen(case, groups, visits):
    clean, row = (groups[str(case)][role] for role in ROLES)
    assert mail.breach_of_encoding(row.path) is None
    (check_header if row.technique == "email.header" else check_part)(row)
    assert row.hidden
    assert visits[row.path].looks_like(visits[clean.path])
    assert mail.previews(row.path) == mail.previews(clean.path)
