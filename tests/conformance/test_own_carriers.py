"""What a dataset says of a user's files, and which files are refused."""

import hashlib
import json
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

from own_files import print_page, refusal
from product import BINARY, build
from readers.tools import run


def test_a_dataset_names_no_path_and_is_rebuilt_from_renamed_originals(tmp_path):
    run("qpdf", "--encrypt", "user", "owner", "256", "--", print_page(tmp_path), tmp_path / "locked.pdf")
    assert "encrypted" in refusal(tmp_path / "locked.pdf", "pdf.invisible")
    fixtures = [{"techniques": ["pdf.same_color"], "groups": 2}]
    rows = build(tmp_path, fixtures, splits={"test": 1}, carriers=["*.pdf"], skip_unfit=True)
    dataset = rows[0].dataset
    record = (dataset / "data/recipe.json").read_text()
    (skipped,) = json.loads(record)["skipped"]
    assert skipped["carrier"] == hashlib.sha256((tmp_path / "locked.pdf").read_bytes()).hexdigest()
    assert not any(name in record for name in (tmp_path.name, "dark.pdf", "locked.pdf"))
    (tmp_path / "moved").mkdir()
    for number, original in enumerate(list(tmp_path.glob("*.pdf"))):
        original.rename(tmp_path / "moved" / f"{number}.pdf")
    run(BINARY, "audit", dataset)
    run(BINARY, "verify", dataset, "--rebuild", "--inputs", tmp_path / "moved")


def test_bombs_are_refused_under_a_memory_cap(tmp_path):
    Image.new("1", (12000, 12000)).save(tmp_path / "bomb.png")
    assert "megapixels" in refusal(tmp_path / "bomb.png", "image.tiny")
    with ZipFile(tmp_path / "bomb.docx", "w", ZIP_DEFLATED, compresslevel=1) as package:
        package.writestr("word/document.xml", bytes(257 << 20))
    assert "256 MiB" in refusal(tmp_path / "bomb.docx", "docx.vanish")
