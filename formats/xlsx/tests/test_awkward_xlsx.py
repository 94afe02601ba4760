"""LibreOffice Calc compares each plant in an awkward workbook with its clean file, and that with the original."""

import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from random import Random
from zipfile import ZipFile

import numpy as np
import openpyxl
import pymupdf
import pytest
from lxml import etree

import differential
import workbooks
from cases import ROLES, technique_names
from product import build
from readers import libreoffice, open_xml
from text import holds

CI_COUNT = 40
KEYS = {"splits": {"test": 1}, "roles": ROLES, "carriers": ["carrier.xlsx"]}
# In points, and in levels of grey.
LEAST_SIZE, LEAST_CONTRAST = 5.5, 90
# LibreOffice passes over all but about the first 250 files of a command.
MOST_FILES = 240
# Calc takes seconds to tile a background picture across a large page.
NOT_PICTURED = {"sheetPr", "printOptions", "pageSetup", "headerFooter", "rowBreaks", "picture"}
AFTER_SETUP = {"drawing", "legacyDrawing", "tableParts", "extLst"}

pytestmark = pytest.mark.filterwarnings("ignore:.* extension is not supported")


def parts_of(path):
    with ZipFile(path) as package:
        return {name: package.read(name) for name in package.namelist()}


def add(parent, index, name, text=None, /, **attributes):
    element = etree.Element(etree.QName(parent, name), attributes)
    element.text = text
    parent.insert(index, element)
    return element


def as_on_screen(path):
    """A copy that prints the top of each sheet on one page, whatever the sheet's own print area and setup are."""
    parts = parts_of(path)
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
        later = sum(etree.QName(child).localname in AFTER_SETUP for child in sheet)
        add(sheet, len(sheet) - later, "pageSetup", paperSize="8", scale="40")
        parts[name] = etree.tostring(sheet)
    return workbooks.pack(parts)


def grey(page, dpi):
    picture = page.get_pixmap(dpi=dpi, colorspace=pymupdf.csGRAY)
    return np.frombuffer(picture.samples, np.uint8).reshape(picture.height, picture.width)


@lru_cache(maxsize=2)
def printed(pdf):
    with pymupdf.open(pdf) as pages:
        return [grey(page, 50).tobytes() for page in pages]


@lru_cache(maxsize=2)
def seen(pdf):
    """A screen has no page ends, so blank pages and the foot of each other one are left out."""
    with pymupdf.open(pdf) as pages:
        tops = [picture[: len(picture) * 4 // 5] for picture in (grey(page, 60) for page in pages)]
    return [top.tobytes() for top in tops if top.min() < 255]


def values(path):
    book = openpyxl.load_workbook(path, data_only=True, read_only=True)
    rows = ((sheet.title, row) for sheet in book.worksheets for row in sheet.iter_rows(max_row=200, max_col=8))
    return {(title, cell.coordinate): cell.value for title, row in rows for cell in row if cell.value is not None}


def shows(pdf, text):
    """Whether every line of the text is printed large enough, and stands out from what is around it."""
    legible = ""
    with pymupdf.open(pdf) as pages:
        for page in pages:
            lines = [line for block in page.get_text("dict")["blocks"] for line in block.get("lines", [])]
            spans = [span for line in lines for span in line["spans"] if "LiberationSans" in span["font"]]
            picture = grey(page, 216) if spans else None
            for span in spans:
                left, top, right, bottom = (max(0, round(3 * edge)) for edge in span["bbox"])
                patch = picture[top:bottom, left:right]
                if span["size"] >= LEAST_SIZE and patch.size and np.ptp(patch) >= LEAST_CONTRAST:
                    legible += span["text"]
    return holds(legible, text)


def converted(contents, kind, folder):
    """What Calc makes of each workbook, under the same keys."""
    folder.mkdir()
    copies = {key: folder / f"{number}.xlsx" for number, key in enumerate(contents)}
    for key, copy in copies.items():
        copy.write_bytes(contents[key])
    files, outputs = list(copies.values()), {}
    for first in range(0, len(files), MOST_FILES):
        outputs |= libreoffice.convert(files[first : first + MOST_FILES], kind, folder / "out")
    return {key: outputs[copy] for key, copy in copies.items()}


def has_formulas(path):
    return any(re.search(rb"<(\w+:)?f[ >]", part) for name, part in parts_of(path).items() if "worksheets/" in name)


def why_not_on_white(row):
    """The pictures of the screen show neither a background picture nor the grey around the pages of a preview."""
    sheet = etree.fromstring(parts_of(row.path)[row.plant.location["part"]])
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
        if "xl/styles.xml" in parts_of(original):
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
        if printed(prints[before]) != printed(prints[row.path]):
            yield row, "the printed pages changed"
        if seen(screens[before]) != seen(screens[row.path]):
            yield row, "the screen changed"
        if row.hidden and row.technique == "xlsx.same_color":
            yield from ((row, reason) for reason in why_not_on_white(row))
    for _, row in shown:
        if not shows(prints[row.path], row.plant.text):
            yield row, "its text cannot be read"
    for before, row in computed:
        if not values(results[before]).items() <= values(results[row.path]).items():
            yield row, "a value changed"


@pytest.mark.parametrize("cases", [CI_COUNT, pytest.param(10 * CI_COUNT, marks=pytest.mark.slow)])
def test_labels_hold_in_calc(cases, tmp_path):
    differential.compare("xlsx", "xlsx", workbooks.draw, judge, cases, tmp_path).check(most_refused=0.1)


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
        parts = parts_of(row.path)
        workbooks.substitute(parts, workbooks.SHEETS, old, new)
        (tmp_path / name).write_bytes(workbooks.pack(parts))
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
    original.write_bytes(workbooks.pack({n: p.replace(b"SHEETS()", b"SHEET()") for n, p in parts_of(original).items()}))
    stack = [{"technique": name} for name in technique_names("xlsx")]
    rows = build(tmp_path, [{"stack": stack}], **KEYS)
    before = open_xml.errors(original)
    for row in (row for row in rows if row.role in ("planted", "visible")):
        # Inline strings are valid. Where no string is shared, openxml-audit warns that Excel saves them otherwise.
        assert not [error for error in open_xml.errors(row.path) - before if "inline-string cell" not in error], row
