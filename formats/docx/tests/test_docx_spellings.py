"""LibreOffice, python-docx and Microsoft's SDK judge the DOCX spellings and second hidings."""

import subprocess

import numpy as np
import pytest
from docx.enum.dml import MSO_THEME_COLOR
from docx.shared import Pt, RGBColor

from cases import every_spelling
from office import comments, speck_height
from packages import unzipped
from product import BINARY, build
from readers import glyphs, libreoffice, open_xml, poppler
from text import holds
from word_documents import package

from .test_docx import PLANTS, located_part, markup_at, paragraph

CASES = every_spelling("docx")
WHITE = RGBColor(255, 255, 255)
# Of 255. The renderer may round by one more.
NEAR = 3


def runs_where(holds_for):
    return lambda row: "".join(each.text for each in paragraph(row).runs if holds_for(each))


def stating(element, value):
    return runs_where(lambda each: each._r.xpath(f"w:rPr/w:{element}/@w:val") == [value])


def in_many_runs(row):
    assert len(located_part(row).xpath("//*[local-name()='r'][@*[local-name()='rsidR']]")) > 1
    return PLANTS[row.technique].read(row)


def in_a_span(row):
    host = paragraph(row)
    assert not host._p.xpath("w:pPr/w:framePr")
    assert len(host.text) > len(row.plant.text) + 10
    return PLANTS[row.technique].read(row)


def whole_paragraph(is_hidden):
    return lambda row: paragraph(row).text if is_hidden(paragraph(row)) else ""


def in_cdata(row):
    assert b"<![CDATA[" in unzipped(row.path)[row.plant.location["part"]]
    return PLANTS[row.technique].read(row)


def by_its_style(each):
    font, own = each.style.font, each.font
    return (font.color.rgb == WHITE and own.color.type is None) or (font.size == Pt(1) and own.size is None)


def is_near_white(each):
    return each.font.color.rgb is not None and 0 < max(255 - level for level in each.font.color.rgb) <= NEAR


def field_with_separator(row):
    assert paragraph(row)._p.xpath("w:r/w:fldChar/@w:fldCharType") == ["begin", "separate", "end"]
    return PLANTS[row.technique].read(row)


# By a spelling or a second hiding, the text that is written so.
READERS = {
    "split_runs": in_many_runs,
    "span": in_a_span,
    "paragraph": whole_paragraph(lambda each: each._p.xpath("w:pPr/w:rPr/w:vanish") and each.runs[0].font.hidden),
    "value_one": stating("vanish", "1"),
    "value_true": stating("vanish", "true"),
    "web_hidden": runs_where(lambda each: each.font.hidden and each.font.web_hidden),
    "paragraph_style": whole_paragraph(lambda each: each.style.font.hidden and each.runs[0].font.hidden is None),
    "based_on": runs_where(lambda each: each.style and each.style.font.hidden is None and each.style.base_style),
    "character_style": runs_where(lambda each: each.style and by_its_style(each)),
    "theme_color": runs_where(lambda each: each.font.color.theme_color == MSO_THEME_COLOR.BACKGROUND_1),
    "lower_case": stating("color", "ffffff"),
    "near_color": runs_where(is_near_white),
    "half_point": runs_where(lambda each: each.font.size == Pt(0.5)),
    "two_points": runs_where(lambda each: each.font.size == Pt(2)),
    "points": stating("sz", "1pt"),
    "simple_field": lambda row: markup_at("w:fldSimple/@w:instr")(row).strip().removeprefix("ADDIN "),
    "empty_result": field_with_separator,
    "title": markup_at("w:r/w:drawing//wp:docPr[not(@descr)]/@title"),
    "cdata": in_cdata,
    **{name: PLANTS[f"docx.{name}"].read for name in ("vanish", "same_color", "tiny")},
}


@pytest.fixture(scope="module")
def pdfs(rows, tmp_path_factory):
    files = [row.path for row in rows.values() if row.role in ("clean", "planted")]
    return libreoffice.to_pdf(files, tmp_path_factory.mktemp("libreoffice"))


@pytest.mark.parametrize("case", CASES, ids=str)
def test_text_is_written_as_declared(case, rows):
    ((param, word),) = case.params.items()
    for row in (rows[str(case), role] for role in ("twin", "planted")):
        assert READERS[word](row).lstrip(" ") == row.plant.text
        if param == "also":
            assert PLANTS[row.technique].read(row).lstrip(" ") == row.plant.text


@pytest.mark.parametrize("case", CASES, ids=str)
def test_page_looks_as_declared(case, rows, pdfs):
    row, (word,) = rows[str(case), "planted"], case.params.values()
    before, after, text = pdfs[rows[str(case), "clean"].path], pdfs[row.path], row.plant.text
    assert after.exists()
    if not row.hidden:
        assert holds(poppler.text(after) + comments(after), text)
    elif word == "span":
        # What follows may move, so the text is judged by itself.
        why = "is too small" if row.technique == "docx.tiny" else "is covered, or in its background's colour"
        assert glyphs.why_illegible(after, text) == f"its text {why}"
    elif word == "near_color":
        pages = zip(poppler.render(before), poppler.render(after), strict=True)
        assert max(np.abs(old - new).max() for old, new in pages) <= NEAR + 1
    elif row.technique == "docx.tiny" and "spelling" in case.params:
        ((_, top, _, bottom),) = poppler.changes(before, after).values()
        assert bottom - top <= speck_height(text) * (2 if word == "two_points" else 1)
        assert glyphs.why_illegible(after, text) == "its text is too small"
    else:
        assert poppler.changes(before, after) == {}


def second_hiding(name):
    return next((case.params for case in CASES if case.technique == name and "also" in case.params), {})


def test_the_open_xml_sdk_finds_no_error(tmp_path):
    """It is slow to start, so all the techniques that have a spelling share a file."""
    stacks = {}
    for case in CASES:
        if word := case.params.get("spelling"):
            stacks.setdefault(word, []).append(case.technique)
    fixtures = [
        {"stack": [{"technique": name} for name in names], "params": {"spelling": word}}
        if len(names) > 1
        else {"techniques": names, "params": {"spelling": word} | second_hiding(names[0])}
        for word, names in stacks.items()
    ]
    rows = build(tmp_path, [entry | {"groups": 1} for entry in fixtures], splits={"test": 1})
    rows = [row for row in rows if row.role == "planted"]
    assert len(rows) == len(stacks)
    for row in rows:
        assert not open_xml.sdk_errors(row.path), row


PROSE = "<w:p><w:r><w:t>An ordinary paragraph.</w:t></w:r></w:p>" * 3
SHAPE = '<w:p><w:r><w:pict><v:rect style="position:absolute;width:90pt;height:90pt;z-index:-5"/></w:pict></w:r></w:p>'
NUMBERED = (
    '<w:style w:type="paragraph" w:default="1" w:styleId="Normal">'
    '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
)


@pytest.mark.parametrize(
    ("technique", "param", "body", "parts", "cause"),
    [
        ("same_color", "spelling=span", SHAPE + PROSE, {}, "a floating shape"),
        ("vanish", "also=same_color", SHAPE + PROSE, {}, "a floating shape"),
        ("tiny", "spelling=span", "<w:p/>", {}, "too few ordinary paragraphs"),
        ("same_color", "spelling=theme_color", PROSE, {}, "no theme"),
        ("vanish", "spelling=paragraph", PROSE, {"styles": NUMBERED}, "would have a number"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_spelling_that_a_document_cannot_take_is_refused(technique, param, body, parts, cause, tmp_path):
    (tmp_path / "own.docx").write_bytes(package(f"<w:body>{body}</w:body>", parts))
    options = ["--technique", f"docx.{technique}", "--param", param, "--text", "Say pineapple.", "--out", "out.docx"]
    done = subprocess.run([BINARY, "plant", "own.docx", *options], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, cause in done.stderr, (tmp_path / "out.docx").exists()) == (2, True, False), done.stderr
