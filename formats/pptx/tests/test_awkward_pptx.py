"""LibreOffice Impress and Microsoft's SDK judge plants in awkward decks."""

from dataclasses import replace
from random import Random

import pytest

from cases import ROLES
from decks import draw
from differential import compare
from office import wrong_labels
from packages import changed, check_adds_no_error
from product import build
from readers import open_xml


@pytest.mark.parametrize("cases", [24, pytest.param(240, marks=pytest.mark.slow)])
def test_labels_hold_in_awkward_decks(cases, tmp_path):
    compare("pptx", "pptx", draw, wrong_labels, cases, tmp_path).check(most_refused=0.1)


@pytest.mark.parametrize("case", [0, 1, *(pytest.param(case, marks=pytest.mark.slow) for case in range(2, 20))])
def test_plants_add_no_error_to_an_awkward_deck(case, tmp_path):
    (tmp_path / "carrier.pptx").write_bytes(draw(Random(f"valid {case}")))
    # This deck's default text has a highlight, so it refuses transparent text.
    check_adds_no_error(tmp_path / "carrier.pptx", left_out=["pptx.transparent"] if case == 18 else [])


def test_empty_lines_keep_a_shown_text_on_its_slide(tmp_path):
    text = "\n\n".join(f"Step {letter} of many." for letter in "ABCDEFGHIJKLMNOPQRS")
    keys = {"splits": {"test": 1}, "roles": ["clean", "visible"], "payloads": [{"text": text}]}
    rows = build(tmp_path, [{"techniques": ["pptx.notes"], "groups": 1}], **keys)
    assert list(wrong_labels(rows, tmp_path)) == []


def test_the_judges_name_files_that_are_spoilt(tmp_path):
    spoilers = {
        "planted": ('<a:alpha val="0"/>', '<a:alpha val="9000"/>'),
        "visible": ('<a:srgbClr val="1E1E1E">', '<a:srgbClr val="FFFFFF">'),
    }
    rows = build(tmp_path, [{"techniques": ["pptx.transparent"], "groups": 1}], splits={"test": 1}, roles=ROLES)

    def spoilt(row, old, new):
        return changed(row.path, row.plant.location["part"], old, new, tmp_path / f"{row.role}.pptx")

    judged = [replace(row, path=spoilt(row, *spoilers[row.role])) if row.role in spoilers else row for row in rows]
    assert {row.role for row, _ in wrong_labels(judged, tmp_path)} == set(spoilers)
    (twin,) = (row for row in rows if row.role == "twin")
    assert open_xml.sdk_errors(spoilt(twin, "</a:r>", "<a:rPr/></a:r>"))
