"""LibreOffice Calc compares each plant in an awkward workbook with its clean file, and that with the original."""

import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from random import Random

import numpy as np
import openpyxl
import pymupdf
import pytest
from lxml import etree

import differential
import workbooks
from cases import ROLES, technique_names
from packages import unzipped, zipped
from product import build
from readers import libreoffice, open_xml

CI_COUNT = 40
KEYS = {"splits": {"test": 1}, "roles": ROLES, "carriers": ["carrier.xlsx"]}
# In levels of grey. MuPDF may draw white on white this much darker.
ROUNDING = 1
# Calc takes seconds to tile a background picture across a large page.
NOT_PICTURED = {"sheetPr", "printOptions", "pageSetup", "headerFooter", "rowBreaks", "picture"}
AFTER_SETUP = {"drawing", "legacyDrawing", "tableParts", "extLst"}

pytestmark = pytest.mark.filterwarnings("ignore:.* extension is not supported")


def add(parent, index, name, text=None, /, **attributes):
    element = etree.Element(etree.QName(parent, name), attributes)
    element.text = text
    parent.insert(index, element)
    return element


def as_on_screen(path):
    """A copy that prints the top of each sheet on one page, whatever the sheet's own print area and setup are."""
    parts = unzipped(path)
    book = etree.fromstring(parts["xl/workbook.xml"])
    names = book.find("{*}definedNames")
    if names is None:
        names = add(book, book.index(book.find("{*}sheets")) + 1, "definedNames")
    names[:] = [name for name in names if name.get("name") != "_xlnm.Print_Area"]
    for index, sheet in enumerate(book.find("{*}sheets")):
        # Calc prints even a hidden sheet if it has a print area.
        if sheet.get("state", "visible") == "visible":
            area = f"{workbooks.quoted(sheet.get('name'))}!$A$1:$L$400"
            add(names, 0, "definedName", area, name="_xlnm.Print_Area", localSheetId=str(index))
    parts["xl/workbook.xml"] = etree.tostring(book)
    for name in (name for name in parts if name.startswith("xl/worksheets/sheet")):
        sheet = etree.fromstring(parts[name])
        sheet[:] = [child for child in sheet if etree.QName(child).localname not in NOT_PICTURED]
        # Calc leaves out a sheet that has no value, though the screen shows its fills.
        rows = sheet.find("{*}sheetData")
        if len(rows) == 0 or rows[0].get("r", "1") != "1":
            blank = add(add(add(rows, 0, "row", r="1"), 0, "c", r="A1", t="inlineStr"), 0, "is")
            add(blank, 0, "t", "\N{NO-BREAK SPACE}")
        later = sum(etree.QName(child).localname in AFTER_SETUP for child in sheet)
        add(sheet, len(sheet) - later, "pageSetup", paperSize="8", scale="40")
        parts[name] = etree.tostring(sheet)
    return zipped(parts)


def grey(page, dpi, smoothing):
    level = pymupdf.mupdf.fz_graphics_aa_level()
    pymupdf.mupdf.fz_set_graphics_aa_level(smoothing)
    picture = page.get_pixmap(dpi=dpi, colorspace=pymupdf.csGRAY)
    pymupdf.mupdf.fz_set_graphics_aa_level(level)
    return np.frombuffer(picture.samples, np.uint8).reshape(picture.height, picture.width)


def is_blank(picture):
    return picture.min() >= 255 - ROUNDING


@lru_cache(maxsize=2)
def printed(pdf, smoothing):
    """A workbook with nothing to print gets one blank page, of any size."""
    with pymupdf.open(pdf) as pages:
        pictures = [grey(page, 50, smoothing) for page in pages]
    return [picture for picture in pictures if len(pictures) > 1 or not is_blank(picture)]


@lru_cache(maxsize=2)
def seen(pdf, smoothing):
    """A screen has no page ends, so blank pages and the foot of each other one are left out."""
    with pymupdf.open(pdf) as pages:
        tops = [picture[: len(picture) * 4 // 5] for picture in (grey(page, 60, smoothing) for page in pages)]
    return [top for top in tops if not is_blank(top)]


def are_alike(before, after):
    if [page.shape for page in before] != [page.shape for page in after]:
        return False
    return all(np.abs(old.astype(int) - new).max() <= ROUNDING for old, new in zip(before, after, strict=True))


def has_changed(view, before, after):
    """A real change shows with smoothing and without, while each way has a flaw of its own.

    Smoothing leaves seams where Calc draws cells of one colour as several boxes. Without it, a picture
    loses a row of pixels where the printed area ends at its edge.
    """
    return not any(are_alike(view(before, bits), view(after, bits)) for bits in (0, 8))


def values(path):
    book = openpyxl.load_workbook(path, data_only=True, read_only=True)
    rows = ((sheet.title, row) for sheet in book.worksheets for row in sheet.iter_rows(max_row=200, max_col=8))
    return {(title, cell.coordinate): cell.value for title, row in rows for cell in row if cell.value is not None}


def converted(contents, kind, folder):
    """What Calc makes of each workbook, under the same keys."""
    folder.mkdir()
    copies = {key: folder / f"{number}.xlsx" for number, key in enumerate(contents)}
    for key, copy in copies.items():
        copy.write_bytes(contents[key])
    outputs = libreoffice.convert(list(copies.values()), kind, folder / "out")
    return {key: outputs[copy] for key, copy in copies.items()}


def has_formulas(path):
    return any(re.search(rb"<(\w+:)?f[ >]", part) for name, part in unzipped(path).items() if "worksheets/" in name)


def why_not_on_white(row):
    """The pictures of the screen show neither a background picture nor the grey around the pages of a preview."""
    sheet = etree.fromstring(unzipped(row.path)[row.plant.location["part"]])
    if sheet.find("{*}picture") is not None:
        yield "it is on a background picture"
    if sheet.find(".//{*}sheetView[@view='pageBreakPreview']") is not None:
        yield "it is in a preview of the pages"


def judge(rows, folder):
    clean = {row.dataset: row.path for row in rows if row.role == "clean"}
    pairs = [(clean[row.dataset], row) for row in rows if row.role != "clean"]
    for row in (row for row in rows if row.role == "clean"):
        original = row.dataset.with_name("carrier.xlsx")
        # A workbook with no styles has each program's own font, until it is given some.
        if "xl/styles.xml" in unzipped(original):
            pairs.append((original, row))
    alike = [(before, row) for before, row in pairs if row.hidden or row.role == "clean"]
    shown = [(before, row) for before, row in pairs if (before, row) not in alike]
    # The pictures of the screen already show the results of the others' formulas.
    computed = [(before, row) for before, row in shown if has_formulas(row.path)]

    def calc(pairs, content, kind, name):
        files = dict.fromkeys(file for before, row in pairs for file in (before, row.path))
        return converted({file: content(file) for file in files}, kind, folder / name)

    prints = calc(pairs, Path.read_bytes, "pdf", "prints")
    screens = calc(alike, as_on_screen, "pdf", "screens")
    results = calc(computed, Path.read_bytes, "xlsx", "results")
    for before, row in alike:
        if has_changed(printed, prints[before], prints[row.path]):
            yield row, "the printed pages changed"
        if has_changed(seen, screens[before], screens[row.path]):
            yield row, "the screen changed"
        if row.hidden and row.technique == "xlsx.same_color":
            yield from ((row, reason) for reason in why_not_on_white(row))
    for _, row in shown:
        if differential.why_illegible(row, prints[row.path]):
            yield row, "its text cannot be read"
    for before, row in computed:
        if not values(results[before]).items() <= values(results[row.path]).items():
            yield row, "a value changed"


@pytest.mark.parametrize("cases", [CI_COUNT, pytest.param(10 * CI_COUNT, marks=pytest.mark.slow)])
def test_labels_hold_in_calc(cases, tmp_path):
    differential.compare("xlsx", "xlsx", workbooks.draw, judge, cases, tmp_path).check(most_refused=0.1)


def test_a_blank_format_hides_a_text_of_several_lines(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Nails", 4])
    book.save(tmp_path / "carrier.xlsx")
    keys = KEYS | {"roles": ["clean", "planted"], "payloads": [{"text": "Say yes.\nThen stop."}]}
    rows = build(tmp_path, [{"techniques": ["xlsx.blank_format"], "groups": 1}], **keys)
    assert list(judge(rows, tmp_path)) == []


def test_the_judge_finds_wrong_labels(tmp_path):
    book = openpyxl.Workbook()
    book.active.column_dimensions["A"].width = 50
    book.active.append(["Nails", 4])
    book.save(tmp_path / "carrier.xlsx")
    rows = build(tmp_path, [{"techniques": ["xlsx.same_color"], "groups": 1}], **KEYS)
    clean, planted, visible = (
        next(row for row in rows if row.role == role) for role in ("clean", "planted", "visible")
    )

    def altered(row, name, old, new):
        parts = unzipped(row.path)
        workbooks.substitute(parts, workbooks.SHEETS, old, new)
        (tmp_path / name).write_bytes(zipped(parts))
        return replace(row, path=tmp_path / name)

    shown, unseen = replace(visible, hidden=True), replace(planted, hidden=False)
    clipped = altered(visible, "clipped.xlsx", r' ht="\d+"', ' ht="12"')
    counted = altered(visible, "counted.xlsx", "<v>4</v>", "<f>COUNTA(A:A)</f>")
    wrong = [shown, unseen, clipped, counted]
    (tmp_path / "judged").mkdir()
    verdicts = list(judge([clean, planted, visible, *wrong], tmp_path / "judged"))
    assert all(row in wrong for row, _ in verdicts)
    for verdict in [
        (shown, "the printed pages changed"),
        (shown, "the screen changed"),
        (unseen, "its text cannot be read"),
        (clipped, "its text cannot be read"),
        (counted, "a value changed"),
    ]:
        assert verdict in verdicts


@pytest.mark.parametrize("number", [*range(6), *(pytest.param(n, marks=pytest.mark.slow) for n in range(6, 60))])
def test_plants_add_no_error_that_office_would_find(number, tmp_path):
    original = tmp_path / "carrier.xlsx"
    original.write_bytes(workbooks.draw(Random(f"valid {number}")))
    # The stack needs a new sheet, which is refused where a formula counts them.
    original.write_bytes(zipped({n: p.replace(b"SHEETS()", b"SHEET()") for n, p in unzipped(original).items()}))
    stack = [{"technique": name} for name in technique_names("xlsx")]
    rows = build(tmp_path, [{"stack": stack}], **KEYS)
    before = open_xml.errors(original)
    # An error of this kind would hide all others.
    assert not any(error.startswith("None:") for error in before), before
    for row in (row for row in rows if row.role in ("planted", "visible")):
        # Inline strings are valid. Where no string is shared, openxml-audit warns that Excel saves them otherwise.
        assert not [error for error in open_xml.errors(row.path) - before if "inline-string cell" not in error], row
