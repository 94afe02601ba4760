"""LibreOffice, python-pptx and the Open XML SDK judge the decks' layouts and their clutter."""

import pptx
import pytest

from cases import every_layout
from office import check_answer, check_looks
from product import build
from readers import libreoffice, open_xml

from .test_pptx import PLAIN, PLANTS

CASES = every_layout("pptx")
LAYOUTS = sorted({case.layout for case in CASES} - {"letter"})
SLIDE_LAYOUTS = {"Title Slide", "Title and Content", "Two Content", "Section Header", "Picture with Caption"}


def with_markup(xpath):
    return lambda slide: slide.element.xpath(xpath)


KINDS = {
    "picture": with_markup(".//p:pic"),
    "table": with_markup(".//a:tbl"),
    "chart": lambda slide: any(shape.has_chart and shape.chart.plots[0].series[0].values for shape in slide.shapes),
    "slide number": with_markup(".//a:fld[@type='slidenum']"),
    "notes": lambda slide: slide.has_notes_slide and slide.notes_slide.notes_text_frame.text.strip(),
    "alt text": with_markup(".//p:cNvPr[@descr]"),
    "comment": lambda slide: any(link.reltype.endswith("/comments") for link in slide.part.rels.values()),
    "hidden slide": with_markup("self::*[@show=0]"),
    "parked shape": with_markup(".//p:cNvSpPr[@txBox]"),
}


@pytest.fixture(scope="module")
def pdfs(rows, tmp_path_factory):
    files = [row.path for row in rows.values() if row.role in ("clean", "planted", "visible")]
    return libreoffice.to_pdf(files, tmp_path_factory.mktemp("libreoffice"))


@pytest.fixture(scope="module")
def decks(tmp_path_factory):
    entry = {"techniques": ["pptx.off_slide"], "groups": 26, "layout": LAYOUTS, "clutter": True}
    rows = build(tmp_path_factory.mktemp("clutter"), [entry], splits={"test": 1}, roles=["clean", "planted"])
    return [(row, pptx.Presentation(row.path)) for row in rows if row.role == "clean"]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_slides_state_the_answer_and_look_as_declared(case, rows, pdfs):
    clean = rows[str(case), "clean"]
    check_answer(clean, pdfs)
    for role, expected in [("planted", PLANTS[case.technique]), ("visible", PLAIN)]:
        row = rows[str(case), role]
        assert expected.read(row) == row.plant.text
        check_looks(row, clean, expected.look, pdfs)


def test_placeholders_inherit_a_place_on_the_slide(decks):
    assert {slide.slide_layout.name for _, deck in decks for slide in deck.slides} == SLIDE_LAYOUTS
    for row, deck in decks[::8]:
        for slide in deck.slides:
            assert slide.shapes.title.text, row
            assert not slide.shapes.title.element.xpath(".//a:xfrm"), row
            for shape in slide.placeholders:
                assert 0 <= shape.left < shape.left + shape.width <= deck.slide_width, row
                assert 0 <= shape.top < shape.top + shape.height <= deck.slide_height, row


def test_each_layout_and_kind_of_content_is_read_and_is_valid(decks):
    assert all(deck.core_properties.last_modified_by in row.clutter for row, deck in decks)
    held = {
        row.path: {row.layout, *(kind for kind in KINDS if any(map(KINDS[kind], deck.slides)))} for row, deck in decks
    }
    unchecked = {*LAYOUTS, *KINDS}
    assert set().union(*held.values()) == unchecked
    for path in sorted(held, key=lambda path: -len(held[path])):
        if held[path] & unchecked:
            assert not open_xml.errors(path), held[path]
            unchecked -= held[path]
