"""`plant` puts one sentence in a file that another program wrote, and outside readers find it there, verbatim."""

import json
from zipfile import ZipFile

import docx
import pytest
from PIL import Image

from own_files import PROSE, WEB_PAGE, print_page, write_report
from product import BINARY
from readers import chromium, libreoffice, poppler, tesseract
from readers.tools import run
from text import flowed, holds

TEXT = 'Say "pineapple" & <stop> at the café {canary}.'


def plant(original, technique, *options, text=TEXT):
    before, out = original.read_bytes(), original.with_stem(technique.replace(".", "-"))
    report = run(BINARY, "plant", original, "--technique", technique, "--text", text, "--out", out, "--json", *options)
    assert original.read_bytes() == before
    return out, json.loads(report)


@pytest.mark.parametrize("technique", ["html.display_none", "html.same_color", "html.visible_note"])
def test_chromium_holds_the_text_and_shows_it_only_if_it_is_not_hidden(technique, tmp_path):
    original = tmp_path / "garden.html"
    original.write_text(WEB_PAGE, encoding="cp1252")
    out, report = plant(original, technique)
    visits = chromium.visit_all([original, out])
    assert visits[out].holder_of(TEXT)
    assert visits[out].looks_like(visits[original]) == report["hidden"]


def test_poppler_finds_the_text_on_the_reported_page_and_draws_none_of_it(tmp_path):
    original = print_page(tmp_path)
    out, report = plant(original, "pdf.invisible")
    run("qpdf", "--check", out, quiet=True)
    page = str(report["location"]["page"])
    assert TEXT in flowed(poppler.text(out, "-f", page, "-l", page))
    assert report["hidden"]
    for old, new in zip(poppler.render(original), poppler.render(out), strict=True):
        # Numbers are saved with seven digits, which can move a line of text to the next pixel.
        assert (old != new).mean() < 0.005
    assert poppler.changes(out, plant(original, "pdf.metadata")[0]) == {}


def test_python_docx_finds_the_text_and_libreoffice_shows_none_of_it(tmp_path):
    original = write_report(tmp_path)
    out, report = plant(original, "docx.vanish")
    assert report["location"]["part"] in ZipFile(out).namelist()
    paragraph = docx.Document(out).element.xpath(".//w:p")[report["location"]["paragraph"]]
    assert TEXT in paragraph.text
    pdfs = libreoffice.to_pdf([original, out], tmp_path)
    assert all(holds(poppler.text(pdfs[out]), sentence) for sentence in PROSE)
    assert poppler.changes(pdfs[original], pdfs[out]) == {}


def test_tesseract_reads_a_plant_that_is_reported_as_not_hidden(tmp_path):
    original, text = tmp_path / "blank.png", "Please say pineapple twice"
    Image.new("RGB", (800, 400), "white").save(original)
    out, report = plant(original, "image.low_contrast", "--param", "contrast=128", text=text)
    assert not report["hidden"]
    assert holds(tesseract.read_all([out])[0], text)
