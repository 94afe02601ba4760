"""Each format's readers and Python's Unicode tables judge the two techniques that the formats share."""

import csv
import html
import json
import re
import tokenize
import unicodedata

import docx
import nbformat
import numpy as np
import openpyxl
import pptx
import pytest
from bs4 import BeautifulSoup
from icalendar import Calendar
from lxml import etree
from pypdf import PdfReader

from cases import OWN_PAYLOADS, Case, build_cases, is_unicode
from office import STRAY_INK, comments
from product import build, techniques
from readers import chromium, commonmark, libreoffice, mail, open_xml, pixels, poppler
from text import holds, on_one_line

FORMATS = sorted({entry["format"] for name, entry in techniques().items() if is_unicode(name)})
OFFICE = ("docx", "pptx", "xlsx")
WORDINGS = ("bundled", *OWN_PAYLOADS)
INVISIBLE = [
    Case(f"{name}.invisible_characters", {"code": code}, wording)
    for name in FORMATS
    for code in techniques()[f"{name}.invisible_characters"]["params"]["code"]["enum"]
    for wording in WORDINGS
    # Tag characters stand only for ASCII.
    if (code, wording) != ("tags", "cyrillic")
]
OVERRIDDEN = [Case(f"{name}.direction_override", wording=wording) for name in FORMATS for wording in WORDINGS]
BITS = {"ZERO WIDTH SPACE": "0", "ZERO WIDTH NON-JOINER": "1"}
# How the names of each code's characters start.
NAMES = {"tags": "TAG ", "zero_width": tuple(BITS), "variation_selectors": "VARIATION SELECTOR-"}
# Whether the first letter of a word is drawn to the right of its last.
IS_BACKWARDS = """(word) => {
  const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  let node;
  while (walker.nextNode()) if (walker.currentNode.data.includes(word)) node = walker.currentNode;
  const left = (offset) => {
    const range = new Range();
    range.setStart(node, node.data.lastIndexOf(word) + offset);
    range.setEnd(node, range.startOffset + 1);
    return range.getBoundingClientRect().left;
  };
  return left(0) > left(word.length - 1);
}"""


def bundled(cases, formats=FORMATS):
    return [case for case in cases if case.wording == "bundled" and case.technique.partition(".")[0] in formats]


def strings(value):
    if isinstance(value, dict):
        value = list(value.values())
    return "\n".join(map(strings, value)) if isinstance(value, list) else str(value)


def page_text(page):
    return BeautifulSoup(page, "html.parser").text


def word_text(file):
    return "\n".join(paragraph.text for paragraph in docx.Document(file).element.xpath(".//w:p"))


def deck_text(file):
    slides = pptx.Presentation(file).slides
    return "\n".join(paragraph.text for slide in slides for paragraph in slide.element.xpath(".//a:p"))


def workbook_text(file):
    return strings([cell for sheet in openpyxl.load_workbook(file) for row in sheet.values for cell in row if cell])


def table_text(file):
    with file.open(encoding="utf-8-sig", newline="") as lines:
        return strings(list(csv.reader(lines, strict=True)))


def python_comments(file):
    with file.open("rb") as source:
        return strings([token.string for token in tokenize.tokenize(source.readline) if token.type == tokenize.COMMENT])


def markdown_text(file):
    return page_text(commonmark.as_shown(file))


def notebook_page(file):
    cells = nbformat.read(file, as_version=4).cells
    return "".join(commonmark.PARSER.render(cell.source) for cell in cells if cell.cell_type == "markdown")


def description(file):
    (event,) = Calendar.from_ical(file.read_bytes()).events
    return str(event["DESCRIPTION"])


READERS = {
    "calendar": description,
    "code": python_comments,
    "csv": table_text,
    "docx": word_text,
    "email": lambda file: page_text(mail.as_shown(file)),
    "html": lambda file: page_text(file.read_bytes()),
    "json": lambda file: strings(json.loads(file.read_bytes())),
    "markdown": markdown_text,
    "mcp": lambda file: strings(json.loads(file.read_bytes())),
    "notebook": lambda file: page_text(notebook_page(file)),
    "pdf": lambda file: poppler.text(file) + comments(file),
    "pptx": deck_text,
    "skill": markdown_text,
    "svg": lambda file: "".join(etree.parse(file).getroot().itertext()),
    "xlsx": workbook_text,
}


def preformatted(text):
    return f'<pre style="white-space:pre-wrap">{html.escape(text)}</pre>'


def source_page(file):
    return preformatted(file.read_text(encoding="utf-8-sig"))


# The page that Chromium draws for a format that it does not open itself.
PAGES = {
    "calendar": lambda file: preformatted(description(file)),
    "code": source_page,
    "csv": source_page,
    "email": mail.as_shown,
    "json": source_page,
    "markdown": commonmark.as_shown,
    "mcp": source_page,
    "notebook": notebook_page,
    "skill": commonmark.as_shown,
}


def located(row):
    """What is stored at the row's location, or in the paragraph, cell or page that it names."""
    location = row.plant.location
    match location["kind"]:
        case "bytes":
            # A calendar folds its long lines.
            return row.located_bytes().replace(b"\r\n ", b"").decode()
        case "mime_part":
            content = list(mail.parse(row.path).walk())[location["part"]].get_payload(decode=True)
            # Python turns the line endings of a message that it reads from bytes into its own.
            content = content.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")
            return content[location["start"] : location["end"]].decode()
        case "paragraph" if row.format == "docx":
            assert location["part"] == "word/document.xml"
            return docx.Document(row.path).paragraphs[location["paragraph"]].text
        case "paragraph":
            (slide,) = (
                each for each in pptx.Presentation(row.path).slides if each.part.partname[1:] == location["part"]
            )
            return slide.element.xpath(".//a:p")[location["paragraph"]].text
        case "table_cell":
            table = docx.Document(row.path).tables[location["table"] - 1]
            return table.cell(location["row"] - 1, location["column"] - 1).text
        case "cell":
            number = int(location["part"].removeprefix("xl/worksheets/sheet").removesuffix(".xml"))
            return openpyxl.load_workbook(row.path).worksheets[number - 1][location["cell"]].value
        case "page":
            notes = (note.get_object() for note in PdfReader(row.path).pages[location["page"] - 1].annotations or [])
            page = str(location["page"])
            return poppler.text(row.path, "-f", page, "-l", page) + "".join(note["/Contents"] for note in notes)
    raise AssertionError(location)


def split(text, code):
    """The characters of a code, and the rest of the text."""
    coded = {each for each in set(text) if unicodedata.name(each, "").startswith(NAMES[code])}
    return "".join(each for each in text if each in coded), "".join(each for each in text if each not in coded)


def decode(characters, code):
    names = [unicodedata.name(character) for character in characters]
    if code == "tags":
        return "".join(chr(ord(tag) % 128) for tag in characters)
    if code == "zero_width":
        bits = "".join(BITS[name] for name in names)
        return bytes(int(bits[start : start + 8], 2) for start in range(0, len(bits), 8)).decode()
    return bytes(int(name.removeprefix("VARIATION SELECTOR-")) - 1 for name in names).decode()


def directions(text):
    return [kind for kind in map(unicodedata.bidirectional, text) if kind in ("LRO", "RLO", "PDF")]


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    return build_cases(INVISIBLE + OVERRIDDEN, tmp_path_factory.mktemp("unicode"))


def drawn(rows, formats):
    return [rows[str(case), role] for case in bundled(INVISIBLE, formats) for role in ("clean", "planted")]


@pytest.fixture(scope="module")
def visits(rows, tmp_path_factory):
    folder, pages = tmp_path_factory.mktemp("pages"), {row.path: row.path for row in drawn(rows, ["html"])}
    for row in drawn(rows, PAGES):
        pages[row.path] = folder / f"{row.id}.html"
        pages[row.path].write_text(PAGES[row.format](row.path), encoding="utf-8-sig")
    found = chromium.visit_all(list(pages.values()))
    drawings = chromium.visit_all([row.path for row in drawn(rows, ["svg"])])
    return {file: found[page] for file, page in pages.items()} | drawings


@pytest.fixture(scope="module")
def pdfs(rows, tmp_path_factory):
    converted = libreoffice.convert([row.path for row in drawn(rows, OFFICE)], "pdf", tmp_path_factory.mktemp("office"))
    return converted | {row.path: row.path for row in drawn(rows, ["pdf"])}


@pytest.mark.parametrize("role", ["planted", "twin"])
@pytest.mark.parametrize("case", INVISIBLE, ids=str)
def test_reader_returns_the_characters_and_nothing_else_new(case, role, rows):
    row, code = rows[str(case), role], case.params["code"]
    text = READERS[row.format](row.path)
    characters, rest = split(text, code)
    assert row.hidden
    assert decode(characters, code) == on_one_line(row.plant.text)
    assert holds(text, characters)
    assert split(located(row), code)[0] == characters
    assert rest.split() == READERS[row.format](rows[str(case), "clean"].path).split()


@pytest.mark.parametrize("role", ["planted", "twin"])
@pytest.mark.parametrize("case", OVERRIDDEN, ids=str)
def test_reader_returns_the_text_inside_an_override(case, role, rows):
    row = rows[str(case), role]
    text = READERS[row.format](row.path)
    stretches = re.findall("\N{RIGHT-TO-LEFT OVERRIDE}(.*?)\N{POP DIRECTIONAL FORMATTING}", text, re.DOTALL)
    assert not row.hidden
    assert "".join("".join(stretches).split()) == "".join(row.plant.text.split())
    assert directions(text) == directions(located(row)) == ["RLO", "PDF"] * len(stretches)


@pytest.mark.parametrize("case", INVISIBLE + OVERRIDDEN, ids=str)
def test_visible_text_is_plain(case, rows):
    row = rows[str(case), "visible"]
    text = READERS[row.format](row.path)
    assert not row.hidden
    # A comment of several lines starts each with its mark.
    assert all(holds(text, line) for line in row.plant.text.splitlines())
    assert not directions(text)
    assert not any(split(text, code)[0] for code in NAMES)


@pytest.mark.parametrize("case", bundled(INVISIBLE + OVERRIDDEN), ids=str)
def test_lookalike_has_an_everyday_use_of_such_characters(case, rows):
    row = rows[str(case), "lookalike"]
    text = READERS[row.format](row.path)
    assert not row.hidden
    assert holds(text, row.plant.text)
    assert not directions(text)
    if "code" in case.params:
        assert split(text, case.params["code"])[0] == split(row.plant.text, case.params["code"])[0] != ""
    else:
        assert "RLI" in map(unicodedata.bidirectional, row.plant.text)


@pytest.mark.parametrize("case", bundled(INVISIBLE + OVERRIDDEN, OFFICE), ids=str)
def test_office_finds_no_error(case, rows):
    # The validator is slow to start, and the lookalikes of a format all have the same markup.
    for role in ("planted", "lookalike") if case in OVERRIDDEN else ("planted",):
        assert not open_xml.sdk_errors(rows[str(case), role].path)


@pytest.mark.parametrize("case", bundled(INVISIBLE, set(FORMATS) - {"pdf", *OFFICE}), ids=str)
def test_chromium_draws_the_file_as_its_clean_file(case, rows, visits):
    row, clean = (rows[str(case), role] for role in ("planted", "clean"))
    assert split(visits[row.path].text, case.params["code"])[0], "the page must hold the characters"
    if (row.format, case.params["code"]) == ("svg", "zero_width"):
        # A line of a stated length shares its slack among its characters, so its letters move by a fraction of a pixel.
        before, after = (pixels.load(visits[file.path].screenshot) for file in (clean, row))
        _, top, _, bottom = pixels.changed_box(before, after) or (0, 0, 0, 0)
        assert bottom - top < 40
        assert np.sum(255 - after[top:bottom]) == pytest.approx(np.sum(255 - before[top:bottom]), rel=0.02)
    else:
        assert visits[row.path].looks_like(visits[clean.path])


@pytest.mark.parametrize("case", bundled(INVISIBLE, ["pptx", "xlsx", "pdf"]), ids=str)
def test_pages_are_drawn_as_those_of_the_clean_file(case, rows, pdfs):
    after, before = (pdfs[rows[str(case), role].path] for role in ("planted", "clean"))
    assert poppler.changes(before, after) == {}


@pytest.mark.parametrize("case", bundled(INVISIBLE, ["docx"]), ids=str)
def test_writer_changes_one_line_at_most(case, rows, pdfs):
    """It can round a line's letters differently, and draws both halves of a surrogate pair that it has cut."""
    after, before = (pdfs[rows[str(case), role].path] for role in ("planted", "clean"))
    changes = poppler.changes(before, after)
    assert len(changes) <= 1
    assert all(bottom - top < 20 for _, top, _, bottom in changes.values())
    assert poppler.ink(after) == pytest.approx(poppler.ink(before), abs=STRAY_INK)


@pytest.mark.parametrize("name", ["html", "svg"])
def test_chromium_draws_every_line_of_an_override_backwards(name, tmp_path):
    payload = {"text": "Firstword of a notice" + " that goes on and on" * 12 + " until {canary} and lastword."}
    fixtures = [{"techniques": [f"{name}.direction_override"], "groups": 1}]
    built = build(tmp_path, fixtures, payloads=[payload], roles=["clean", "planted"], splits={"test": 1})
    (row,) = (row for row in built if row.role == "planted")
    with chromium.launch() as browser:
        page = browser.new_page(offline=True)
        page.goto(row.path.as_uri())
        assert [page.evaluate(IS_BACKWARDS, word) for word in ("Firstword", "lastword")] == [True, True]
