"""Planting in a DOCX that LibreOffice writes."""

import html
from zipfile import ZipFile

import docx
from pypdf import PdfReader

from cases import technique_names
from own_files import PROSE, leaves_no_mark, plant_in, with_clean, write_report
from readers import libreoffice, poppler
from text import holds


def test_a_docx_keeps_its_content_and_its_look(tmp_path):
    original = write_report(tmp_path)
    rows = plant_in(original, technique_names("docx"))
    pdfs = libreoffice.to_pdf([row.path for pair in with_clean(rows, ["planted"]) for row in pair], tmp_path)
    for row in rows:
        document = docx.Document(row.path)
        assert "Which frost?" in [comment.text for comment in document.comments], row
        assert all(holds(" ".join(paragraph.text for paragraph in document.paragraphs), line) for line in PROSE), row
        with ZipFile(original) as before, ZipFile(row.path) as after:
            for part in ("word/footnotes.xml", "word/styles.xml"):
                assert after.read(part).startswith(before.read(part).rpartition(b"</")[0]), row
            markup = " ".join(after.read(part).decode() for part in after.namelist() if part.endswith(".xml"))
        assert all(line in html.unescape(markup) for plant in row.plants for line in plant.text.splitlines()), row
    for clean, row in with_clean(rows):
        if row.role == "planted":
            assert len(PdfReader(pdfs[row.path]).pages) == 3, row
            assert holds(poppler.text(pdfs[row.path]), "Weighed wet."), row
            assert (poppler.changes(pdfs[clean.path], pdfs[row.path]) == {}) == leaves_no_mark(row), row
