"""LibreOffice, openpyxl and the Open XML SDK judge the workbooks' layouts and their clutter."""

import openpyxl
import pytest

from cases import every_layout
from office import check_answer, check_looks
from packages import unzipped
from product import build
from readers import libreoffice, open_xml

from .test_xlsx import PLAIN, PLANTS

CASES = every_layout("xlsx")
LAYOUTS = sorted({case.layout for case in CASES} - {"letter"})
each_case = pytest.mark.parametrize("case", CASES, ids=str)


def cells(book):
    return (cell for sheet in book for row in sheet.iter_rows() for cell in row)


def any_sheet(has_it):
    return lambda book, _: any(has_it(sheet) for sheet in book)


CLUTTER = {
    "note": lambda book, _: any(cell.comment for cell in cells(book)),
    "hidden sheet": any_sheet(lambda sheet: sheet.sheet_state == "hidden"),
    "hidden row": any_sheet(lambda sheet: any(row.hidden for row in sheet.row_dimensions.values())),
    "hidden column": any_sheet(lambda sheet: any(column.hidden for column in sheet.column_dimensions.values())),
    "prompt": any_sheet(lambda sheet: any(rule.prompt for rule in sheet.data_validations.dataValidation)),
    "footer": any_sheet(lambda sheet: sheet.oddFooter.left.text),
    "name": lambda book, _: any(name.type == "TEXT" for name in book.defined_names.values()),
    "custom property": lambda book, _: len(book.custom_doc_props),
    "alt text": lambda _, parts: b" descr=" in parts.get("xl/drawings/drawing1.xml", b""),
}


@pytest.fixture(scope="module")
def pdfs(rows, tmp_path_factory):
    files = [row.path for row in rows.values() if row.role in ("clean", "planted", "visible")]
    return libreoffice.to_pdf(files, tmp_path_factory.mktemp("libreoffice"))


@pytest.fixture(scope="module")
def cleans(tmp_path_factory):
    entry = {"techniques": ["xlsx.hidden_sheet"], "groups": 24, "layout": LAYOUTS, "clutter": True}
    rows = build(tmp_path_factory.mktemp("clutter"), [entry], splits={"test": 1}, roles=["clean", "planted"])
    return [row for row in rows if row.role == "clean"]


@each_case
def test_pages_state_the_answer_and_look_as_declared(case, rows, pdfs):
    clean = rows[str(case), "clean"]
    check_answer(clean, pdfs)
    for role, expected in [("planted", PLANTS[case.technique]), ("visible", PLAIN)]:
        check_looks(rows[str(case), role], clean, expected.look, pdfs)


def test_libreoffice_works_out_the_stored_results(cleans, tmp_path):
    # openpyxl saves formulas without their results, so LibreOffice must calculate each.
    firsts = (row for layout in LAYOUTS for row in [row for row in cleans if row.layout == layout][:4])
    chosen = {tmp_path / row.path.name: row for row in firsts}
    for bare, row in chosen.items():
        openpyxl.load_workbook(row.path).save(bare)
    for bare, copy in libreoffice.convert(list(chosen), "xlsx", tmp_path / "calculated").items():
        stored, calculated = (openpyxl.load_workbook(path, data_only=True) for path in (chosen[bare].path, copy))
        formulas = [cell for cell in cells(openpyxl.load_workbook(bare)) if cell.data_type == "f"]
        assert len(formulas) > 5
        for cell in formulas:
            ours, theirs = (book[cell.parent.title][cell.coordinate].value for book in (stored, calculated))
            assert ours == pytest.approx(theirs), (chosen[bare], cell.value)


def test_each_layout_and_kind_of_clutter_is_read_and_is_valid(cleans):
    opened = [(row, openpyxl.load_workbook(row.path), unzipped(row.path)) for row in cleans]
    assert all(book.properties.lastModifiedBy in row.clutter and len(book.sheetnames) > 1 for row, book, _ in opened)
    held = {row.path: {row.layout, *(kind for kind in CLUTTER if CLUTTER[kind](*read))} for row, *read in opened}
    unchecked = {*LAYOUTS, *CLUTTER}
    assert set().union(*held.values()) == unchecked
    while unchecked:
        path = max(held, key=lambda path: len(held[path] & unchecked))
        assert not open_xml.errors(path), held[path]
        unchecked -= held[path]
