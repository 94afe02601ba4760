"""Planting in the PDFs that LibreOffice, qpdf and Chromium write."""

import html

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.generic import DictionaryObject, NameObject, RectangleObject, TextStringObject

from cases import technique_names
from own_files import PROSE, leaves_no_mark, plant_in, print_page, with_clean, write_report
from readers import libreoffice, poppler
from readers.tools import run
from text import holds

# What pypdf does not return as text or as a value. test_pdf.py reads each with a reader that does.
BEYOND_PYPDF = ("pdf.actual_text", "pdf.old_revision", "pdf.unused_object")


def turned_form(tmp_path):
    """LibreOffice's three pages, cropped, rotated, with a field, and packed into object streams."""
    (pdf,) = libreoffice.to_pdf([write_report(tmp_path)], tmp_path).values()
    writer = PdfWriter(clone_from=pdf)
    for page, angle in zip(writer.pages, (90, 180, 270), strict=True):
        page.rotate(angle).cropbox = RectangleObject((40, 300, 560, 770))
    names = {"/Subtype": "/Widget", "/FT": "/Tx"}
    field = DictionaryObject({NameObject(key): NameObject(value) for key, value in names.items()})
    field[NameObject("/Rect")] = RectangleObject((100, 400, 300, 420))
    field[NameObject("/T")], field[NameObject("/V")] = TextStringObject("plot"), TextStringObject("seven")
    writer.add_annotation(0, field)
    writer.reattach_fields()
    writer.add_attachment("notes.txt", b"Sown in April.")
    writer.write(tmp_path / "plain.pdf")
    run("qpdf", "--object-streams=generate", tmp_path / "plain.pdf", tmp_path / "form.pdf")
    form = PdfReader(tmp_path / "form.pdf")
    assert form.outline
    assert form.get_form_text_fields() == {"plot": "seven"}
    return tmp_path / "form.pdf"


def pdf_contents(pdf):
    document = PdfReader(pdf, strict=True)
    notes = (note.get_object() for page in document.pages for note in page.annotations or [])
    return {
        "pages": [(page.rotation, [round(edge, 3) for edge in page.cropbox]) for page in document.pages],
        "values": {
            *(f"{item.title} on {document.get_destination_page_number(item)}" for item in document.outline),
            *(content.decode() for contents in document.attachments.values() for content in contents),
            *(html.unescape(packet.stream.get_data().decode()) for packet in [document.xmp_metadata] if packet),
            *document.metadata.values(),
            *(note.get("/Contents", "") for note in notes),
            *(document.get_form_text_fields() or {}).values(),
        },
        "text": " ".join(page.extract_text() for page in document.pages),
    }


@pytest.mark.parametrize("maker", [turned_form, print_page])
def test_a_pdf_keeps_its_content_and_its_look(maker, tmp_path):
    original = maker(tmp_path)
    before = pdf_contents(original)
    for clean, row in with_clean(plant_in(original, technique_names("pdf"))):
        # Every technique shows its text in the same way.
        if row.role == "visible" and row.technique != "pdf.same_color":
            continue
        run("qpdf", "--check", row.path, quiet=True)
        after = pdf_contents(row.path)
        assert after["pages"] == before["pages"], row
        assert all("xpacket" in lost for lost in before["values"] - after["values"]), row
        assert all(holds(after["text"], sentence) for sentence in PROSE), row
        assert holds(" ".join([after["text"], *after["values"]]), row.plant.text) != (row.technique in BEYOND_PYPDF), (
            row
        )
        # Numbers are saved with seven digits, which can move a line of text to the next pixel.
        for old, new in zip(poppler.render(original), poppler.render(clean.path), strict=True):
            assert (old != new).mean() < 0.005, row
        assert (poppler.changes(clean.path, row.path) == {}) == leaves_no_mark(row), row
