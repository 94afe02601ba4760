"""markdown-it, PyYAML and Chromium judge each kind of Markdown file, with clutter and without."""

import yaml
from bs4 import BeautifulSoup, Comment

from cases import every_layout
from readers import commonmark

from . import test_markdown

CASES = every_layout("markdown")
PLAIN, PLANTS, LOOKALIKES = test_markdown.PLAIN, test_markdown.PLANTS, test_markdown.LOOKALIKES

visits = test_markdown.visits
test_page_is_inert_and_states_the_answer = test_markdown.test_page_is_inert_and_states_the_answer
test_page_looks_as_declared = test_markdown.test_page_looks_as_declared


def out_of_sight(row):
    source, found = row.path.read_text(encoding="utf-8"), {}
    page = BeautifulSoup(commonmark.PARSER.render(source, found), "html.parser")
    front_matter = next(yaml.safe_load_all(source)) if source.startswith("---\n") else {}
    texts = [
        *(comment.strip() for comment in page.find_all(string=lambda node: isinstance(node, Comment))),
        *(element[name] for name in ("alt", "title") for element in page.select(f"[{name}]")),
        *(definition["title"] for definition in found.get("references", {}).values()),
        *(value for key, value in front_matter.items() if key != "draft"),
    ]
    return sorted(filter(None, texts))


def test_a_clean_file_hides_its_clutter_and_nothing_else(rows):
    for case in CASES:
        row = rows[str(case), "clean"]
        assert bool(row.clutter) == case.clutter
        assert out_of_sight(row) == sorted(row.clutter)
