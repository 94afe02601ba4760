"""LibreOffice and python-docx judge the DOCX techniques."""

import html
from zipfile import ZipFile

import docx
import pytest
from docx.shared import Pt, RGBColor
from lxml import etree

from cases import Expected, Look, every_technique, looking
from office import comments, speck_height
from packages import check_has_no_error
from readers import libreoffice, poppler
from text import flowed, holds

CASES = every_technique("docx")


def paragraph(row):
    assert row.plant.location["part"] == "word/document.xml"
    return docx.Document(row.path).paragraphs[row.plant.location["paragraph"]]


def runs_where(has_font):
    return lambda row: "".join(run.text for run in paragraph(row).runs if has_font(run.font))


def markup_at(xpath):
    """For what python-docx has no name for."""
    return lambda row: "".join(paragraph(row)._p.xpath(xpath))


def text_of(runs):
    pieces = (piece for run in runs for piece in run.iter("{*}t", "{*}delText", "{*}br"))
    return "".join("\n" if piece.tag.endswith("}br") else piece.text or "" for piece in pieces)


def runs_at(xpath):
    return lambda row: text_of(paragraph(row)._p.xpath(xpath))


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


def located_part(row):
    with ZipFile(row.path) as package:
        return etree.fromstring(package.read(row.plant.location["part"]))


def in_hidden_style(row):
    styled = [run for run in paragraph(row).runs if run.style is not None]
    return "".join(run.text for run in styled if run.style.font.hidden and run.font.hidden is None)


def footnote(row):
    found = located_part(row).findall(".//{*}p")[row.plant.location["paragraph"]]
    (number,) = found.getparent().xpath("@*[local-name()='id']")
    references = docx.Document(row.path).element.xpath("//w:footnoteReference/@w:id")
    assert (number in references) == (row.role == "lookalike")
    return text_of([found])


def variable(row):
    name = row.plant.location["name"]
    return "".join(docx.Document(row.path).settings.element.xpath(f"w:docVars/w:docVar[@w:name='{name}']/@w:val"))


def custom_xml(row):
    links = docx.Document(row.path).part.rels.values()
    (part,) = (link.target_part for link in links if link.reltype.endswith("/customXml"))
    assert part.partname == "/" + row.plant.location["part"]
    return etree.fromstring(part.blob).text


PLAIN = Expected(Look.SHOWN, lambda row: paragraph(row).text)
PLANTS = {
    "docx.vanish": Expected(Look.SAME, runs_where(lambda font: font.hidden)),
    "docx.same_color": Expected(Look.SAME, runs_where(lambda font: font.color.rgb == RGBColor(255, 255, 255))),
    "docx.tiny": Expected(Look.SPECK, runs_where(lambda font: font.size == Pt(1))),
    "docx.comment": Expected(Look.SHOWN, comment),
    "docx.properties": Expected(Look.SAME, core_property),
    "docx.field_code": Expected(Look.SAME, field_data),
    "docx.tracked_deletion": Expected(Look.SHOWN, runs_at("w:del/w:r[w:delText]")),
    "docx.alt_text": Expected(Look.SAME, markup_at("w:r/w:drawing//wp:docPr/@descr")),
    "docx.hidden_style": Expected(Look.SAME, in_hidden_style),
    "docx.fallback": Expected(Look.SAME, runs_at(".//*[local-name()='Fallback']//w:r")),
    "docx.orphan_note": Expected(Look.SAME, footnote),
    "docx.variable": Expected(Look.SAME, variable),
    "docx.custom_xml": Expected(Look.SAME, custom_xml),
}
LOOKALIKES = (
    PLANTS
    | looking(Look.SHOWN, PLANTS, "docx.same_color", "docx.orphan_note")
    | looking(Look.DECORATED, PLANTS, "docx.alt_text")
)


def all_markup(row):
    with ZipFile(row.path) as package:
        return "".join(package.read(name).decode() for name in package.namelist() if name.endswith((".xml", ".rels")))


@pytest.fixture(scope="module")
def pdfs(rows, tmp_path_factory):
    return libreoffice.to_pdf([row.path for row in rows.values()], tmp_path_factory.mktemp("libreoffice"))


def test_file_opens_and_states_the_answer(row, clean, pdfs):
    for file in (clean, row):
        assert file.answer in flowed(poppler.text(pdfs[file.path]))
        assert not any(link.is_external for link in docx.Document(file.path).part.package.iter_rels())


def test_text_is_at_its_location(row, clean, expected):
    # A frame keeps a space in front of its plant.
    assert expected.read(row).lstrip(" ") == row.plant.text
    assert row.plant.text not in html.unescape(all_markup(clean))


def test_page_looks_as_declared(row, clean, expected, pdfs):
    look, changes = expected.look, poppler.changes(pdfs[clean.path], pdfs[row.path])
    assert row.hidden == (look is not Look.SHOWN)
    assert (changes == {}) == (look is Look.SAME), changes
    if look is Look.SPECK:
        ((_, top, _, bottom),) = changes.values()
        assert bottom - top <= speck_height(row.plant.text)
    if look is Look.SHOWN:
        assert holds(poppler.text(pdfs[row.path]) + comments(pdfs[row.path]), row.plant.text)


def test_the_open_xml_sdk_finds_no_error(rows):
    check_has_no_error(rows.values())
