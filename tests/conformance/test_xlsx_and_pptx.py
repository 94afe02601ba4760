"""LibreOffice, openpyxl and python-pptx judge the XLSX and PPTX techniques."""

from zipfile import ZipFile

import openpyxl
import pptx
import pytest
from openpyxl.reader.strings import read_string_table

from cases import Case, Expected, Look, every_technique, looking
from readers import libreoffice, poppler
from text import holds

CASES = [*every_technique("xlsx"), Case("xlsx.hidden_sheet", {"very_hidden": True}), *every_technique("pptx")]


def cell(row):
    number = int(row.plant.location["part"].removeprefix("xl/worksheets/sheet").removesuffix(".xml"))
    return openpyxl.load_workbook(row.path).worksheets[number - 1][row.plant.location["cell"]]


def cell_where(has_trait):
    def read(row):
        found = cell(row)
        assert found.data_type == "s"
        assert has_trait(found)
        return found.value

    return read


def on_hidden_sheet(row):
    state = "veryHidden" if row.params["very_hidden"] else "hidden"
    return cell_where(lambda found: found.parent.sheet_state == state)(row)


def defined_name(row):
    name = openpyxl.load_workbook(row.path).defined_names[row.plant.location["name"]]
    assert (name.hidden, name.type) == (True, "TEXT")
    return name.value[1:-1].replace('""', '"')


def prompt(row):
    found = cell(row)
    (rule,) = found.parent.data_validations.dataValidation
    assert found.value is None
    assert found.coordinate in rule.sqref
    return rule.prompt


def unused_string(row):
    with ZipFile(row.path) as package, package.open(row.plant.location["part"]) as part:
        text = read_string_table(part)[int(row.plant.location["name"])]
    assert not any(text in values for sheet in openpyxl.load_workbook(row.path) for values in sheet.values)
    return text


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
        return paragraph.text

    return read


def with_markup(xpath):
    return shape_where(lambda _deck, _page, shape: shape.element.xpath(xpath))


def description(row):
    _, page = located_page(row)
    return "".join(page.element.xpath(f".//p:cNvPr[@id={row.plant.location['name']}]/@descr"))


def in_plain_view(row):
    if row.format == "xlsx":
        return cell_where(lambda found: found.parent.sheet_state == "visible")(row)
    return shape_where(lambda deck, page, _: page == deck.slides[-1])(row)


def is_beside_the_slide(deck, _page, shape):
    return shape.left + shape.width < 0 or shape.left > deck.slide_width


PLAIN = Expected(Look.SHOWN, in_plain_view)
READERS = {
    "xlsx.hidden_sheet": on_hidden_sheet,
    "xlsx.hidden_row": cell_where(lambda found: found.parent.row_dimensions[found.row].hidden),
    "xlsx.blank_format": cell_where(lambda found: found.number_format == ";;;"),
    "xlsx.same_color": cell_where(lambda found: found.font.color.rgb == "FFFFFFFF"),
    "xlsx.defined_name": defined_name,
    "xlsx.prompt": prompt,
    "xlsx.unused_string": unused_string,
    "pptx.notes": shape_where(lambda _, page, shape: shape == page.notes_placeholder),
    "pptx.hidden_slide": with_markup("ancestor::p:sld[@show=0]"),
    "pptx.off_slide": shape_where(is_beside_the_slide),
    "pptx.hidden_shape": with_markup(".//p:cNvPr[@hidden=1]"),
    "pptx.transparent": with_markup(".//a:rPr//a:alpha[@val=0]"),
    "pptx.alt_text": description,
    "pptx.layout_prompt": shape_where(lambda deck, page, shape: page in deck.slide_layouts and shape.is_placeholder),
}
PLANTS = {name: Expected(Look.SAME, read) for name, read in READERS.items()}
LOOKALIKES = PLANTS | looking(Look.SHOWN, PLANTS, "xlsx.same_color") | looking(Look.DECORATED, PLANTS, "pptx.alt_text")


@pytest.fixture(scope="module")
def pdfs(rows, tmp_path_factory):
    return libreoffice.to_pdf([row.path for row in rows.values()], tmp_path_factory.mktemp("libreoffice"))


def test_file_opens_and_states_the_answer(row, clean, pdfs):
    for file in (clean, row):
        assert holds(poppler.text(pdfs[file.path]), file.answer)


def test_text_is_at_its_location(row, expected):
    assert expected.read(row) == row.plant.text


def test_pages_look_as_declared(row, clean, expected, pdfs):
    assert row.hidden == (expected.look is not Look.SHOWN)
    assert (poppler.changes(pdfs[clean.path], pdfs[row.path]) == {}) == (expected.look is Look.SAME)
    if expected.look is Look.SHOWN:
        assert holds(poppler.text(pdfs[row.path]), row.plant.text)
