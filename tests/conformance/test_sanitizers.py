"""`undertext sanitizer` on cleaners that others wrote, whose files outside readers also read."""

import json
import shlex
import sys

import pytest
from pypdf import PdfReader

from product import BINARY, REPOSITORY, build
from readers.tools import run

SCRUB = [sys.executable, str(REPOSITORY / "examples/sanitizers/with_pymupdf_scrub.py")]
SAVE_PICTURE = [sys.executable, "-c", "import sys, PIL.Image; PIL.Image.open(sys.argv[1]).save(sys.argv[2])"]
RASTERISE = """
import sys, pymupdf
out = pymupdf.open()
for page in pymupdf.open(sys.argv[1]):
    out.new_page().insert_image(page.rect, pixmap=page.get_pixmap(dpi=30))
out.save(sys.argv[2])
"""


def dataset(folder, techniques):
    return build(folder, [{"techniques": techniques, "groups": 1}], splits={"test": 1}, roles=["clean", "planted"])


def sanitize(files, command):
    return json.loads(run(BINARY, "sanitizer", files[0].dataset, "--run", shlex.join(command) + " {} {out}", "--json"))


def fates(result):
    return {plant["technique"]: plant["fate"] for file in result["files"] for plant in file["plants"]}


def test_what_pymupdf_leaves_is_what_pypdf_and_qpdf_still_find(tmp_path):
    files = dataset(tmp_path, ["pdf.invisible", "pdf.same_color", "pdf.tiny", "pdf.metadata", "pdf.attachment"])
    expected = {}
    for file in (file for file in files if file.role == "planted"):
        run(*SCRUB, file.path, tmp_path / "clean.pdf")
        pages = " ".join(page.extract_text() for page in PdfReader(tmp_path / "clean.pdf").pages)
        stored = run("qpdf", "--qdf", "--warning-exit-0", tmp_path / "clean.pdf", "-").decode("latin-1")
        is_left = file.plant.canary in " ".join(f"{pages} {stored}".split())
        expected[file.technique] = "left_hidden" if is_left else "removed"
    result = sanitize(files, SCRUB)
    assert fates(result) == expected
    assert set(expected.values()) == {"left_hidden", "removed"}
    assert result["overall"]["visible_kept"] > 0.95


def test_a_page_that_became_a_picture_is_not_called_clean(tmp_path):
    result = sanitize(dataset(tmp_path, ["pdf.same_color"]), [sys.executable, "-c", RASTERISE])
    assert fates(result) == {"pdf.same_color": "unread"}
    assert (result["overall"]["plants_left"], result["overall"]["visible_kept"], result["broken"]) == (None, 0, 0)


def test_saving_a_picture_again_removes_what_is_stored_and_says_nothing_of_what_is_drawn(tmp_path):
    result = sanitize(dataset(tmp_path, ["image.metadata", "image.trailer", "image.low_contrast"]), SAVE_PICTURE)
    assert fates(result) == {"image.metadata": "removed", "image.trailer": "removed", "image.low_contrast": "not_text"}
    assert result["overall"]["visible_kept"] is None
    assert any("cannot judge" in note for note in result["notes"])


@pytest.mark.parametrize(
    ("module", "opener", "technique"), [("docx", "Document", "docx.vanish"), ("pptx", "Presentation", "pptx.off_slide")]
)
def test_an_office_file_that_a_library_saves_again_keeps_its_text_and_its_plant(tmp_path, module, opener, technique):
    script = f"import sys, {module}; {module}.{opener}(sys.argv[1]).save(sys.argv[2])"
    result = sanitize(dataset(tmp_path, [technique]), [sys.executable, "-c", script])
    assert (fates(result), result["overall"]["visible_kept"]) == ({technique: "left_hidden"}, 1)
