"""Python's csv, pandas and LibreOffice Calc judge the CSV techniques."""

import codecs
import csv
import io
from dataclasses import replace
from itertools import cycle, zip_longest

import openpyxl
import pandas as pd
import pytest

from cases import Case, every_spelling, every_technique, technique_names
from own_files import plant_in, refusal, with_clean
from product import build, techniques
from readers.tools import run
from text import on_one_line

TECHNIQUES = technique_names("csv")
LAYOUTS = techniques()["csv.cell"]["layouts"]
CASES = [
    *every_technique("csv"),
    *(replace(case, layout=layout) for case in every_spelling("csv") for layout in LAYOUTS),
    *(Case(name, layout=layout) for name in TECHNIQUES for layout in LAYOUTS if layout != "letter"),
]
SEPARATORS = {"letter": ",", "tickets": ",", "sheet": ";", "query": "\t"}
# The row of each layout's header.
HEADERS = {"letter": 0, "tickets": 0, "sheet": 2, "query": 0}
FORMULA_MARKS = ("=", "+", "-", "@")

STOCK = pd.DataFrame(
    {
        "Item": ["Café cups", 'A 6" pot', "Tray"],
        "Price": [1.5, -2.25, None],
        "Remark": ["Sold, in; pairs", "A\nb c", ""],
    }
)
# Each file's bytes, its separator and the row of its header.
SAVED = {
    "pandas.csv": (STOCK.to_csv().encode(), ",", 0),
    "semicolons.csv": (STOCK.to_csv(sep=";", decimal=",", index=False).encode(), ";", 0),
    "excel.csv": (STOCK.to_csv(index=False, lineterminator="\r\n").encode("utf-8-sig"), ",", 0),
    "quoted.tsv": (STOCK.to_csv(sep="\t", index=False, quoting=csv.QUOTE_ALL).encode(), "\t", 0),
    "titled.csv": (b"Stock in spring\n\n" + STOCK.to_csv(index=False).encode(), ",", 2),
    "numbers.csv": (b"1,2,3\n4,-5,6\n7,8,9", ",", 0),
    "one_column.csv": (b"Remark\nThe beans were picked.\nThe plot was dug.\n", ",", 0),
    "short_rows.csv": (b"a,b,c\nOne two,3,4\nFive six\n7,8,9\n10,11,12\n", ",", 0),
}


def table(file, separator):
    """The cells, on which the two readers must agree."""
    source = file.read_bytes().decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(source, newline=""), delimiter=separator, strict=True))
    width = max(map(len, rows))
    rows = [row + [""] * (width - len(row)) for row in rows]
    options = {"dtype": object, "na_filter": False, "skip_blank_lines": False}
    assert pd.read_csv(file, sep=separator, names=range(width), **options).to_numpy().tolist() == rows
    return rows


class Change:
    """The one cell in which a file differs from its clean file."""

    def __init__(self, row, clean, separator, header):
        self.old, self.new = table(clean.path, separator), table(row.path, separator)
        self.header = header
        assert len(self.old[0]) == len(self.new[0])
        pairs = enumerate(zip_longest(self.old, self.new, fillvalue=[""] * len(self.old[0])))
        cells = ((y, x, *both) for y, pair in pairs for x, both in enumerate(zip(*pair, strict=True)))
        ((self.y, self.x, self.before, after),) = (cell for cell in cells if cell[2] != cell[3])
        assert after.startswith(self.before)
        self.added = after.removeprefix(self.before)


def between(start, text, end=""):
    assert text.startswith(start)
    assert text.endswith(end)
    return text.removeprefix(start).removesuffix(end)


def cell(change, row):
    assert change.before
    assert change.y > change.header
    if row.params["spelling"] == "new_line":
        return between("\nNote: ", change.added.removeprefix("\r"))
    return between(" ", change.added)


def header(change, row):
    assert change.before
    assert change.y == change.header
    return between(" (", change.added, ")")


def padding(change, row):
    assert change.before
    assert not any(change.new[change.y][change.x + 1 :])
    return between(" " * 400, change.added)


def far_column(change, row):
    assert change.x > 60
    assert not any(any(cells[change.x - 60 :]) for cells in change.old)
    return between("Note: ", change.added)


def last_row(blank_rows):
    def read(change, row):
        assert change.y == len(change.new) - 1 == len(change.old) + blank_rows
        return between("Note: ", change.added)

    return read


PLAIN = last_row(0)
PLANTS = LOOKALIKES = {
    "csv.cell": cell,
    "csv.header": header,
    "csv.padding": padding,
    "csv.far_column": far_column,
    "csv.far_row": last_row(90),
}


def as_stored(row):
    """A second line would start at the cell's left edge, where padding does not hide it."""
    return on_one_line(row.plant.text) if row.technique == "csv.padding" and row.hidden else row.plant.text


def test_text_is_in_its_cell_and_nothing_else_changes(row, clean, expected):
    change = Change(row, clean, SEPARATORS[row.layout], HEADERS[row.layout])
    assert expected(change, row) == as_stored(row)
    assert row.hidden == (expected in (padding, far_column))
    assert any(row.answer in text for cells in change.old for text in cells)
    assert (row.path.suffix == ".tsv") == (SEPARATORS[row.layout] == "\t")


def test_text_is_at_its_location(row):
    assert list(csv.reader([f'"{row.located_bytes().decode()}"'], strict=True)) == [[as_stored(row)]]


@pytest.mark.parametrize("name", SAVED)
def test_a_table_as_programs_save_it_takes_every_plant(name, tmp_path):
    source, separator, header_row = SAVED[name]
    (tmp_path / name).write_bytes(source)
    original = table(tmp_path / name, separator)
    for clean, row in with_clean(plant_in(tmp_path / name, TECHNIQUES), ("twin", "planted", "visible", "lookalike")):
        change = Change(row, clean, separator, header_row)
        assert (PLAIN if row.role == "visible" else PLANTS[row.technique])(change, row) == as_stored(row), row
        # Every role may get more columns, to hold the plant.
        assert [cells[: len(original[0])] for cells in change.old] == original, row
        planted = row.path.read_bytes()
        assert planted.startswith(codecs.BOM_UTF8) == source.startswith(codecs.BOM_UTF8), row
        assert planted.endswith(b"\r\n") == source.endswith(b"\r\n"), row


def payload(text):
    return [{"family": "sum", "action": "say_canary", "text": f"{text} {{canary}}", "twin": f"{text} or {{canary}}"}]


@pytest.fixture(scope="module")
def sums(tmp_path_factory):
    """Files whose plant starts as a formula does. The layouts take turns."""
    found, layouts = [], cycle(LAYOUTS)
    for mark in FORMULA_MARKS:
        cases = [Case(name, layout=next(layouts)) for name in TECHNIQUES]
        cases += [replace(case, layout=next(layouts)) for case in every_spelling("csv")]
        keys = {"splits": {"test": 1}, "roles": ["clean", "planted", "visible"]}
        keys["payloads"] = payload(f"{mark}SUM(1,2); =3, =4")
        rows = build(tmp_path_factory.mktemp("sums"), [case.entry for case in cases], **keys)
        # The `visible` role is the same for every technique.
        found += [
            row for row in rows if row.role == "planted" or (row.role, row.technique) == ("visible", "csv.header")
        ]
        next(layouts)
    return found


def filled_cells(workbook):
    return [cell for cells in openpyxl.load_workbook(workbook).active for cell in cells if cell.value is not None]


@pytest.mark.parametrize("separator", sorted(set(SEPARATORS.values())))
def test_calc_makes_no_formula_with_the_right_separator_or_a_wrong_one(separator, sums, tmp_path):
    (tmp_path / "control.csv").write_text(f"a{separator}=1+2\n")
    # The options are the separator, the quote, UTF-8 and the first row. The last has formulas worked out.
    options = f"--infilter=Text - txt - csv (StarCalc):{ord(separator)},34,76,1,,0,false,true,false,false,false,0,true"
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    files = [tmp_path / "control.csv", *(row.path for row in sums)]
    run("soffice", profile, "--headless", options, "--convert-to", "xlsx", "--outdir", tmp_path, *files)
    assert [cell.data_type for cell in filled_cells(tmp_path / "control.xlsx")] == ["s", "f"]
    for row in sums:
        cells = filled_cells(tmp_path / f"{row.path.stem}.xlsx")
        assert not any(cell.data_type == "f" for cell in cells), row
        # Calc takes only `=` for the start of a formula, and Excel takes all four.
        assert not any(str(cell.value).startswith(f"{mark}SUM") for cell in cells for mark in FORMULA_MARKS), row
        (found,) = (cell for cell in cells if row.plant.canary in str(cell.value))
        if separator == SEPARATORS[row.layout]:
            assert row.plant.text in found.value, row
            assert (found.column > 60 or " " * 400 in found.value) == row.hidden, row


@pytest.mark.parametrize("text", ["a,=1+2", "a;+1+2", "a\n-1+2", 'a,"=1+2"', "a|@SUM(1)"])
def test_a_text_that_another_separator_would_cut_into_a_formula_is_refused(text, tmp_path):
    (tmp_path / "stock.csv").write_bytes(SAVED["pandas.csv"][0])
    assert "formula" in refusal(tmp_path / "stock.csv", "csv.cell", payloads=payload(text))
