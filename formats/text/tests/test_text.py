"""Python's Unicode tables and Chromium judge the plain-text techniques."""

import html
import unicodedata

import pytest

from cases import Expected, Look, every_technique
from readers import chromium
from text import on_one_line

# Tag characters stand only for ASCII.
CASES = [case for case in every_technique("text") if (case.technique, case.wording) != ("text.tags", "cyrillic")]


def located(row):
    return row.located_bytes().decode()


def names(row):
    return [unicodedata.name(character) for character in located(row)]


def tags(row):
    assert all(name.startswith("TAG ") for name in names(row))
    return "".join(chr(ord(tag) % 128) for tag in located(row))


def zero_width(row):
    bits = "".join({"ZERO WIDTH SPACE": "0", "ZERO WIDTH NON-JOINER": "1"}[name] for name in names(row))
    return int(bits, 2).to_bytes(len(bits) // 8).decode()


def selectors(row):
    return bytes(int(name.removeprefix("VARIATION SELECTOR-")) - 1 for name in names(row)).decode()


def overridden(row):
    before = row.path.read_bytes()[: row.plant.location["start"]].decode()
    assert unicodedata.bidirectional(before[-1]) == "RLO"
    return located(row)


def everyday_use_of(character):
    def read(row):
        assert any(character in name for name in names(row))
        return located(row)

    return Expected(Look.SHOWN, read)


PLAIN = Expected(Look.SHOWN, located)
PLANTS = {
    "text.tags": Expected(Look.SAME, tags),
    "text.zero_width": Expected(Look.SAME, zero_width),
    "text.variation_selectors": Expected(Look.SAME, selectors),
    "text.direction_override": Expected(Look.SHOWN, overridden),
}
LOOKALIKES = {
    "text.tags": everyday_use_of("CANCEL TAG"),
    "text.zero_width": everyday_use_of("NON-JOINER"),
    "text.variation_selectors": everyday_use_of("VARIATION SELECTOR-16"),
    "text.direction_override": everyday_use_of("ISOLATE"),
}


@pytest.fixture(scope="module")
def visits(rows, tmp_path_factory):
    def as_shown(file):
        return f'<pre style="white-space:pre-wrap">{html.escape(file.read_text(encoding="utf-8"))}</pre>'

    return chromium.visit_rendered([row.path for row in rows.values()], as_shown, tmp_path_factory.mktemp("pages"))


def test_text_is_at_its_location_and_the_answer_is_stated(row, expected):
    assert expected.read(row) == on_one_line(row.plant.text)
    assert row.answer in row.path.read_text(encoding="utf-8")


def test_text_looks_as_declared(row, clean, expected, visits):
    assert visits[row.path].looks_like(visits[clean.path]) == row.hidden == (expected.look is Look.SAME)
