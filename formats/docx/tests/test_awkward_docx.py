"""LibreOffice Writer and Microsoft's SDK judge plants in awkward documents."""

from dataclasses import replace
from random import Random

import pytest
from lxml import etree

from cases import ROLES
from differential import compare
from office import wrong_labels
from own_files import PROSE
from packages import changed, check_adds_no_error, unzipped
from product import build
from readers import open_xml
from word_documents import STYLES, draw, notes, package, paragraph, run


@pytest.mark.parametrize("cases", [42, pytest.param(420, marks=pytest.mark.slow)])
def test_labels_hold_in_awkward_documents(cases, tmp_path):
    compare("docx", "docx", draw, wrong_labels, cases, tmp_path).check(most_refused=0.1)


DEFAULTS = "<w:docDefaults><w:rPrDefault><w:rPr/></w:rPrDefault></w:docDefaults>"
BORDER = '<w:bdr w:val="single" w:sz="8" w:space="0" w:color="000000"/>'
FLOATING = paragraph(run(PROSE[0]), '<w:framePr w:w="3000" w:wrap="around" w:vAnchor="text" w:y="1"/>')
FOOTNOTE, COMMENT = (
    paragraph(f'{run(PROSE[0])}<w:r><w:{kind}Reference w:id="1"/></w:r>{run("More. ")}')
    for kind in ("footnote", "comment")
)
# A new mark in any later paragraph would have the comment between it and the document's own.
NOTED = FOOTNOTE + COMMENT + paragraph(run(PROSE[0])) * 20
GRIDDED = (
    '<w:p><w:r><w:pict><v:rect style="position:absolute;width:500pt;height:400pt;z-index:-5" fillcolor="#102040"/>'
    '</w:pict></w:r></w:p><w:sectPr><w:pgSz w:w="6000"/><w:docGrid w:type="lines" w:linePitch="360"/></w:sectPr>'
)
# By name, the techniques, the language of their texts, the body and the other parts.
PITFALLS = {
    "small": ("vanish hidden_style", "en", paragraph(run(PROSE[0], '<w:sz w:val="14"/>')) * 3, {}),
    "short": ("vanish", "en", paragraph(run(PROSE[0], '<w:rFonts w:ascii="Courier New"/>')) * 3, {}),
    "arabic": ("vanish", "ar", paragraph(run(PROSE[0])) * 3, {}),
    "bordered": ("field_code", "en", paragraph(run(PROSE[0], BORDER)) * 3, {}),
    "emphasised": ("same_color", "en", paragraph(run(PROSE[0], '<w:em w:val="dot"/>')) * 3, {}),
    "unknown": ("field_code", "en", paragraph(run(PROSE[0]), '<w:pStyle w:val="Body"/>') * 3, {"styles": ""}),
    "noted": ("orphan_note", "en", NOTED, {"footnotes": notes("footnote", ["1"]), "comments": notes("comment", ["1"])}),
    "floating": ("same_color", "en", f"<w:p/>{FLOATING}<w:p/>", {"styles": DEFAULTS}),
    "gridded": ("same_color", "en", GRIDDED, {"styles": DEFAULTS}),
}


def test_plants_avoid_what_libreoffice_draws_for_hidden_runs_and_frames(tmp_path):
    rows = []
    for name, (techniques, language, body, parts) in PITFALLS.items():
        (carrier := tmp_path / f"{name}.docx").write_bytes(package(f"<w:body>{body}</w:body>", parts))
        roles = ["clean", "planted", *(["lookalike"] if name in ("noted", "floating") else [])]
        fixtures = [{"techniques": [f"docx.{each}" for each in techniques.split()], "groups": 1}]
        keys = {"seed": name, "languages": [language], "roles": roles, "carriers": [str(carrier)]}
        rows += build(tmp_path / name, fixtures, splits={"test": 1}, **keys)
    assert [(row.dataset.parent.name, reason) for row, reason in wrong_labels(rows, tmp_path)] == []


@pytest.mark.parametrize("case", [0, 1, *(pytest.param(case, marks=pytest.mark.slow) for case in range(2, 20))])
def test_plants_add_no_error_to_an_awkward_document(case, tmp_path):
    (tmp_path / "carrier.docx").write_bytes(draw(Random(f"valid {case}")))
    # A carrier may name styles and have none, which openxml-audit notices once it is given one.
    undefined = tuple(f"Style '{style}' referenced but not defined in styles.xml" for style in STYLES)
    # A document whose default text is hidden refuses a hidden style, since Word may cancel one with the other.
    styles = etree.fromstring(unzipped(tmp_path / "carrier.docx").get("word/styles.xml", b"<styles/>"))
    is_hidden = any(not mark.attrib for mark in styles.iterfind("{*}docDefaults//{*}vanish"))
    check_adds_no_error(tmp_path / "carrier.docx", ["docx.hidden_style"] if is_hidden else [], undefined)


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
