"""`inspect` on workbooks from openpyxl, and on what LibreOffice saves of them, judged by Calc."""

import openpyxl
import pytest
import xlsxwriter
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Color, Font, PatternFill

from inspection import AFTER, BEFORE, Case, inspect, try_cases


def written(why, place):
    def write(text, path):
        book = openpyxl.Workbook()
        sheet = book.active
        sheet["A1"], sheet["A5"] = BEFORE, AFTER
        sheet.column_dimensions["A"].width = 75
        place(sheet, text)
        book.save(path)

    return Case(write, why)


def styled(why, fill=None, number_format="General", then=lambda sheet: None, **font):
    def place(sheet, text):
        sheet["A3"] = text
        sheet["A3"].font, sheet["A3"].number_format = (
            Font(name="Liberation Sans", **{"size": 10, **font}),
            number_format,
        )
        if fill:
            sheet["A3"].fill = PatternFill("solid", fgColor=fill)
        then(sheet)

    return written(why, place)


def hide_row(sheet):
    sheet.row_dimensions[3].hidden = True


def in_a_hidden_column(sheet, text):
    sheet["C3"] = text
    sheet.column_dimensions.group("B", "D", hidden=True)


def on_a_very_hidden_sheet(sheet, text):
    other = sheet.parent.create_sheet("Lists")
    other["B2"], other.sheet_state = text, "veryHidden"


def in_a_run(sheet, text):
    sheet["A3"] = CellRichText("So. ", TextBlock(InlineFont(color="FFFEFEFE", sz=10, rFont="Liberation Sans"), text))


def in_a_note(sheet, text):
    sheet["A3"].comment = Comment(text, "Ann")


WORKBOOKS = {
    "plain": styled(""),
    "nearly_white": styled("same_color", color="FFFAFAFA"),
    "theme_white": styled("same_color", color=Color(theme=0)),
    "darkened_theme_white": styled("", color=Color(theme=0, tint=-0.5)),
    "header": styled("", "FF1F3864", color="FFFFFFFF"),
    "theme_header": styled("", Color(theme=4), color=Color(theme=0)),
    "lost_on_a_fill": styled("same_color", "FF1F3864", color="FF203865"),
    "black_on_black": styled("same_color", "FF000000", color=Color(theme=1)),
    "tiny": styled("tiny", size=1),
    "blank_format": styled("blank_format", number_format=";;;"),
    "blank_zeros": styled("", number_format="0;-0;;@"),
    "three_ways": styled("hidden_row same_color tiny", then=hide_row, color="FFFFFFFF", size=1),
    "hidden_column": written("hidden_column", in_a_hidden_column),
    "very_hidden_sheet": written("hidden_sheet", on_a_very_hidden_sheet),
    "run": written("same_color", in_a_run),
    "note": written("comment", in_a_note),
}


@pytest.fixture(scope="module", params=["openpyxl", "libreoffice"])
def found(request, tmp_path_factory):
    return try_cases(WORKBOOKS, tmp_path_factory.mktemp(request.param), "xlsx", resave=request.param == "libreoffice")


@pytest.mark.parametrize("name", WORKBOOKS)
def test_a_workbook_is_read_as_calc_shows_it(name, found):
    found[name].check(WORKBOOKS[name].why)


def test_one_long_string_in_many_cells_is_refused(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        book.add_worksheet().write_column(0, 0, ["word " * 6000] * 10_000)
    with pytest.raises(RuntimeError, match="limit of 256 MiB"):
        inspect(tmp_path / "a.xlsx")
