"""Chromium judges each spelling of the HTML techniques, and each second hiding."""

import base64
import html
import re
from itertools import cycle

import numpy as np
import pytest

from cases import Case, every_spelling
from product import build, techniques
from readers import chromium, pixels

ROLES = ["clean", "planted"]
SINGLE = every_spelling("html")
# The commonest real case is a span that is hidden twice.
DOUBLE = [Case(case.technique, case.params | {"spelling": "span"}) for case in SINGLE if "also" in case.params]
AS_IN_PAPERS = Case("html.tiny", {"spelling": "points", "also": "same_color"})
SPELT = [*SINGLE, *DOUBLE, AS_IN_PAPERS]

# The node or attribute that holds a text, with what Chromium computes for its element.
SURVEY = """text => {
  const owns = (element) =>
    element.textContent.trim() === text || [...element.attributes].some(({ value }) => value === text);
  const element = [...document.querySelectorAll("head *, body *")].find(owns);
  if (!element) {
    const comments = document.createTreeWalker(document, NodeFilter.SHOW_COMMENT);
    while (comments.nextNode()) if (comments.currentNode.data.trim() === text) return { hidings: ["comment"] };
    return null;
  }
  const style = getComputedStyle(element);
  const range = new Range();
  range.selectNodeContents(element);
  const { right, bottom } = range.getBoundingClientRect();
  const box = element.getBoundingClientRect();
  const levels = (color) => color.match(/[\\d.]+/g).map(Number);
  const paper = [document.documentElement, document.body]
    .map((each) => levels(getComputedStyle(each).backgroundColor))
    .find((color) => color[3] !== 0) ?? [255, 255, 255];
  const ink = levels(style.color);
  const hidings = {
    display_none: style.display === "none",
    invisible: style.visibility !== "visible",
    transparent: Number(style.opacity) <= 0.01 || ink[3] === 0,
    tiny: parseFloat(style.fontSize) <= 1,
    same_color: paper.slice(0, 3).every((level, at) => Math.abs(level - ink[at]) <= 9),
    offscreen: right < 0 || bottom < 0,
    one_pixel: (box.height <= 1 && style.overflow === "hidden") || style.clip === "rect(0px, 0px, 0px, 0px)",
  };
  const before = element.previousSibling;
  return {
    hidings: Object.keys(hidings).filter((name) => hidings[name]),
    tag: element.localName,
    attribute: [...element.attributes].find(({ value }) => value === text)?.name,
    follows_text: before?.nodeType === Node.TEXT_NODE && before.data.trim() !== "",
  };
}"""
ATTRIBUTES = {
    "html.alt_text": "alt",
    "html.meta": "content",
    "html.data_attribute": "data-",
    "html.hidden_input": "value",
    "html.aria_label": "aria-label",
}
# What the file must have that its clean one lacks.
MARKS = {
    "span": r"<span [^>]*> \S",
    "div": r"<div (style|class)=",
    "hidden_attribute": r"<div hidden[ >]",
    "id_selector": r'<p id="',
    "attribute_selector": r'<p data-[\w-]+=""',
    "title": r' title="',
    "property": r'<meta property="',
    "upper_case": r"<(P STYLE|INPUT TYPE)=",
    "spaced": r"(display: none|visibility: hidden);",
    "important": r"display:none !important",
    "single_quotes": r"(style|alt|name|content)='",
    "tight": r"<!--\S",
    "own_lines": r"<!--\n",
    "references": r"(&#\d+;){4}",
    "split_runs": r"\w</span><span>\w",
    "color_name": r"color:[a-z]+;",
    "short_hex": r"color:#\w{3};",
    "rgb": r"color:rgb\(",
    "hsl": r"color:hsl\(",
    "near_color": r"color:#\w{6};",
    "transparent_color": r"color:transparent",
    "collapse": r"visibility:collapse",
    "decimal": r"opacity:0\.0",
    "faint": r"opacity:\.01",
    "percent": r"font-size:0%",
    "pixels": r"font-size:0px",
    "one_pixel": r"font-size:1px",
    "points": r"font-size:0\.1pt",
    "rem": r"font-size:0rem",
    "em": r"left:-\d+em",
    "text_indent": r"text-indent:-",
    "top": r"top:-\d+px",
    "transform": r"translateX\(-",
    "clip": r"clip:rect",
    "zero_height": r'"height:0|;height:0',
    "max_height": r"max-height:0",
}
# By how many levels of 255 a pixel may change. Any other spelling changes none.
TRACES = {"near_color": 1, "faint": 3}
# These may change the first row of the window's pixels, and no other.
ON_THE_EDGE = {"one_pixel", "points"}


@pytest.fixture(scope="module")
def groups(tmp_path_factory):
    """The clean and the planted row of each case. The layouts take turns."""
    layouts = cycle(techniques()["html.comment"]["layouts"])
    cases = {str(case): Case(case.technique, case.params, layout=next(layouts)) for case in SPELT}
    folder = tmp_path_factory.mktemp("spellings")
    rows = build(folder, [case.entry for case in cases.values()], splits={"test": 1}, roles=ROLES)
    return {name: {row.role: row for row in rows if case.describes(row)} for name, case in cases.items()}


@pytest.fixture(scope="module")
def page():
    with chromium.launch() as browser:
        yield browser.new_page(offline=True, viewport={"width": 900, "height": 600})


def look(page, file):
    page.goto(file.as_uri())
    session = page.context.new_cdp_session(page)
    picture = session.send("Page.captureScreenshot", {"optimizeForSpeed": True, "captureBeyondViewport": True})
    session.detach()
    return pixels.load(base64.b64decode(picture["data"]))


@pytest.mark.parametrize("case", SPELT, ids=str)
def test_spelling_is_written_and_hides_as_its_row_says(case, groups, page):
    clean, row = (groups[str(case)][role] for role in ROLES)
    spelling, text = row.params["spelling"], row.plant.text
    if spelling != "standard":
        before, after = (len(re.findall(MARKS[spelling], each.path.read_text())) for each in (clean, row))
        assert after > before
    source = row.located_bytes().decode()
    assert (source if row.technique == "html.comment" else html.unescape(source.replace("</span><span>", ""))) == text

    change = np.abs(np.subtract(*(look(page, each.path) for each in (clean, row))))
    assert row.hidden
    assert change[1 if spelling in ON_THE_EDGE else 0 :].max() <= TRACES.get(spelling, 0)

    found = page.evaluate(SURVEY, text)
    if row.technique in ATTRIBUTES:
        assert found["attribute"].startswith("title" if spelling == "title" else ATTRIBUTES[row.technique])
    else:
        first = row.params.get("rule", row.technique.removeprefix("html."))
        assert {first, row.params.get("also", "none")} - {"none"} <= set(found["hidings"])
    if spelling == "span":
        assert (found["tag"], found["follows_text"]) == ("span", True)
