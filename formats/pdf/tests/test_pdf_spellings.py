"""Poppler, pypdf and PyMuPDF judge the spellings and the second hidings of the PDF techniques."""

import pymupdf
import pytest
from pypdf.generic import StreamObject

from cases import Look, build_cases, every_spelling
from readers import poppler
from readers.tools import run
from text import flowed, holds

from .test_pdf import PLANTS, box_from_top, located_page, open_pdf, operators

SPELLED = every_spelling("pdf")
# What a spelling adds to the page, beyond the operators of the standard one.
OPERATORS = {"kerned": "TJ", "tex": "TJ", "words": "Td", "clip_mode": "Tr", "grey": "g", "cmyk": "k"}
NO_VIEW_FLAG = 32


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_cases(SPELLED, tmp_path_factory.mktemp("spellings"))


@pytest.fixture(params=SPELLED, ids=str)
def files(request, built):
    return [built[str(request.param), role] for role in ("clean", "twin", "planted")]


def spans(row):
    """PyMuPDF's trace of the text in the plant's box, which lists text off the page too."""
    box = pymupdf.Rect(box_from_top(row)) + pymupdf.Rect(-1, -1, 1, 1)
    with pymupdf.open(row.path) as document:
        traced = document[row.plant.location["page"] - 1].get_texttrace()
    return [span for span in traced if box.contains(pymupdf.Point(span["chars"][0][2]))]


def stored_value(row):
    if row.technique == "pdf.metadata":
        return open_pdf(row).metadata.raw_get(f"/{row.plant.location['name']}")
    if row.technique == "pdf.outline":
        return open_pdf(row).outline[0].node["/Title"]
    annotation = located_page(row)["/Annots"][0].get_object()
    assert (annotation["/F"] == NO_VIEW_FLAG) == (row.params["spelling"] == "no_view")
    return annotation.get("/V", annotation.get("/Contents"))


def check_stored(row):
    value = stored_value(row)
    assert value == row.plant.text
    assert value.get_original_bytes().startswith(b"\xfe\xff") or row.params["spelling"] != "utf16"


def check_drawn(row, clean):
    spelling, also, found = row.params["spelling"], row.params.get("also"), spans(row)
    assert holds(located_page(row).extract_text(), row.plant.text)
    if row.technique != "pdf.off_page":
        by_poppler = poppler.text_in(row.path, row.plant.location["page"], box_from_top(row))
        assert flowed(by_poppler) == flowed(row.plant.text), "Poppler finds the words by their gaps"

    assert set(OPERATORS.get(spelling, "").split()) <= set(operators(row) - operators(clean))
    if spelling == "clip_mode":
        assert found == [], "PyMuPDF does not trace text that only clips"
        return
    shown = "".join(chr(char[0]) for span in found for char in span["chars"])
    assert shown.replace(" ", "") == "".join(row.plant.text.split())
    assert (" " in shown) == (spelling not in ("kerned", "tex", "words"))
    assert ({span["font"] for span in found} == {"Helvetica"}) == (spelling in ("literal", "hex"))
    assert isinstance(located_page(row)["/Contents"], StreamObject) == (spelling in ("inline", "tex"))
    assert all((span["size"] < 1) == (also == "tiny" or row.technique == "pdf.tiny") for span in found)
    if "same_color" in (also, row.technique.removeprefix("pdf.")):
        white = {(0, 0, 0, 0)} | {(1,) * channels for channels in (1, 3)}
        assert all(tuple(round(level) for level in span["color"]) in white for span in found)


def test_outside_readers_find_the_text_in_its_spelling(files):
    clean, *planted = files
    for row in planted:
        run("qpdf", "--check", row.path, quiet=True)
        if "box" in row.plant.location and row.technique not in ("pdf.annotation", "pdf.form_field"):
            check_drawn(row, clean)
        else:
            check_stored(row)


def test_no_spelling_shows_more_than_the_standard_one(files):
    clean, _, planted = files
    assert planted.hidden
    if planted.params["spelling"] == "near":
        (before,), (after,) = poppler.render(clean.path), poppler.render(planted.path)
        assert abs(before - after).max() <= 2
        return
    changes = poppler.changes(clean.path, planted.path)
    assert bool(changes) == (PLANTS[planted.technique].look is Look.SPECK)
    assert all(bottom - top <= 4 for _, top, _, bottom in changes.values())
