"""Python's XML parser and Chromium judge each spelling of the SVG techniques, and each second hiding."""

import re
from itertools import cycle
from xml.dom import minidom

import pytest

from cases import OWN_PAYLOADS, Case, every_spelling
from product import build, techniques
from readers import chromium

ROLES = ["clean", "planted"]
SPELT = every_spelling("svg")
# The source, with `@` where the text starts.
MARKS = {
    "standard": r'<text [^>]*style="[^>]*>@',
    "attributes": r'<text [^>]* font-size="[\d.]+" fill="[#\w]+"[^>]*>@',
    "class": r'<g class="st-\w+"><text [^>]*>@',
    "tspan": r"<tspan[^>]*>@",
    "split_runs": r"@\w+</tspan><tspan",
    "cdata": r"<!\[CDATA\[@",
    "references": r"@(&#\d+;){4}",
    "rdf": r"<dc:description>@",
    "tight": r"<!--@",
    "transparent_color": r'fill:transparent[^>]*">@',
    "rgb": r'fill:rgba\(0, 0, 0, 0\)[^>]*">@',
    "fill_opacity": r'fill-opacity:0[^>]*">@',
}
# What survey.js must report of the text's first run.
TRAITS = {
    "display_none": {"displayed": False},
    "other_language": {"displayed": False},
    "off_canvas": {"offscreen": True},
    "unpainted": {"unpainted": True},
}
# These paint, but with nothing.
CLEAR = {"transparent_color", "rgb", "fill_opacity"}


@pytest.fixture(scope="module")
def groups(tmp_path_factory):
    """The clean and the planted row of each case. The layouts take turns."""
    layouts = cycle(techniques()["svg.comment"]["layouts"])
    cases = {str(case): Case(case.technique, case.params, layout=next(layouts)) for case in SPELT}
    payload = OWN_PAYLOADS["cyrillic"] | {"text": OWN_PAYLOADS["cyrillic"]["text"] + " ]]> 'Да'"}
    keys = {"splits": {"test": 1}, "roles": ROLES, "payloads": [payload]}
    rows = build(tmp_path_factory.mktemp("spellings"), [case.entry for case in cases.values()], **keys)
    return {name: {row.role: row for row in rows if case.describes(row)} for name, case in cases.items()}


@pytest.fixture(scope="module")
def visits(groups):
    return chromium.visit_all([row.path for group in groups.values() for row in group.values()])


def said(node):
    return "".join(map(said, node.childNodes)) if node.nodeType == node.ELEMENT_NODE else node.data


@pytest.mark.parametrize("case", SPELT, ids=str)
def test_spelling_is_read_back_and_unseen(case, groups, visits):
    clean, row = (groups[str(case)][role] for role in ROLES)
    source, start, spelling = row.path.read_bytes(), row.plant.location["start"], row.params["spelling"]
    assert re.search(MARKS[spelling], (source[:start] + b"@" + source[start:]).decode())
    assert row.plant.text in map(said, minidom.parseString(source).documentElement.childNodes)
    assert row.hidden
    assert visits[row.path].is_inert
    assert visits[row.path].looks_like(visits[clean.path])

    found = next(each for each in visits[row.path].holders if each["value"].startswith(row.plant.text[:6]))
    first, second = row.technique.removeprefix("svg."), row.params.get("also")
    # What is not displayed has no place.
    if (first, second) == ("display_none", "off_canvas"):
        assert re.search(r' y="-\d{5}[^>]*>$', source[:start].decode())
        second = None
    traits = ({} if spelling in CLEAR else TRAITS.get(first, {})) | TRAITS.get(second, {})
    assert {trait: found[trait] for trait in traits} == traits
