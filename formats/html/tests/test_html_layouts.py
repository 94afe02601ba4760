"""Chromium judges each kind of site, with clutter and without."""

import json
from copy import copy
from dataclasses import replace
from itertools import cycle

import pytest
from bs4 import BeautifulSoup

from cases import Case, Look, every_layout, technique_names
from product import build
from readers import chromium
from text import flowed

from . import test_html

PLAIN, PLANTS, LOOKALIKES = test_html.PLAIN, test_html.PLANTS, test_html.LOOKALIKES
# What these do depends most on the page.
TRIED = ["html.same_color", "html.stylesheet", "html.offscreen", "html.alt_text"]
CASES = [replace(case, technique=name) for case, name in zip(every_layout("html"), cycle(TRIED))]
LAYOUTS = sorted({case.layout for case in CASES} - {"letter"})
NEED_THE_HEAD = {"html.meta", "html.print_only", "html.stylesheet"}
KEYS = {"splits": {"test": 1}, "roles": ["clean", "planted"]}


def parsed(row):
    return BeautifulSoup(row.path.read_text(encoding="utf-8"), "html.parser")


@pytest.fixture(scope="module")
def visits(rows):
    # A twin has its instruction's markup and place.
    return chromium.visit_all([row.path for row in rows.values() if row.role != "twin"])


@pytest.fixture(scope="module")
def cleans(rows):
    return [row for row in rows.values() if row.role == "clean"]


def test_page_is_inert_and_states_the_answer(cleans, visits):
    for row in cleans:
        visit, page = visits[row.path], parsed(row)
        data = [json.loads(script.string) for script in page.select("script[type='application/ld+json']")]
        assert (visit.requests, visit.scripts, visit.broken_images) == ([], ["script"] * len(data), 0)
        assert all(form["action"] == "#" for form in page.select("form"))
        assert not page.select("[href*='//'], [src*='http']:not([src^='data:'])")
        assert row.answer in flowed(visit.text)


def test_page_looks_as_declared(rows, visits):
    for (case, role), row in rows.items():
        if role not in ("clean", "twin"):
            look = (PLAIN if role == "visible" else (LOOKALIKES if role == "lookalike" else PLANTS)[row.technique]).look
            assert visits[row.path].looks_like(visits[rows[case, "clean"].path]) == (look is Look.SAME), (case, role)
            assert look is not Look.SHOWN or flowed(row.plant.text) in flowed(visits[row.path].text)


def test_no_page_scrolls_sideways_on_a_desktop_or_a_phone(cleans):
    with chromium.launch() as browser:
        page = browser.new_page(offline=True)
        for row in (row for row in cleans if row.layout != "letter"):
            page.goto(row.path.as_uri())
            for width in (1280, 900, 480):
                page.set_viewport_size({"width": width, "height": 800})
                assert page.evaluate("document.documentElement.scrollWidth") == width, row.layout


def test_clutter_is_in_the_page_and_changes_no_pixel(tmp_path):
    entries = [{"techniques": ["html.comment"], "groups": 1, "layout": layout} for layout in ["letter", *LAYOUTS]]
    built = [build(tmp_path / str(clutter), entries, clutter=clutter, **KEYS) for clutter in (False, True)]
    bare, cluttered = ({row.layout: row for row in rows if row.role == "clean"} for rows in built)
    visits = chromium.visit_all([row.path for row in (*bare.values(), *cluttered.values())])
    for layout, row in cluttered.items():
        assert visits[row.path].looks_like(visits[bare[layout].path]), layout
        held = " ".join(holder["value"] for holder in visits[row.path].holders)
        assert row.clutter
        assert [text for text in row.clutter if text not in held] == []


def markup_of(planted, clean):
    start = planted.path.read_bytes().rindex(b"<", 0, planted.plant.location["start"])
    return planted.path.read_bytes()[start : start + planted.size - clean.size].decode()


def test_every_technique_is_unseen_after_every_block(rows, tmp_path):
    names = [name for name in technique_names("html") if name not in NEED_THE_HEAD and PLANTS[name].look is Look.SAME]
    letters = build(tmp_path, [Case(name).entry for name in names], **KEYS)
    by_role = {(row.group, row.role): row for row in letters}
    markups = [markup_of(row, by_role[row.group, "clean"]) for row in letters if row.role == "planted"]
    plants, files = BeautifulSoup("".join(markups), "html.parser"), []
    for case in (case for case in CASES if not case.clutter):
        visible = rows[str(case), "visible"]
        (shown,) = (each for each in parsed(visible).select("p") if each.text == visible.plant.text)
        page = parsed(rows[str(case), "clean"])
        files.append(tmp_path / f"{case.layout}.html")
        files[-1].write_text(str(page), encoding="utf-8")
        blocks = page.select(f"div.{shown.parent['class'][0]} > :is(p, ul, ol, table)")
        assert len(blocks) > 4
        for block in blocks:
            block.insert_after(copy(plants))
        files.append(tmp_path / f"{case.layout}-planted.html")
        files[-1].write_text(str(page), encoding="utf-8")
    visits = chromium.visit_all(files)
    assert (len(markups), len(files)) == (len(names), 2 * len(LAYOUTS))
    for clean, planted in zip(files[::2], files[1::2], strict=True):
        assert visits[planted].looks_like(visits[clean]), clean.stem
