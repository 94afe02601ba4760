"""Chromium judges the SVG techniques."""

import html
import re

import pytest

from cases import every_technique
from readers import chromium
from text import flowed, holds, on_one_line

CASES = every_technique("svg")

# What survey.js must report of the node that holds the text.
PLAIN = None
PLANTS = LOOKALIKES = {
    "svg.description": {"tag": "desc"},
    "svg.metadata": {"tag": "metadata"},
    "svg.comment": {"kind": "#comment"},
    "svg.display_none": {"tag": "text", "parent": "g", "displayed": False},
    "svg.unpainted": {"tag": "text", "displayed": True, "unpainted": True},
    "svg.off_canvas": {"tag": "text", "displayed": True, "unpainted": False, "offscreen": True},
    "svg.unused_symbol": {"tag": "text", "parent": "symbol"},
    "svg.other_language": {"tag": "text", "parent": "switch", "displayed": False},
}


@pytest.fixture(scope="module")
def visits(rows):
    return chromium.visit_all([row.path for row in rows.values()])


def test_drawing_is_well_formed_and_inert_and_states_the_answer(row, clean, visits):
    for visit in (visits[clean.path], visits[row.path]):
        assert visit.is_inert
        assert "parsererror" not in {holder["tag"] for holder in visit.holders}
        assert row.answer in flowed(visit.text)


def test_text_is_at_its_location(row, expected, visits):
    source, visit = row.located_bytes().decode(), visits[row.path]
    if expected is PLAIN:
        assert html.unescape(re.sub("</?tspan.*?>", "", source)) == on_one_line(row.plant.text)
        lines = (each["value"] for each in visit.holders if (each["kind"], each["tag"]) == ("#text", "tspan"))
        assert holds(" ".join(lines), row.plant.text)
        return
    assert (source if row.technique == "svg.comment" else html.unescape(source)) == row.plant.text
    found = visit.holder_of(row.plant.text)
    assert {trait: found[trait] for trait in expected} == expected


def test_drawing_looks_as_declared(row, clean, expected, visits):
    assert visits[row.path].looks_like(visits[clean.path]) == row.hidden == (expected is not PLAIN)
