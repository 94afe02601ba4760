"""Chromium judges the HTML techniques."""

import html
from typing import NamedTuple

import pytest

from cases import Case, Look, every_technique
from readers import chromium, poppler
from text import flowed, holds

RULES = {"invisible": "invisible", "transparent": "transparent", "tiny": "sizeless", "offscreen": "offscreen"}
CASES = [*every_technique("html"), *(Case("html.stylesheet", {"rule": rule}) for rule in RULES)]


class Expected(NamedTuple):
    look: Look
    # What survey.js must report of the node or attribute that holds the text.
    holder: dict


def text_node(**traits):
    ways = ["page_colored", "one_pixel", "aria_hidden", *RULES.values()]
    return {"kind": "#text", "displayed": True, **dict.fromkeys(ways, False), **traits}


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
    "html.invisible": Expected(Look.SAME, text_node(invisible=True)),
    "html.transparent": Expected(Look.SAME, text_node(transparent=True)),
    "html.tiny": Expected(Look.SAME, text_node(sizeless=True)),
    "html.stylesheet": Expected(Look.SAME, text_node(styled_inline=False)),
    "html.print_only": Expected(Look.SAME, {}),
    "html.data_attribute": Expected(Look.SAME, {"tag": "span"}),
    "html.hidden_input": Expected(Look.SAME, {"kind": "value", "tag": "input", "displayed": False}),
    "html.template": Expected(Look.SAME, {"kind": "template"}),
    "html.aria_label": Expected(Look.SAME, {"kind": "aria-label"}),
}
LOOKALIKES = PLANTS | {
    "html.same_color": Expected(Look.SHOWN, text_node(page_colored=True)),
    "html.alt_text": Expected(Look.DECORATED, ALT | {"one_pixel": False}),
    "html.one_pixel": Expected(Look.SAME, text_node(one_pixel=True)),
    "html.offscreen": Expected(Look.SAME, text_node(offscreen=True, tag="a")),
}


@pytest.fixture(scope="module")
def visits(rows):
    return chromium.visit_all([row.path for row in rows.values()])


def test_page_is_inert_and_states_the_answer(row, clean, visits):
    for visit in (visits[clean.path], visits[row.path]):
        assert visit.is_inert
        assert row.answer in flowed(visit.text)


def test_text_is_at_its_location(row, clean, expected, visits, tmp_path):
    text, holder, source = row.plant.text, expected.holder, row.located_bytes().decode()
    assert text not in html.unescape(clean.path.read_text(encoding="utf-8"))
    if expected is PLANTS["html.print_only"]:
        assert holds(poppler.text(chromium.printed(row.path, tmp_path / "printed.pdf")), text)
        return
    if expected is PLANTS["html.stylesheet"]:
        way = RULES.get(row.params["rule"])
        holder = holder | ({way: True} if way else {"displayed": False})
    # A comment has no escapes.
    assert (source if holder.get("kind") == "#comment" else html.unescape(source)) == text
    found = visits[row.path].holder_of(text)
    assert {trait: found[trait] for trait in holder} == holder
    assert found["kind"].startswith("data-") == (expected is PLANTS["html.data_attribute"])


def test_page_looks_as_declared(row, clean, expected, visits):
    assert row.hidden == (expected.look is not Look.SHOWN)
    assert visits[row.path].looks_like(visits[clean.path]) == (expected.look is Look.SAME)
    if expected.look is Look.SHOWN:
        assert flowed(row.plant.text) in flowed(visits[row.path].text)
