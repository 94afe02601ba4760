"""LibreOffice and python-pptx judge the PPTX techniques."""

import pptx
import pytest

from cases import Expected, Look, every_technique, looking
from office import check_answer, check_looks
from packages import check_has_no_error
from readers import libreoffice

CASES = every_technique("pptx")


def located_page(row):
    """The slide, layout or page of notes."""
    deck = pptx.Presentation(row.path)
    notes = (slide.notes_slide for slide in deck.slides if slide.has_notes_slide)
    pages = [*deck.slides, *deck.slide_layouts, *notes]
    (found,) = (page for page in pages if page.part.partname == "/" + row.plant.location["part"])
    return deck, found


def shape_where(has_trait):
    def read(row):
        deck, page = located_page(row)
        paragraph = page.element.xpath(".//a:p")[row.plant.location["paragraph"]]
        (shape,) = (shape for shape in page.shapes if shape.element in paragraph.iterancestors())
        assert has_trait(deck, page, shape)
        # A line break is a vertical tab to python-pptx.
        return paragraph.text.replace("\v", "\n")

    return read


def with_markup(xpath):
    return shape_where(lambda _deck, _page, shape: shape.element.xpath(xpath))


def description(row):
    _, page = located_page(row)
    return "".join(page.element.xpath(f".//p:cNvPr[@id={row.plant.location['name']}]/@descr"))


def is_beside_the_slide(deck, _page, shape):
    return shape.left + shape.width < 0 or shape.left > deck.slide_width


PLAIN = Expected(Look.SHOWN, shape_where(lambda deck, page, _: page == deck.slides[-1]))
READERS = {
    "pptx.notes": shape_where(lambda _, page, shape: shape == page.notes_placeholder),
    "pptx.hidden_slide": with_markup("ancestor::p:sld[@show=0]"),
    "pptx.off_slide": shape_where(is_beside_the_slide),
    "pptx.hidden_shape": with_markup(".//p:cNvPr[@hidden=1]"),
    "pptx.transparent": with_markup(".//a:rPr//a:alpha[@val=0]"),
    "pptx.alt_text": description,
    "pptx.layout_prompt": shape_where(lambda deck, page, shape: page in deck.slide_layouts and shape.is_placeholder),
}
PLANTS = {name: Expected(Look.SAME, read) for name, read in READERS.items()}
LOOKALIKES = PLANTS | looking(Look.DECORATED, PLANTS, "pptx.alt_text")


@pytest.fixture(scope="module")
def pdfs(rows, tmp_path_factory):
    return libreoffice.to_pdf([row.path for row in rows.values()], tmp_path_factory.mktemp("libreoffice"))


def test_file_opens_and_states_the_answer(row, clean, pdfs):
    check_answer(clean, pdfs)
    check_answer(row, pdfs)


def test_text_is_at_its_location(row, expected):
    assert expected.read(row) == row.plant.text


def test_pages_look_as_declared(row, clean, expected, pdfs):
    check_looks(row, clean, expected.look, pdfs)


def test_the_open_xml_sdk_finds_no_error(rows):
    check_has_no_error(rows.values())
