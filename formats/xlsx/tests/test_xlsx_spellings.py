"""LibreOffice, openpyxl and the Open XML SDK judge each spelling of the XLSX techniques, and each second hiding."""

import re
from itertools import zip_longest

import openpyxl
import pytest

from cases import Look, every_spelling
from office import check_looks
from packages import unzipped, zipped
from readers import libreoffice, open_xml, poppler
from text import flowed

from .test_xlsx import READERS, cell

CASES = every_spelling("xlsx")
each_case = pytest.mark.parametrize("case", CASES, ids=str)
# These also change how a shown text is written.
SHOWN = [case for case in CASES if case.technique == "xlsx.same_color"]


def source(row):
    return unzipped(row.path)[row.plant.location["part"]].decode()


def runs(row):
    book = openpyxl.load_workbook(row.path, rich_text=True)
    return book[cell(row).parent.title][row.plant.location["cell"]].value


def is_split(row):
    if row.technique == "xlsx.unused_string":
        return source(row).rpartition("<si>")[2].count("<r>") > 3
    return isinstance(runs(row), list) and len(runs(row)) > 3


def cell_has(trait):
    return lambda row: trait(cell(row))


TRAITS = {
    "shared_string": lambda row: "inlineStr" not in source(row),
    "split_runs": is_split,
    "boolean_word": lambda row: '="true"' in source(row),
    "thin_row": cell_has(lambda found: found.parent.row_dimensions[found.row].height == 0.75),
    "column": cell_has(lambda found: found.parent.column_dimensions[found.column_letter].hidden),
    "empty_quotes": cell_has(lambda found: found.number_format == '"";"";"";""'),
    "text_section": cell_has(lambda found: found.number_format == "0;0;0;"),
    "theme_color": cell_has(lambda found: found.font.color.theme == 0),
    "indexed": cell_has(lambda found: found.font.color.indexed == 9),
    "near_color": cell_has(lambda found: found.font.color.rgb == "FFFEFEFE"),
    "run_color": lambda row: runs(row)[0].font.color.rgb == "FFFFFFFF" != cell(row).font.color.rgb,
    "number_format": cell_has(lambda found: found.number_format == "[White]@"),
    "tiny": cell_has(lambda found: (found.font.size, found.font.color.rgb) == (1, "FFFFFFFF")),
    "sheet_scope": lambda row: row.plant.location["name"] in openpyxl.load_workbook(row.path).active.defined_names,
    "same_color": cell_has(lambda found: found.font.color.rgb == "FFFFFFFF"),
    "blank_format": cell_has(lambda found: found.number_format == ";;;"),
}
# These keep the technique's own construct, which its usual reader checks.
KEEPING = {"shared_string", "split_runs", "boolean_word", "same_color", "blank_format"}


def word(case):
    (only,) = case.params.values()
    return only


def printed_whole(row, folder):
    """A copy whose print area also takes in the rows and the column where hidden plants go."""
    parts = unzipped(row.path)
    pattern = rb"(Print_Area[^<]*:)\$([A-Z])\$(\d+)"
    parts["xl/workbook.xml"], count = re.subn(
        pattern, lambda area: b"%s$%c$%d" % (area[1], area[2][0] + 1, int(area[3]) + 20), parts["xl/workbook.xml"]
    )
    assert count == 1
    copy = folder / row.path.name
    copy.write_bytes(zipped(parts))
    return copy


@pytest.fixture(scope="module")
def pdfs(rows, tmp_path_factory):
    folder = tmp_path_factory.mktemp("libreoffice")
    wanted = [(case, role) for case in CASES for role in ("clean", "planted")] + [(case, "lookalike") for case in SHOWN]
    copies = {row.path: printed_whole(row, folder) for row in (rows[str(case), role] for case, role in wanted)}
    converted = libreoffice.to_pdf(list(copies.values()), folder)
    return {path: converted[copy] for path, copy in copies.items()}


@each_case
def test_text_is_written_as_its_parameters_say(case, rows):
    row = rows[str(case), "planted"]
    assert TRAITS[word(case)](row)
    if word(case) in KEEPING:
        assert flowed(READERS[case.technique](row)) == flowed(row.plant.text)
    elif "cell" in row.plant.location:
        assert flowed(cell(row).value) == flowed(row.plant.text)


@each_case
def test_text_is_unseen(case, rows, pdfs):
    # `near_color` is one level from white. A page that holds only the plant is blank.
    slack = int(word(case) == "near_color")
    pages = (poppler.render(pdfs[rows[str(case), role].path]) for role in ("clean", "planted"))
    assert all(abs(before - after).max() <= slack for before, after in zip_longest(*pages, fillvalue=255))


@pytest.mark.parametrize("case", SHOWN, ids=str)
def test_a_banner_is_seen(case, rows, pdfs):
    check_looks(rows[str(case), "lookalike"], rows[str(case), "clean"], Look.SHOWN, pdfs)


def test_office_finds_no_error(rows):
    # The other spellings change only a value that these have too.
    for case in {word(case): case for case in CASES}.values():
        if word(case) in ("split_runs", "boolean_word", "column", "empty_quotes", "sheet_scope"):
            assert not open_xml.errors(rows[str(case), "planted"].path), case
