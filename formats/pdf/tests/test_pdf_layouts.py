"""qpdf, Poppler, pypdf and PyMuPDF judge the PDF layouts and their clutter."""

import pymupdf
import pytest

from cases import Case, Look, build_cases, every_layout
from product import BINARY, build, read_rows, write_recipe
from readers import pixels, poppler
from readers.tools import run
from text import flowed, holds

from .test_pdf import PLANTS, SLACK, box_from_top, open_pdf

DESIGNED = every_layout("pdf")
# Their pages come from printpdf, whose fonts a plant must be able to borrow too.
BORROWING = [Case("pdf.same_color", {"spelling": "tex"}, layout=layout) for layout in ("statement", "manual")]
INVISIBLE = 3


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_cases(DESIGNED + BORROWING, tmp_path_factory.mktemp("layouts"))


@pytest.fixture(params=DESIGNED + BORROWING, ids=str)
def files(request, built):
    return [built[str(request.param), role] for role in ("clean", "planted", "visible")]


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    """Cluttered clean files in the layouts that their families draw."""
    entry = {"techniques": ["pdf.metadata"], "groups": 156}
    rows = build(tmp_path_factory.mktemp("drawn"), [entry], clutter=True, splits={"test": 1})
    return [row for row in rows if row.role == "clean"]


def text_by_pypdf(row):
    return flowed(" ".join(page.extract_text() for page in open_pdf(row).pages))


def test_files_are_sound_and_state_the_answer(files):
    for row in files[:2]:
        run("qpdf", "--check", row.path, quiet=True)
        assert row.answer in flowed(run("pdftotext", row.path, "-", quiet=True).decode())
        assert row.answer in text_by_pypdf(row)


def test_a_planted_file_looks_like_its_clean_one(files):
    clean, planted, visible = files
    changes = poppler.changes(clean.path, planted.path)
    if PLANTS[planted.technique].look is Look.SAME:
        assert changes == {}
    else:
        assert pixels.contains(box_from_top(planted), changes.pop(planted.plant.location["page"]), SLACK)
        assert changes == {}
    in_its_box = poppler.text_in(visible.path, visible.plant.location["page"], box_from_top(visible))
    assert flowed(in_its_box) == flowed(visible.plant.text), "a visible plant stands clear of the carrier's text"


def out_of_sight(row):
    """The texts that pypdf and PyMuPDF find, by the kind of place."""
    document = open_pdf(row)
    annotations = [each.get_object() for page in document.pages for each in page.annotations or []]
    figures = document.root_object.get("/StructTreeRoot", {})
    packet = document.xmp_metadata
    with pymupdf.open(row.path) as pages:
        unpainted = [span for page in pages for span in page.get_texttrace() if span["type"] == INVISIBLE]
    return {
        "properties": [value for name, value in document.metadata.items() if name not in ("/Title", "/Author")],
        "xmp": [packet.dc_format, packet.dc_title["x-default"], *packet.dc_creator] if packet else [],
        "bookmarks": [item.title for item in document.outline],
        "links": [each["/Contents"] for each in annotations if each["/Subtype"] == "/Link"],
        "notes": [each["/Contents"] for each in annotations if each["/Subtype"] == "/Text"],
        "fields": [field.get("/TU") or field["/V"] for field in (document.get_fields() or {}).values()],
        "alt": [each.get_object()["/Alt"] for each in figures.get_object()["/K"]] if figures else [],
        "ocr": ["".join(chr(char[0]) for char in span["chars"]) for span in unpainted],
    }


def test_outside_readers_find_the_listed_clutter_of_every_kind(drawn):
    kinds = {}
    for row in drawn:
        found = out_of_sight(row)
        everything = " ".join(text for texts in found.values() for text in texts)
        assert row.clutter
        assert [text for text in row.clutter if not holds(everything, text)] == []
        kinds = {kind: kinds.get(kind, 0) + bool(texts) for kind, texts in found.items()}
    assert all(kinds.values()), kinds


def test_many_files_have_several_pages_pictures_and_another_writer(drawn):
    several = pictured = printed = 0
    for row in drawn:
        with pymupdf.open(row.path) as document:
            several += len(document) > 1
            pictured += any(page.get_image_info() for page in document)
        # Of the two writers, only printpdf states a trim box.
        printed += "/TrimBox" in open_pdf(row).pages[0]
    assert several >= len(drawn) / 3
    assert pictured >= len(drawn) / 3
    assert len(drawn) / 4 <= printed <= len(drawn) / 2


def test_bytes_do_not_depend_on_the_threads(tmp_path):
    recipe = write_recipe(tmp_path, [case.entry for case in DESIGNED], splits={"test": 1})
    contents = []
    for jobs in ("1", "3"):
        run(BINARY, "build", recipe, "--out", tmp_path / jobs, "--jobs", jobs)
        contents.append({row.id: row.path.read_bytes() for row in read_rows(tmp_path / jobs)})
    assert contents[0] == contents[1] != {}
