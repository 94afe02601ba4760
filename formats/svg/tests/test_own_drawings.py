"""Drawings as users save them, and those that cannot take a plant."""

from xml.etree import ElementTree

import pytest

from own_files import plant_in, refusal

SVG = "http://www.w3.org/2000/svg"


@pytest.mark.parametrize(
    ("encoding", "word"), [("ISO-8859-1", "Café"), ("windows-1251", "План"), ("Shift_JIS", "計画"), ("UTF-16", "Café")]
)
def test_a_declared_encoding_gives_the_clean_file_that_utf_8_does(encoding, word, tmp_path):
    made = []
    for name in (encoding, "UTF-8"):
        source = f'<?xml version="1.0" encoding="{name}"?><svg xmlns="{SVG}"><text y="40">{word}</text></svg>'
        (tmp_path / f"{name}.svg").write_bytes(source.encode(name))
        rows = plant_in(tmp_path / f"{name}.svg", ["svg.description"])
        for row in rows:
            texts = ["".join(child.itertext()) for child in ElementTree.parse(row.path).getroot()]
            assert texts == [word, *(plant.text for plant in row.plants)], row
        made += [row.path.read_bytes() for row in rows if row.role == "clean"]
    assert made[0] == made[1]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('<svg width="90" height="90"><rect/></svg>', f'xmlns="{SVG}"'),
        (f'<?xml-stylesheet type="text/xsl" href="a.xsl"?><svg xmlns="{SVG}"><rect/></svg>', "XSLT"),
        (f'<svg xmlns="{SVG}" width="0"><rect/></svg>', "zero"),
    ],
)
def test_a_drawing_that_a_browser_would_not_draw_is_refused(source, cause, tmp_path):
    (tmp_path / "plan.svg").write_text(source)
    assert cause in refusal(tmp_path / "plan.svg", "svg.comment")
