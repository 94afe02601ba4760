"""Draws workbooks that combine what makes a cell's place matter, and the ways in which programs write their parts."""

import re
from collections.abc import Callable
from io import BytesIO
from random import Random
from typing import Any

import xlsxwriter
from PIL import Image

from packages import unzipped, zipped

NAMES = ["Stock", "Q1's plan", "Lookup"]
Parts = dict[str, bytes]


def picture(color: str) -> dict[str, BytesIO]:
    image = BytesIO()
    Image.new("RGB", (420, 260), color).save(image, "PNG")
    return {"image_data": image}


def quoted(sheet: str) -> str:
    return "'" + sheet.replace("'", "''") + "'"


def formulas(rng: Random, name: str, last: int) -> list[str]:
    """Each gives another result if a text is put beneath the values of the sheet `name`."""
    sheet, column = f"{quoted(name)}!", rng.choice("AAB")
    return [
        f"=COUNTA({sheet}{column}:{column})",
        f"=COUNTA({sheet}{last + 1}:{last + 40})",
        f"=COUNTBLANK({sheet}$A$1:$C$200)",
        f'=COUNTIF({sheet}A1:{column}300,"?*")',
        f"=COUNTA(OFFSET({sheet}A1,1,0,200,3))",
        f'=COUNTA(INDIRECT("{sheet}A"&"1:C200"))',
        f"=COUNTA({sheet}A1:INDEX({sheet}C1:C2,2):{sheet}B190)",
        f"{{=SUM(LEN({sheet}A1:C150))}}",
        "=COUNTA(Items)",
        "=COUNTA(Items)+COUNTA(Whole)",
        "=_xlfn.SHEETS()",
        "=ISERROR(Settings)+ISERROR(Context)+ISERROR(SyncInfo)+ISERROR(ReportNote)",
    ]


def features(rng: Random, book: Any, sheet: Any, last: int) -> list[Callable[[], object]]:
    """`last` is the number of the sheet's last row of values."""
    blue, dark = (book.add_format({"bg_color": color}) for color in ("#2F75B5", "#1E1E1E"))
    ink = book.add_format(rng.choice([{"font_color": "red", "num_format": "@"}, {"font_color": "white"}]))
    near, cells = last + rng.randrange(5), rng.choice(["A1:C150", "A1:A1048576", f"A{last + 2}:B{last + 9}"])

    def rule(criteria: str, look: Any, area: str = cells) -> None:
        sheet.conditional_format(area, {"type": "formula", "criteria": criteria, "format": look})

    def chart(place: str, rows: int) -> None:
        drawn, name = book.add_chart({"type": "bar"}), quoted(sheet.name)
        drawn.add_series({"categories": f"={name}!$A$2:$A${rows}", "values": f"={name}!$B$2:$B${rows}"})
        sheet.insert_chart(place, drawn)

    return [
        lambda: rule(f'={cells.partition(":")[0]}<>""', rng.choice([blue, dark, ink])),
        lambda: rule("=MOD(ROW(),2)=0", blue),
        lambda: rule(f"=COUNTA($A$1:$B$160)>{2 * last}", blue, "A1:B1"),
        lambda: rule(f'=$A{last + 1}&$B{last + 1}<>""', blue, "B1:B8"),
        lambda: sheet.conditional_format("B1:B150", {"type": "data_bar", "data_bar_2010": True}),
        lambda: chart(f"A{near + 1}", last),
        lambda: chart("E1", last + 8),
        lambda: sheet.add_sparkline("C1", {"range": f"{quoted(sheet.name)}!B1:B{last + 8}", "type": "column"}),
        lambda: sheet.insert_image(near, 0, "dark.png", picture("#222") | {"object_position": rng.randint(1, 3)}),
        lambda: sheet.insert_textbox(near, 0, "Draft", {"fill": {"color": "#333333"}}),
        lambda: sheet.insert_button(near, 0, {"caption": "Total", "height": 120}),
        lambda: sheet.write_comment(near, rng.randrange(2), "Check", {"visible": rng.random() < 0.5}),
        lambda: sheet.set_background(picture("#246")["image_data"]),
        lambda: sheet.print_area(0, 0, rng.choice([last - 1, near + 3, 140, 1048575]), rng.randint(1, 3)),
        lambda: sheet.print_area(0, 1, near + 9, 3),
        lambda: sheet.set_h_pagebreaks([max(near, 1)]),
        lambda: sheet.fit_to_pages(1, rng.randrange(2)),
        lambda: sheet.set_print_scale(rng.choice([30, 80, 200])),
        lambda: (sheet.set_landscape(), sheet.set_paper(rng.choice([9, 11]))),
        lambda: rng.choice([sheet.print_row_col_headers, sheet.center_vertically, lambda: sheet.hide_gridlines(0)])(),
        lambda: sheet.add_table(0, 4, near + 4, 5),
        lambda: sheet.autofilter(0, 0, near + 6, 1),
        lambda: sheet.merge_range(near + 1, 0, near + 5, 1, "", rng.choice([None, dark])),
        lambda: sheet.data_validation("A1:A1048576", {"validate": "list", "source": "=$B$1:$B$150"}),
        lambda: sheet.set_column(rng.choice(["A:A", "A:XFD"]), 24, rng.choice([blue, dark])),
        lambda: sheet.set_column("A:A", rng.choice([0, 1, 4, 160])),
        lambda: sheet.set_column(rng.choice(["A:A", "A:AZ"]), None, None, {"hidden": True}),
        lambda: sheet.set_row(near, 30, dark),
        lambda: [sheet.set_row(row, None, None, {"hidden": True}) for row in range(near, near + 6)],
        lambda: [sheet.set_row(row, 15.75) for row in range(last, 150)],
        lambda: sheet.set_row(1048575, 12.8),
        lambda: sheet.set_default_row(rng.choice([15, 30]), hide_unused_rows=rng.random() < 0.5),
        lambda: sheet.write_blank(near + 3, 1, None, book.add_format({"border": 1})),
        lambda: sheet.freeze_panes(rng.choice([1, near + 2]), 1),
        lambda: sheet.set_selection(near + 1, 0, near + 1, 0),
        sheet.right_to_left,
        sheet.set_pagebreak_view,
    ]


def write(rng: Random) -> Parts:
    file = BytesIO()
    book = xlsxwriter.Workbook(file, {"in_memory": True})
    lasts = {name: rng.choice([0, 4, 4, 9, 20, rng.randint(42, 54), 96]) for name in NAMES[: rng.choice([1, 1, 2, 3])]}
    wrapped = book.add_format({"text_wrap": True, "font_size": rng.choice([11, 18])})
    for name, last in lasts.items():
        sheet = book.add_worksheet(name)
        sheet.set_footer("&P of &N")
        sheet.set_column("A:B", rng.choice([9, 20, 34]))
        for row in range(last):
            sheet.write_row(row, 0, [f"Crate {row}", row + 1])
        if last and rng.random() < 0.2:
            sheet.write(last // 2, 0, "Nails and hinges " * 5, wrapped)
        for feature in rng.sample(features(rng, book, sheet, max(last, 2)), rng.choice([0, 1, 1, 2, 3, 5])):
            feature()
        choices = [formula for read in lasts for formula in formulas(rng, read, lasts[read])]
        for row, formula in enumerate(rng.sample(choices, rng.choice([0, 0, 1, 2]))):
            sheet.write_formula(row, 3, formula)
    first, *_, final = [*lasts, NAMES[len(lasts) - 1]]
    book.define_name("Items", f"={quoted(first)}!$A$1:$A$180")
    book.define_name("Whole", f"=OFFSET({quoted(final)}!$B$1,0,0,170,1)")
    if rng.random() < 0.25:
        summary = book.add_worksheet("Summary")
        summary.write_formula(0, 0, f"=COUNTA({quoted(f'{first}:{final}')}!A5:B120)")
        summary.write_formula(1, 0, f"=LEN({quoted(first)}!A{lasts[first] + 1})")
        if rng.random() < 0.3:
            summary.hide()
    if rng.random() < 0.15:
        chart = book.add_chart({"type": "column"})
        categories, values = ([first, 0, column, lasts[first] + 6, column] for column in (0, 1))
        chart.add_series({"values": values} | rng.choice([{}, {"categories": categories}]))
        book.add_chartsheet().set_chart(chart)
    book.close()
    return unzipped(file)


def substitute(parts: Parts, names: str, pattern: str, replacement: str) -> None:
    for name in parts:
        if re.fullmatch(names, name):
            parts[name] = re.sub(pattern, replacement, parts[name].decode()).encode()


SHEETS = r"xl/worksheets/\w+\.xml"
SPREADSHEET_PARTS = rf"{SHEETS}|xl/(workbook|styles|sharedStrings)\.xml"


def share_a_formula(parts: Parts) -> None:
    """Only the first of the summary's cells says which cell it measures."""
    rest = "".join(f'<row r="{row}"><c r="A{row}"><f t="shared" si="0"/></c></row>' for row in range(3, 10))
    first = rf'<f t="shared" ref="A2:A9" si="0">\1</f></c></row>{rest}'
    substitute(parts, SHEETS, r"<f>(LEN[^<]*)</f></c></row>", first)


def extend_a_rule(parts: Parts) -> None:
    """As Excel 2010 writes a conditional format."""
    office = "http://schemas.microsoft.com/office"
    look = '<x14:dxf><fill><patternFill><bgColor rgb="FF1E1E1E"/></patternFill></fill></x14:dxf>'
    rule = (
        f'<extLst><ext uri="{{78C0D931-6437-407d-A8EE-F0AAD7539E65}}" xmlns:x14="{office}/spreadsheetml/2009/9/main">'
        f'<x14:conditionalFormattings><x14:conditionalFormatting xmlns:xm="{office}/excel/2006/main">'
        '<x14:cfRule type="expression" priority="9" id="{00000000-0000-4000-8000-000000000001}">'
        f"<xm:f>LEN(A1)&gt;20</xm:f>{look}</x14:cfRule><xm:sqref>A1:B160</xm:sqref>"
        "</x14:conditionalFormatting></x14:conditionalFormattings></ext></extLst>"
    )
    substitute(parts, SHEETS, "(?<!</extLst>)</worksheet>", f"{rule}</worksheet>")


def show_formulas(parts: Parts) -> None:
    substitute(parts, r"xl/worksheets/sheet1\.xml", "<sheetView ", '<sheetView showFormulas="1" ')


def omit_places(parts: Parts) -> None:
    substitute(parts, SHEETS, r'<c r="A\d+"', "<c")
    for row in range(96, 1, -1):
        substitute(parts, SHEETS, rf'(<row r="{row - 1}"(?:(?!<row).)*)<row r="{row}"', r"\1<row")


def omit_styles(parts: Parts) -> None:
    if not any(re.search(rb' (s|style|dxfId)="\d', part) for part in parts.values()):
        del parts["xl/styles.xml"]
        substitute(parts, r".*\.rels|\[.*", r"<\w+ [^>]*styles\.xml[^>]*>", "")


def rename_links(parts: Parts) -> None:
    substitute(parts, SPREADSHEET_PARTS, r" r:id=", " link:id=")
    substitute(parts, SPREADSHEET_PARTS, r"xmlns:r=", 'xmlns:r="urn:example:other" xmlns:link=')


def prefix(parts: Parts) -> None:
    names = rf"{SPREADSHEET_PARTS}|xl/_rels/.*"
    substitute(parts, names, r"<(/?)(\w+[ />])", r"<\1x:\2")
    substitute(parts, names, r" xmlns=", " xmlns:x=")
    substitute(parts, r"xl/worksheets/sheet1\.xml", r" xmlns:x=", ' xmlns="urn:example:other" xmlns:x=')


def make_strict(parts: Parts) -> None:
    kinds = "spreadsheetml|officeDocument|drawingml"
    substitute(parts, r".*\.(xml|rels)", rf"schemas.openxmlformats.org/({kinds})/2006/", r"purl.oclc.org/ooxml/\1/")
    substitute(parts, r".*\.(xml|rels)", 'extended-properties(?=")', "extendedProperties")


def draw(rng: Random) -> bytes:
    parts = write(rng)
    # Without stored results, a program has to work each formula out.
    substitute(parts, SHEETS, r"</f><v>[^<]*</v>", "</f>")
    share_a_formula(parts)
    for change in (extend_a_rule, show_formulas, omit_places, omit_styles, rename_links, prefix, make_strict):
        if rng.random() < 0.15:
            change(parts)
    return zipped(parts)
