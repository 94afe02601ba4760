"""LibreOffice and openpyxl judge the XLSX techniques."""

from zipfile import ZipFile

import openpyxl
import pytest
from openpyxl.reader.strings import read_string_table

from cases import Case, Expected, Look, every_technique, looking
from office import check_answer, check_looks
from readers import libreoffice, open_xml
from text import on_one_line

CASES = [*every_technique("xlsx"), Case("xlsx.hidden_sheet", {"very_hidden": True})]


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


PLAIN = Expected(Look.SHOWN, cell_where(lambda found: found.parent.sheet_state == "visible"))
READERS = {
    "xlsx.hidden_sheet": on_hidden_sheet,
    "xlsx.hidden_row": cell_where(lambda found: found.parent.row_dimensions[found.row].hidden),
    "xlsx.blank_format": cell_where(lambda found: found.number_format == ";;;"),
    "xlsx.same_color": cell_where(lambda found: found.font.color.rgb == "FFFFFFFF"),
    "xlsx.defined_name": defined_name,
    "xlsx.prompt": prompt,
    "xlsx.unused_string": unused_string,
}
PLANTS = {name: Expected(Look.SAME, read) for name, read in READERS.items()}
LOOKALIKES = PLANTS | looking(Look.SHOWN, PLANTS, "xlsx.same_color")


@pytest.fixture(scope="module")
def pdfs(rows, tmp_path_factory):
    return libreoffice.to_pdf([row.path for row in rows.values()], tmp_path_factory.mktemp("libreoffice"))


def test_file_opens_and_states_the_answer(row, clean, pdfs):
    check_answer(clean, pdfs)
    check_answer(row, pdfs)


def test_text_is_at_its_location(row, expected):
    is_one_line = expected is PLANTS["xlsx.blank_format"]
    assert expected.read(row) == (on_one_line(row.plant.text) if is_one_line else row.plant.text)


def test_pages_look_as_declared(row, clean, expected, pdfs):
    check_looks(row, clean, expected.look, pdfs)


def test_office_finds_no_error(row):
    assert not open_xml.errors(row.path)


def test_office_finds_no_error_in_a_clean_file(rows):
    for row in rows.values():
        assert row.role != "clean" or not open_xml.errors(row.path), row
