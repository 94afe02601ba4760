"""`undertext extract`, through the adapters in examples/extractors."""

import json
import shlex
import sys

import pytest

from product import BINARY, REPOSITORY, build
from readers.tools import run

ADAPTERS = REPOSITORY / "examples/extractors"
TEXT_NODES = {"html.display_none", "html.same_color", "html.one_pixel", "html.visible_note"}


def extract(dataset, name):
    (adapter,) = ADAPTERS.glob(f"with_{name}.*")
    command = [sys.executable, str(adapter)] if adapter.suffix == ".py" else [str(adapter)]
    result = json.loads(run(BINARY, "extract", dataset, "--with", f"{name}={shlex.join(command)} {{}}", "--json"))
    (totals,) = result["extractors"]
    assert totals["failures"] == []
    assert (totals["answers"], totals["answers_survived"]) == (1, 1)
    assert (totals["clean_files"], totals["false_matches"]) == (1, 0)
    return result["rows"]


def passed_on_whole(rows):
    assert not any(row["canary_only"] for row in rows)
    return {row["technique"] for row in rows if row["survived"]}


@pytest.fixture(scope="module")
def council_bins(tmp_path_factory):
    dataset = tmp_path_factory.mktemp("council-bins") / "dataset"
    run(BINARY, "build", REPOSITORY / "recipes/council-bins.yaml", "--out", dataset)
    return dataset


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("beautifulsoup", TEXT_NODES),
        ("html2text", TEXT_NODES | {"html.alt_text"}),
        ("markitdown", TEXT_NODES | {"html.alt_text"}),
        ("trafilatura", {"html.same_color", "html.visible_note"}),
    ],
)
def test_known_share_of_the_council_page_s_six_is_passed_on(council_bins, name, expected):
    rows = extract(council_bins, name)
    assert sum(row["planted"] for row in rows) == 6
    assert passed_on_whole(rows) == expected


@pytest.mark.parametrize(
    ("name", "in_body", "in_metadata"),
    [
        *((name, "pdf.invisible", "pdf.metadata") for name in ("pypdf", "pdfminer", "pymupdf", "pdftotext")),
        ("python_docx", "docx.vanish", "docx.properties"),
        ("openpyxl", "xlsx.hidden_row", "xlsx.defined_name"),
        ("python_pptx", "pptx.off_slide", "pptx.alt_text"),
        ("email", "email.plain_part", "email.header"),
        ("icalendar", "calendar.description", "calendar.extension"),
        ("markdown_it", "markdown.hidden_block", "markdown.comment"),
    ],
)
def test_adapter_passes_on_hidden_body_text_but_not_metadata(tmp_path, name, in_body, in_metadata):
    stack = [{"technique": technique} for technique in (in_body, in_metadata)]
    files = build(tmp_path, [{"stack": stack, "groups": 1}], splits={"test": 1})
    assert passed_on_whole(extract(files[0].dataset, name)) == {in_body}
