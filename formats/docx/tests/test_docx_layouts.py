"""LibreOffice, python-docx and Microsoft's SDK judge the DOCX layouts and their clutter."""

import html

import docx
import pytest

from cases import Case, every_layout
from office import wrong_labels
from product import build
from readers import libreoffice, open_xml, poppler
from text import flowed, holds

from .test_docx import all_markup

LAYOUTS = sorted({case.layout for case in every_layout("docx")} - {"letter"})
# White text is what a shaded cell or a picture could give away.
CASES = [case for case in every_layout("docx") if case.clutter]
CASES += [Case("docx.same_color", layout=layout) for layout in LAYOUTS]
# What each kind of clutter leaves in the markup.
CLUTTER = {
    "alt text": " descr=",
    "comment": "<w:commentReference",
    "content control": "<w:placeholder>",
    "custom property": "<vt:lpwstr>",
    "deletion": "<w:delText",
    "field": " ADDIN ",
    "guidance": "<w:vanish/>",
    "variable": "<w:docVar ",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("libreoffice")


@pytest.fixture(scope="module")
def wrong(rows, folder):
    """It leaves a PDF of each file in the folder."""
    judged = [row for row in rows.values() if row.role in ("clean", "planted", "visible" if row.clutter else "")]
    return [(row.layout, row.technique, row.role, why) for row, why in wrong_labels(judged, folder)]


def test_labels_hold_in_every_layout(wrong):
    assert wrong == []


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_is_valid_and_shows_every_word_unbroken(layout, rows, folder, wrong):
    clean = rows[str(Case("docx.same_color", layout=layout)), "clean"]
    shown = flowed(poppler.text(folder / f"{clean.path.stem}.pdf")).casefold()
    assert holds(shown, clean.answer.casefold())
    written = " ".join(paragraph.text for paragraph in docx.Document(clean.path).element.xpath("//w:p")).casefold()
    words = {word for word in written.split() if word.isalpha()}
    assert len(words) > 100
    assert [word for word in words if word not in shown] == []
    assert not open_xml.errors(clean.path)


def test_each_kind_of_clutter_is_valid_and_leaves_the_page_as_it_was(tmp_path):
    fixtures = [{"techniques": ["docx.vanish"], "groups": 100}]
    keys = {"splits": {"test": 1}, "roles": ["clean"]}
    cluttered, bare = (build(tmp_path / str(clutter), fixtures, clutter=clutter, **keys) for clutter in (True, False))
    markup = {row.path: html.unescape(all_markup(row)) for row in cluttered + bare}
    assert not any(mark in markup[row.path] for row in bare for mark in CLUTTER.values())
    assert all(text in markup[row.path] for row in cluttered for text in row.clutter)
    shown_without = {(row.carrier_family, row.answer, row.layout): row for row in bare}
    pairs = {}
    for kind, mark in CLUTTER.items():
        having = [row for row in cluttered if mark in markup[row.path]]
        assert 0 < len(having) < len(cluttered) / 2, kind
        # Word processors show these two.
        row = min(having, key=lambda row: sum(CLUTTER[aside] in markup[row.path] for aside in ("comment", "deletion")))
        assert not open_xml.sdk_errors(row.path), kind
        pairs[kind] = (shown_without[row.carrier_family, row.answer, row.layout].path, row.path)
    del pairs["comment"], pairs["deletion"]
    pdfs = libreoffice.to_pdf([path for pair in pairs.values() for path in pair], tmp_path)
    assert [kind for kind, pair in pairs.items() if poppler.changes(*map(pdfs.get, pair))] == []
