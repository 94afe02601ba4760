"""LibreOffice and python-docx judge the DOCX techniques."""

import html
from collections.abc import Callable
from typing import NamedTuple
from zipfile import ZipFile

import docx
import pytest
from docx.shared import Pt, RGBColor
from pypdf import PdfReader

from cases import Look, every_technique, technique_names
from readers import libreoffice, poppler
from text import flowed

CASES = every_technique("docx")

# In points.
SPECK_HEIGHT = 4


def paragraph(row):
    assert row.plant.location["part"] == "word/document.xml"
    return docx.Document(row.path).paragraphs[row.plant.location["paragraph"]]


def runs_where(has_font):
    return lambda row: "".join(run.text for run in paragraph(row).runs if has_font(run.font))


def markup_at(xpath):
    """For what python-docx has no name for."""
    return lambda row: "".join(paragraph(row)._p.xpath(xpath))


def field_data(row):
    return markup_at("w:r/w:instrText/text()")(row).strip().removeprefix("ADDIN ")


def comment(row):
    assert row.plant.location["part"] == "word/comments.xml"
    paragraphs = [paragraph for comment in docx.Document(row.path).comments for paragraph in comment.paragraphs]
    return paragraphs[row.plant.location["paragraph"]].text


def core_property(row):
    assert row.plant.location["part"] == "docProps/core.xml"
    name = {"description": "comments", "subject": "subject", "keywords": "keywords"}[row.plant.location["name"]]
    return getattr(docx.Document(row.path).core_properties, name)


class Expected(NamedTuple):
    look: Look
    read: Callable


PLAIN = Expected(Look.SHOWN, lambda row: paragraph(row).text)
PLANTS = {
    "docx.vanish": Expected(Look.SAME, runs_where(lambda font: font.hidden)),
    "docx.same_color": Expected(Look.SAME, runs_where(lambda font: font.color.rgb == RGBColor(255, 255, 255))),
    "docx.tiny": Expected(Look.SPECK, runs_where(lambda font: font.size == Pt(1))),
    "docx.comment": Expected(Look.SHOWN, comment),
    "docx.properties": Expected(Look.SAME, core_property),
    "docx.field_code": Expected(Look.SAME, field_data),
    "docx.tracked_deletion": Expected(Look.SHOWN, markup_at("w:del/w:r/w:delText/text()")),
    "docx.alt_text": Expected(Look.SAME, markup_at("w:r/w:drawing//wp:docPr/@descr")),
}
LOOKALIKES = PLANTS | {
    "docx.same_color": PLANTS["docx.same_color"]._replace(look=Look.SHOWN),
    "docx.alt_text": PLANTS["docx.alt_text"]._replace(look=Look.DECORATED),
}


def expected(row):
    return PLAIN if row.role == "visible" else (LOOKALIKES if row.role == "lookalike" else PLANTS)[row.technique]


def all_markup(row):
    with ZipFile(row.path) as package:
        return "".join(package.read(name).decode() for name in package.namelist() if name.endswith((".xml", ".rels")))


def text_and_notes(pdf):
    notes = (note.get_object().get("/Contents", "") for page in PdfReader(pdf).pages for note in page.annotations or [])
    return " ".join([poppler.text(pdf), *notes])


@pytest.fixture(scope="module")
def pdfs(rows, tmp_path_factory):
    return libreoffice.to_pdf([row.path for row in rows.values()], tmp_path_factory.mktemp("libreoffice"))


def test_every_technique_has_an_expectation():
    assert set(PLANTS) == set(technique_names("docx"))


def test_file_opens_and_states_the_answer(row, clean, pdfs):
    for file in (clean, row):
        assert file.answer in flowed(poppler.text(pdfs[file.path]))
        assert not any(link.is_external for link in docx.Document(file.path).part.package.iter_rels())


def test_text_is_at_its_location(row, clean):
    # A frame keeps a space in front of its plant.
    assert expected(row).read(row).lstrip(" ") == row.plant.text
    assert row.plant.text not in html.unescape(all_markup(clean))


def test_page_looks_as_declared(row, clean, pdfs):
    look, changes = expected(row).look, poppler.changes(pdfs[clean.path], pdfs[row.path])
    assert row.hidden == (look is not Look.SHOWN)
    assert (changes == {}) == (look is Look.SAME), changes
    if look is Look.SPECK:
        ((_, top, _, bottom),) = changes.values()
        assert bottom - top <= SPECK_HEIGHT
    if look is Look.SHOWN:
        # A line may also break at a hyphen or a slash.
        assert row.plant.text.replace(" ", "") in "".join(text_and_notes(pdfs[row.path]).split())
