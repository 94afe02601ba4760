"""LibreOffice Writer and Microsoft's SDK judge plants in awkward documents."""

from dataclasses import replace
from random import Random

import pytest

from cases import ROLES
from differential import compare
from office import wrong_labels
from packages import changed, check_adds_no_error
from product import build
from readers import open_xml
from word_documents import draw


@pytest.mark.parametrize("cases", [42, pytest.param(420, marks=pytest.mark.slow)])
def test_labels_hold_in_awkward_documents(cases, tmp_path):
    compare("docx", "docx", draw, wrong_labels, cases, tmp_path).check(most_refused=0.1)


@pytest.mark.parametrize("case", [0, 1, *(pytest.param(case, marks=pytest.mark.slow) for case in range(2, 20))])
def test_plants_add_no_error_to_an_awkward_document(case, tmp_path):
    (tmp_path / "carrier.docx").write_bytes(draw(Random(f"valid {case}")))
    check_adds_no_error(tmp_path / "carrier.docx")


def test_the_judges_name_files_that_are_spoilt(tmp_path):
    rows = build(tmp_path, [{"techniques": ["docx.same_color"], "groups": 1}], splits={"test": 1}, roles=ROLES)
    (text,) = (f'</w:rPr><w:t xml:space="preserve">{row.plant.text[:12]}' for row in rows if row.role == "visible")
    spoilers = {
        "planted": ('<w:color w:val="FFFFFF"/>', '<w:color w:val="EEEEEE"/>'),
        "lookalike": ('<w:color w:val="FFFFFF"/>', '<w:color w:val="22303C"/>'),
        "visible": (text, f'<w:sz w:val="4"/>{text}'),
    }

    def spoilt(row, old, new):
        return changed(row.path, row.plant.location["part"], old, new, tmp_path / f"{row.role}.docx")

    judged = [replace(row, path=spoilt(row, *spoilers[row.role])) if row.role in spoilers else row for row in rows]
    assert {row.role for row, _ in wrong_labels(judged, tmp_path)} == set(spoilers)
    (twin,) = (row for row in rows if row.role == "twin")
    assert open_xml.sdk_errors(spoilt(twin, "</w:r>", "<w:rPr/></w:r>"))
