"""Planting in a styled page that is not in UTF-8."""

from cases import technique_names
from own_files import WEB_PAGE, plant_in, with_clean
from readers import chromium, pixels


def test_a_styled_page_keeps_its_encoding_and_its_look(tmp_path):
    original = tmp_path / "garden.html"
    original.write_text(WEB_PAGE, encoding="cp1252")
    pairs = [pair for pair in with_clean(plant_in(original, technique_names("html"))) if pair[1].role == "planted"]
    visits = chromium.visit_all([original, *(row.path for _, row in pairs)])
    for clean, row in pairs:
        visit = visits[row.path]
        assert (clean.path.read_bytes() == original.read_bytes()) == (row.technique != "html.stylesheet")
        assert "Café garden" in visit.text
        assert any(row.plant.canary in holder["value"] for holder in visit.holders), row
        change = pixels.changed_box(pixels.load(visits[original].screenshot), pixels.load(visit.screenshot))
        assert (change is None) == row.hidden, row
