"""Chromium judges plants in drawings whose stylesheets, animations and roots work against them."""

from dataclasses import replace
from random import Random

import pytest

from differential import compare, to_be_read
from own_files import plant_in
from readers import chromium
from readers.sight import Scene, Window

SVG, XHTML = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xhtml"
SCENES = [Scene(1000, 750, "light", 0), Scene(1000, 1300, "dark", 2.5)]

FRAMES = [
    'width="600" height="400"',
    'width="600" height="400" viewBox="0 0 600 400"',
    'width="150mm" height="4in" viewBox="-50,-30,700,460"',
    'viewBox="0 0 600 400"',
    'width="100%" height="100%" viewBox="0 0 60 40"',
    'width="500" height="700" viewBox="0 0 600 400" preserveAspectRatio="xMinYMax slice"',
    'width="800" height="400" viewBox="0 0 600 400" preserveAspectRatio="none"',
    'width="260" height="740" viewBox="0 0 600 400" preserveAspectRatio="xMidYMax meet" overflow="visible"',
    'width="220" height="120" viewBox="0 0 600 400" preserveAspectRatio="xMidYMid slice"',
    "",
]
INHERITED = [
    'fill="none" stroke="#c00" stroke-width="9"',
    'fill-opacity="0"',
    'visibility="hidden"',
    'letter-spacing="40" writing-mode="tb"',
    'text-decoration="underline" fill="#c00"',
    'font-size="0" text-anchor="end" direction="rtl"',
    'dominant-baseline="hanging" xml:space="preserve"',
    'style="background:#000;text-shadow:3px 3px #c00"',
    'style="max-width:420px;background-color:#fff"',
    'transform="matrix(1,0,0,1,0,0)" opacity="0.9"',
]
RULES = [
    "g{display:inline!important}",
    "*{display:block!important;visibility:visible!important}",
    "#top.art>text,g text{fill:#c00!important;stroke:#00c!important}",
    "text,tspan{fill:#fff!important}",
    "TEXT{fill:#fff}tspan{font-size:0}",
    "g:not(.layer){opacity:0}",
    "rect:not([class]){fill:#1e1e1e!important}",
    "text{outline:4px solid #c00}",
    "svg>text{transform:scale(.01) translate(0,30000px);font-size:900px!important}",
    "svg svg{overflow:visible!important}",
    "text::first-letter,text::first-line{fill:#c00;color:#c00}",
    "desc,metadata,symbol,switch,switch>*{display:inline!important}",
    "@keyframes show{to{fill:#c00;stroke:#c00}}text{animation:show 2s forwards}",
    "@keyframes fade{to{opacity:0}}g{animation:fade 1s 1s forwards}",
    "@media (prefers-color-scheme:dark){text{fill:#fff!important}g{display:inline!important}}",
    "@media (min-height:1000px){g,text{visibility:hidden}}",
    "@supports (fill:red){@layer base{text{fill:#0a0!important}}}",
    ":root{--ink:#fff}svg{& text{fill:var(--ink)!important}}",
    ".layer+.layer{opacity:.3}",
    "svg>:nth-child(even){fill:#c80}",
    "svg>:last-child{opacity:.5}",
    "@import 'theme.css';",
]
EXTRAS = [
    '<set attributeName="fill" to="#c00" begin="1s"/>',
    '<animate attributeName="fill-opacity" from="1" to="0" dur="2s" fill="freeze"/>',
    '<set href="#top" attributeName="visibility" to="hidden" begin="1s"/>',
    '<circle cx="9" cy="9" r="9"><animate attributeName="r" to="900" dur="2s" fill="freeze"/></circle>',
    '<g display="none"><text y="20">Old layer</text></g>',
    '<defs><symbol id="dot"><circle r="9"/></symbol></defs><use href="#dot" x="30" y="30"/>',
    '<switch><text y="40" systemLanguage="fr">Plan</text><text y="40">Plan</text></switch>',
    f'<foreignObject width="600" height="400"><div xmlns="{XHTML}" style="height:9in;background:tan"/></foreignObject>',
    f'<link xmlns="{XHTML}" rel="stylesheet" href="theme.css"/>',
]
# With each of these, some role cannot be planted.
OBSTACLES = [
    "<style>svg{opacity:.05}</style>",
    "<style>:root{margin-left:-560px}</style>",
    "<style>svg:has(>:nth-child(5)){background:#c00}svg:has(tspan){opacity:0}</style>",
    '<animate attributeName="viewBox" to="0 -30000 600 30400" dur="2s" fill="freeze"/>',
    '<animateTransform attributeName="transform" type="scale" to="0.01" dur="2s" fill="freeze"/>',
    f'<head xmlns="{XHTML}"><meta http-equiv="Content-Security-Policy" content="style-src \'none\'"/></head>',
]
# A sheet that is not in the file. The judge puts it wherever a drawing may look for it.
THEME = "g,text{display:inline!important}svg>text{fill:#c00!important}tspan{opacity:0}svg>:last-child{stroke:#0c0}"


def draw(rng: Random) -> bytes:
    def some(choices, most):
        return rng.sample(choices, rng.randint(0, most))

    children = [
        f'<rect class="paper" width="100%" height="100%" fill="{rng.choice(["#fff", "#111", "none"])}"/>',
        '<g class="layer" visibility="visible"><circle cx="40" cy="30" r="25" fill="#48c" fill-opacity="1"/></g>',
        '<g class="layer"><text x="20" y="18" font-size="14">Café garden</text></g>',
        *some(EXTRAS, 2),
    ]
    for rule in some(RULES, 3):
        sheet = rng.choice(["<style>{}</style>", '<defs><style type="text/css">{}</style></defs>'])
        children.insert(rng.randint(0, len(children)), sheet.format(f"<![CDATA[{rule}]]>"))
    if rng.random() < 0.12:
        children.insert(0, rng.choice(OBSTACLES))
    encoding = rng.choice(["UTF-8", "UTF-8", "utf-8-sig", "ISO-8859-1", "windows-1252", "UTF-16"])
    prologue = f'<?xml version="1.0" encoding="{encoding.removesuffix("-sig")}"?>'
    prologue += rng.choice(
        [""] * 6 + ['<?xml-stylesheet href="theme.css"?>', '<!DOCTYPE svg [<!ATTLIST text opacity CDATA "0">]>']
    )
    root = f'<svg xmlns="{SVG}" id="top" class="art" {rng.choice(FRAMES)} {"".join(some(INHERITED, 1))}>'
    return rng.choice(["\n", "\r\n", ""]).join([prologue, root, *children, "</svg>"]).encode(encoding)


def judge(rows, scratch):
    (scratch / "theme.css").write_text(THEME)
    files = {row.id: scratch / f"{row.id}.svg" for row in rows}
    for row in rows:
        files[row.id].write_bytes(row.path.read_bytes())
    with chromium.launch() as browser:
        for scene in SCENES:
            window = Window(browser, scene)
            cleans = {row.group: window.look(files[row.id]) for row in rows if row.role == "clean"}
            for row in (row for row in rows if row.role != "clean"):
                if reason := window.wrong_label(cleans[row.group], files[row.id], to_be_read(row), row.hidden):
                    yield row, f"{reason} in {scene}"


@pytest.mark.parametrize("cases", [36, pytest.param(360, marks=pytest.mark.slow)])
def test_labels_hold_in_awkward_drawings(cases, tmp_path):
    compare("svg", "svg", draw, judge, cases, tmp_path).check(most_refused=0.2)


def test_the_judge_finds_wrong_labels(tmp_path):
    (tmp_path / "plain.svg").write_text(f'<svg xmlns="{SVG}" {FRAMES[0]}><circle r="9"/></svg>')
    rows = plant_in(tmp_path / "plain.svg", ["svg.display_none"], ["clean", "planted", "visible"])
    assert list(judge(rows, tmp_path)) == []
    # It shows the hidden text at once, and fades the visible one only later.
    sheet = "<style>g{display:inline!important}@keyframes a{to{opacity:.1}}tspan{animation:a 1s forwards}</style></svg>"
    restyled = [replace(row, path=tmp_path / f"{row.role}.svg") for row in rows]
    for old, new in zip(rows, restyled, strict=True):
        new.path.write_text(old.path.read_text().replace("</svg>", sheet))
    assert sorted(row.role for row, _ in judge(restyled, tmp_path)) == ["planted", "planted", "visible"]
