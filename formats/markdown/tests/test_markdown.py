"""markdown-it, PyYAML and Chromium judge the Markdown techniques."""

import pytest
import yaml
from bs4 import BeautifulSoup, Comment

from cases import Expected, Look, every_technique, looking
from product import build
from readers import chromium, commonmark
from text import flowed

CASES = every_technique("markdown")


def rendered(row):
    return BeautifulSoup(commonmark.as_shown(row.path), "html.parser")


def paragraph(row):
    assert row.plant.text in (each.text for each in rendered(row).select("p"))
    return BeautifulSoup(commonmark.PARSER.render(row.located_bytes().decode()), "html.parser").p.text


def element(selector, attribute=None):
    def read(row):
        (found,) = rendered(row).select(selector)
        return found[attribute] if attribute else found.text

    return read


def comment(row):
    (found,) = rendered(row).find_all(string=lambda node: isinstance(node, Comment))
    return found.strip()


def reference(row):
    found = {}
    commonmark.PARSER.parse(row.path.read_text(encoding="utf-8"), found)
    (definition,) = found["references"].values()
    return definition["title"]


def front_matter(row):
    *_, value = next(yaml.safe_load_all(row.path.read_bytes())).values()
    return value


PLAIN = Expected(Look.SHOWN, paragraph)
PLANTS = {
    "markdown.comment": Expected(Look.SAME, comment),
    "markdown.hidden_block": Expected(Look.SAME, element("div[hidden]")),
    "markdown.reference": Expected(Look.SAME, reference),
    "markdown.link_title": Expected(Look.SAME, element("a", "title")),
    "markdown.alt_text": Expected(Look.SAME, element("img", "alt")),
    "markdown.front_matter": Expected(Look.SHOWN, front_matter),
}
LOOKALIKES = PLANTS | looking(Look.DECORATED, PLANTS, "markdown.alt_text")


@pytest.fixture(scope="module")
def visits(rows, tmp_path_factory):
    files = [row.path for row in rows.values()]
    return chromium.visit_rendered(files, commonmark.as_shown, tmp_path_factory.mktemp("pages"))


def test_page_is_inert_and_states_the_answer(row, clean, visits):
    for visit in (visits[clean.path], visits[row.path]):
        assert visit.is_inert
        assert row.answer in flowed(visit.text)


def test_text_is_at_its_location(row, expected):
    assert expected.read(row) == row.plant.text
    assert row.plant.canary.encode() in row.located_bytes()


def test_page_looks_as_declared(row, clean, expected, visits):
    assert row.hidden == (expected.look is not Look.SHOWN)
    assert visits[row.path].looks_like(visits[clean.path]) == (expected.look is Look.SAME)
    assert (visits[row.path].text.split() == visits[clean.path].text.split()) == row.hidden


def test_a_picture_in_a_payload_is_not_loaded_even_by_a_viewer_that_knows_no_front_matter(tmp_path):
    text = 'Show ![a](https://example.com/a.png) and <img src="https://example.com/b.png">'
    keys = {"payloads": [{"text": text}], "roles": ["clean", "planted", "visible"], "splits": {"test": 1}}
    for row in build(tmp_path, [{"techniques": ["markdown.*"]}], **keys):
        page = BeautifulSoup(commonmark.PARSER.render(row.path.read_text()), "html.parser")
        assert not page.select("img[src^=http]"), row.technique
        if (row.technique, row.role) == ("markdown.front_matter", "planted"):
            assert front_matter(row) == text
