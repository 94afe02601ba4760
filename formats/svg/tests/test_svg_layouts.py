"""Chromium judges the layouts of drawings, and their clutter."""

from itertools import combinations

import pytest

from cases import every_layout
from readers import chromium
from text import flowed, holds

CASES = every_layout("svg")

# The box of each line of text, and of the whole drawing.
LINES = """() => {
  const box = (element) => {
    const { left, top, right, bottom, height } = element.getBoundingClientRect();
    // A line's box reaches well above and below its letters.
    return [left, top + height / 4, right, bottom - height / 4];
  };
  const lines = [...document.querySelectorAll("text, tspan")].filter((element) => !element.children.length);
  const { width, height } = document.documentElement.viewBox.baseVal;
  return [lines.map((line) => [line.textContent, box(line)]), width, height];
}"""


@pytest.fixture(scope="module")
def visits(rows):
    return chromium.visit_all([row.path for row in rows.values()])


def unseen_texts(visit):
    texts = (holder for holder in visit.holders if holder["kind"] in ("#text", "#comment") and holder["value"])
    return {holder["value"] for holder in texts if holder["tag"] not in ("text", "tspan", "style")}


def test_drawing_is_inert_and_states_the_answer_and_looks_as_declared(row, clean, visits):
    visit = visits[row.path]
    assert visit.is_inert
    assert "parsererror" not in {holder["tag"] for holder in visit.holders}
    assert row.answer in flowed(visit.text)
    assert holds(" ".join(holder["value"] for holder in visit.holders if holder["kind"][0] == "#"), row.plant.text)
    assert visit.looks_like(visits[clean.path]) == row.hidden


@pytest.mark.parametrize("case", [case for case in CASES if case.layout != "letter"], ids=str)
def test_clean_drawing_hides_its_clutter_and_no_more(rows, visits, case):
    clean = rows[str(case), "clean"]
    # The browser's survey starts at the root.
    prolog = clean.path.read_text().partition("<svg")[0]
    assert unseen_texts(visits[clean.path]) == {text for text in clean.clutter if f"<!-- {text} -->" not in prolog}


def test_no_line_leaves_the_drawing_or_runs_into_another(rows):
    with chromium.launch() as browser:
        page = browser.new_page(offline=True)
        for case in CASES:
            page.goto(rows[str(case), "visible"].path.as_uri())
            lines, width, height = page.evaluate(LINES)
            assert len(lines) > 20
            for text, (left, top, right, bottom) in lines:
                assert 0 <= left < right <= width, (case, text)
                assert 0 <= top < bottom <= height, (case, text)
            for (text, a), (other, b) in combinations(lines, 2):
                assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (case, text, other)
