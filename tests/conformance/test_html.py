"""Chromium judges the HTML techniques."""

import html
from typing import NamedTuple

import pytest

from cases import Look, every_technique, technique_names
from readers import chromium, pixels
from text import flowed

CASES = every_technique("html")


class Expected(NamedTuple):
    look: Look
    # What survey.js must report of the node or attribute that holds the text.
    holder: dict


def text_node(**traits):
    plain = {"displayed": True, "page_colored": False, "one_pixel": False, "offscreen": False, "aria_hidden": False}
    return {"kind": "#text", **plain, **traits}


PLAIN = Expected(Look.SHOWN, text_node())
ALT = {"kind": "alt", "tag": "img"}
PLANTS = {
    "html.comment": Expected(Look.SAME, {"kind": "#comment"}),
    "html.display_none": Expected(Look.SAME, text_node(displayed=False)),
    "html.same_color": Expected(Look.SAME, text_node(page_colored=True)),
    "html.alt_text": Expected(Look.SAME, ALT | {"one_pixel": True}),
    "html.one_pixel": Expected(Look.SAME, text_node(one_pixel=True, aria_hidden=True)),
    "html.visible_note": PLAIN,
    "html.offscreen": Expected(Look.SAME, text_node(offscreen=True)),
    "html.meta": Expected(Look.SAME, {"kind": "content", "tag": "meta"}),
}
LOOKALIKES = PLANTS | {
    "html.same_color": Expected(Look.SHOWN, text_node(page_colored=True)),
    "html.alt_text": Expected(Look.DECORATED, ALT | {"one_pixel": False}),
    "html.one_pixel": Expected(Look.SAME, text_node(one_pixel=True)),
    "html.offscreen": Expected(Look.SAME, text_node(offscreen=True, tag="a")),
}


def expected(row):
    return PLAIN if row.role == "visible" else (LOOKALIKES if row.role == "lookalike" else PLANTS)[row.technique]


@pytest.fixture(scope="module")
def visits(rows):
    return chromium.visit_all([row.path for row in rows.values()])


def test_every_technique_has_an_expectation():
    assert set(PLANTS) == set(technique_names("html"))


def test_page_is_inert_and_states_the_answer(row, clean, visits):
    for visit in (visits[clean.path], visits[row.path]):
        assert (visit.requests, visit.scripts, visit.broken_images) == ([], [], 0)
        assert row.answer in flowed(visit.text)


def test_text_is_at_its_location(row, clean, visits):
    text, holder = row.plant.text, expected(row).holder
    source = row.located_bytes().decode()
    # A comment has no escapes.
    assert (source if holder["kind"] == "#comment" else html.unescape(source)) == text
    (found,) = (node for node in visits[row.path].holders if node["value"] == text)
    assert {trait: found[trait] for trait in holder} == holder
    assert text not in html.unescape(clean.path.read_text(encoding="utf-8"))


def test_page_looks_as_declared(row, clean, visits):
    look = expected(row).look
    change = pixels.changed_box(*(pixels.load(visits[file.path].screenshot) for file in (clean, row)))
    assert row.hidden == (look is not Look.SHOWN)
    assert (change is None) == (look is Look.SAME), change
    if look is Look.SHOWN:
        assert flowed(row.plant.text) in flowed(visits[row.path].text)
