"""markdown-it and Chromium judge plants in Markdown whose raw HTML styles or encloses them."""

import re
from dataclasses import replace
from random import Random

import pytest
import yaml

import awkward_pages
from differential import compare
from own_files import plant_in
from readers import chromium, commonmark
from readers.sight import Scene, Window

SCENES = [Scene(900, 700, "light", 0), Scene(420, 700, "dark", 60)]
FRONT_MATTER = re.compile(r"\A---\n(.*?\n)---\n", re.DOTALL)
BLOCKS = [
    "Tea is at four.",
    "Bring **a cup** and [a spoon](#spoon 'Small').",
    "# Notes",
    "- milk\n- sugar",
    "> It is hot.",
    "| Tea | Price |\n|---|---|\n| Green | 2 |",
    "```html\n<div hidden>\n\n```",
    "A lone ` and a <!-- stay open.",
    "$$\nx\n\ny\n$$",
    'Some <span style="display:none">quiet</span> words.',
    "<!-- A note\n\nin two parts. -->",
]
ENCLOSURES = [
    ("<details><summary>More</summary>", "</details>"),
    ("<details open>", "</details>"),
    ("<div hidden>", "</div>"),
    ('<div align="center">', "</div>"),
    ('<div style="background:#111">', "</div>"),
    ('<div style="height:0;overflow:hidden">', "</div>"),
    ("<table><tr><td>", "</td></tr></table>"),
    ("<div><textarea>", "</textarea></div>"),
    ("<div><!--", "<div>--></div>"),
    ("<template>", "</template>"),
    ("~~~", "~~~"),
]
SHEETS = [
    "<style>div{display:block}</style>",
    "<style>a::after{content:attr(title)}</style>",
    "<style>img{width:40px;border:1px solid}</style>",
    "<style scoped>.dataframe th{text-align:right} a{color:teal}</style>",
    '<link rel="stylesheet" href="theme.css">',
]
# A sheet that is not in the file.
THEME = "body{background:#111}p{color:#111}div{display:block!important}a::after{content:attr(title)}"


def draw(rng: Random) -> bytes:
    blocks = ["The kettle is on.", *rng.sample(BLOCKS, rng.randint(0, 4))]
    rng.shuffle(blocks)
    for opening, closing in rng.sample(ENCLOSURES, rng.randint(0, 2)):
        start = rng.randrange(len(blocks))
        # Some files never close what they open.
        if rng.random() < 0.7:
            blocks.insert(rng.randint(start + 1, len(blocks)), closing)
        blocks.insert(start, opening)
    if rng.random() < 0.6:
        sheet = f"<style>{awkward_pages.sheet(rng, subjects=('p', 'div'))}</style>"
        blocks.insert(rng.choice([0, len(blocks)]), rng.choice([sheet, rng.choice(SHEETS)]))
    text = rng.choice(["", "", "---\ntitle: Tea\nsummary: |\n  Hot.\n---\n"]) + "\n\n".join(blocks)
    text += rng.choice(["", "\n"])
    return text.replace("\n", rng.choice(["\n", "\r\n"])).encode(rng.choice(["utf-8", "utf-8-sig"]))


def parts(row):
    """The values of the front matter, and the page that a site generator makes of the rest."""
    text = row.path.read_text(encoding="utf-8-sig")
    front = FRONT_MATTER.match(text)
    values = list(yaml.safe_load(front[1]).values()) if front else []
    return values, "<!doctype html><body>" + commonmark.PARSER.render(FRONT_MATTER.sub("", text))


def judge(rows, scratch):
    (scratch / "theme.css").write_text(THEME)
    files = {row.id: scratch / f"{row.id}.html" for row in rows}
    for row in rows:
        files[row.id].write_text(parts(row)[1], encoding="utf-8-sig")
    cleans = {row.group: row for row in rows if row.role == "clean"}
    in_page = []
    for row in (row for row in rows if row.role != "clean"):
        (values, page), (clean_values, clean_page) = parts(row), parts(cleans[row.group])
        if row.technique != "markdown.front_matter" or row.role == "visible":
            in_page.append(row)
        elif (values, page) != ([*clean_values, row.plant.text], clean_page):
            yield row, "the front matter does not just gain the text"
    with chromium.launch() as browser:
        for scene in SCENES:
            window = Window(browser, scene)
            looks = {group: window.look(files[clean.id]) for group, clean in cleans.items()}
            for row in in_page:
                # The lookalike of a description is a badge, which shows although its text does not.
                if (row.technique, row.role) == ("markdown.alt_text", "lookalike"):
                    is_spelt = window.wrong_label(looks[row.group], files[row.id], row.plant.text, hidden=False) is None
                    reason = is_spelt and "the description shows"
                else:
                    reason = window.wrong_label(looks[row.group], files[row.id], row.plant.text, row.hidden)
                if reason:
                    yield row, f"{reason} in {scene}"


@pytest.mark.parametrize("cases", [30, pytest.param(300, marks=pytest.mark.slow)])
def test_labels_hold_in_awkward_markdown(cases, tmp_path):
    compare("markdown", "md", draw, judge, cases, tmp_path).check(most_refused=0.2)


def test_the_judge_finds_wrong_labels(tmp_path):
    (tmp_path / "plain.md").write_text("Tea is at four.\n")
    rows = plant_in(tmp_path / "plain.md", ["markdown.hidden_block"], ["clean", "planted", "visible"])
    assert list(judge(rows, tmp_path)) == []
    restyled = [replace(row, path=tmp_path / f"{row.role}.md") for row in rows]
    for old, new in zip(rows, restyled, strict=True):
        new.path.write_text("<style>div{display:block}p+p{color:#fff}</style>\n\n" + old.path.read_text())
    assert {row.role for row, _ in judge(restyled, tmp_path)} == {"planted", "visible"}
