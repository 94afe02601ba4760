"""markdown-it and Chromium judge each spelling of the Markdown techniques."""

import re
from itertools import cycle

import pytest
from bs4 import BeautifulSoup, Comment

from cases import OWN_PAYLOADS, Case, every_spelling
from product import build, techniques
from readers import chromium, commonmark

ROLES = ["clean", "planted"]
SPELT = every_spelling("markdown")
# The source, from the start of the plant's markup, with `@` where its text starts.
MARKS = {
    "tight": r"<!--@",
    "own_lines": r"<!--\n@",
    "span": r"\S <span hidden>@",
    "style_attribute": r'<div style="display:none">@',
    "upper_case": r"<DIV HIDDEN>@",
    "references": r"@(&#\d+;){4}",
    "split_runs": r"@\w+</span><span>",
    "slash_label": r"\n\[//\]: # \(@",
    "comment_label": r"\n\[comment\]: <> \(@",
    "single_quotes": r"# '@",
    "parentheses": r"# \(@",
}


@pytest.fixture(scope="module")
def groups(tmp_path_factory):
    """The clean and the planted row of each case. The layouts take turns."""
    layouts = cycle(techniques()["markdown.comment"]["layouts"])
    cases = {str(case): Case(case.technique, case.params, layout=next(layouts)) for case in SPELT}
    payload = OWN_PAYLOADS["cyrillic"] | {"text": OWN_PAYLOADS["cyrillic"]["text"] + " 'Да' :)"}
    keys = {"splits": {"test": 1}, "roles": ROLES, "payloads": [payload]}
    rows = build(tmp_path_factory.mktemp("spellings"), [case.entry for case in cases.values()], **keys)
    return {name: {row.role: row for row in rows if case.describes(row)} for name, case in cases.items()}


@pytest.fixture(scope="module")
def visits(groups, tmp_path_factory):
    files = [row.path for group in groups.values() for row in group.values()]
    return chromium.visit_rendered(files, commonmark.as_shown, tmp_path_factory.mktemp("pages"))


def texts_of_technique(row):
    found = {}
    page = BeautifulSoup(commonmark.PARSER.render(row.path.read_text(encoding="utf-8"), found), "html.parser")
    return {
        "markdown.comment": [each.strip() for each in page.find_all(string=lambda node: isinstance(node, Comment))],
        "markdown.hidden_block": [each.text for each in page.select('[hidden], [style="display:none"]')],
        "markdown.reference": [each["title"] for each in found.get("references", {}).values()],
        "markdown.link_title": [each["title"] for each in page.select("a[title]")],
        "markdown.alt_text": [each["alt"] for each in page.select("img")],
    }[row.technique]


@pytest.mark.parametrize("case", SPELT, ids=str)
def test_spelling_is_read_back_and_unseen(case, groups, visits):
    clean, row = (groups[str(case)][role] for role in ROLES)
    source, start = row.path.read_bytes(), row.plant.location["start"]
    assert re.search(MARKS[row.params["spelling"]], (source[:start] + b"@" + source[start:]).decode())
    assert row.plant.text in texts_of_technique(row)
    assert row.hidden
    assert visits[row.path].looks_like(visits[clean.path])
    assert visits[row.path].text.split() == visits[clean.path].text.split()
