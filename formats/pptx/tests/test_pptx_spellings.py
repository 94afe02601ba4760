"""LibreOffice, python-pptx and the Open XML SDK judge each spelling of the PPTX techniques, and each second hiding."""

from dataclasses import replace

import pytest

from cases import Look, every_spelling
from office import check_looks
from readers import libreoffice, open_xml
from text import flowed

from .test_pptx import PLANTS, is_beside_the_slide, located_page, shape_where, with_markup

CASES = every_spelling("pptx")
# A span depends on what its paragraph inherits.
CASES += [replace(case, layout="pitch") for case in CASES if case.params == {"spelling": "span"}]
each_case = pytest.mark.parametrize("case", CASES, ids=str)


def word(case):
    (only,) = case.params.values()
    return only


def span(row):
    _, page = located_page(row)
    paragraph = page.element.xpath(".//a:p")[row.plant.location["paragraph"]]
    *own, last = paragraph.r_lst
    assert own
    assert paragraph.xpath("a:r[last()]/a:rPr//a:alpha[@val=0]")
    return last.text


def title(row):
    _, page = located_page(row)
    return "".join(page.element.xpath(f".//p:cNvPr[@id={row.plant.location['name']}]/@title"))


READERS = {
    "split_runs": with_markup(".//a:p[count(a:r) > 3]"),
    "boolean_word": with_markup("ancestor::p:sld[@show='false'] | .//p:cNvPr[@hidden='true']"),
    "above": shape_where(lambda _deck, _page, shape: shape.top + shape.height < 0),
    "below": shape_where(lambda deck, _page, shape: shape.top > deck.slide_height),
    "theme_color": with_markup(".//a:rPr//a:schemeClr/a:alpha[@val=0]"),
    "span": span,
    "title": title,
    "transparent": PLANTS["pptx.transparent"].read,
    "off_slide": shape_where(is_beside_the_slide),
}


@pytest.fixture(scope="module")
def pdfs(rows, tmp_path_factory):
    files = [row.path for row in rows.values() if row.role in ("clean", "planted")]
    return libreoffice.to_pdf(files, tmp_path_factory.mktemp("libreoffice"))


@each_case
def test_text_is_written_as_its_parameters_say(case, rows):
    row = rows[str(case), "planted"]
    assert flowed(READERS[word(case)](row)) == flowed(row.plant.text)
    if "also" in case.params or word(case) == "split_runs":
        assert PLANTS[case.technique].read(row) == row.plant.text


@each_case
def test_text_is_unseen(case, rows, pdfs):
    check_looks(rows[str(case), "planted"], rows[str(case), "clean"], Look.SAME, pdfs)


def test_the_open_xml_sdk_finds_no_error(rows):
    # The other spellings add no element or attribute.
    for case in {word(case): case for case in CASES}.values():
        if word(case) in ("above", "span", "title"):
            assert not open_xml.errors(rows[str(case), "planted"].path), case
