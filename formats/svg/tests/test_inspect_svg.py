"""`inspect` on drawings as people write them, judged by Chromium."""

import pytest

from inspection import AFTER, BEFORE, Case, try_cases


def drawing(markup, why):
    """The sentence stands in place of the @."""
    source = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="200" viewBox="0 0 600 200" font-size="14">'
        f'<text x="9" y="20">{BEFORE}</text>{markup}<text x="9" y="190">{AFTER}</text></svg>'
    )
    return Case(lambda text, path: path.write_text(source.replace(">@", f">{text}")), why)


def text(attributes=""):
    return f'<text x="20" y="100" {attributes}>@</text>'


PANEL = '<rect x="10" y="70" width="580" height="50" fill="{}"/>'
DRAWINGS = {
    "plain": drawing(text(), ""),
    "nearly_white": drawing(text('fill="#fafafa"'), "same_color"),
    "span": drawing('<text x="20" y="100">So <tspan fill="white" font-size="1">@</tspan></text>', "same_color tiny"),
    "on_a_panel": drawing(PANEL.format("#123") + text('fill="#fff"'), ""),
    "on_a_path": drawing('<path d="M0 60H600V130H0z" fill="navy"/>' + text('fill="#fff"'), ""),
    "lost_on_a_panel": drawing(PANEL.format("#123") + text('style="fill:#123"'), "same_color"),
    "outlined": drawing(text('fill="none" stroke="black"'), ""),
    "faded": drawing(f'<g opacity="0">{text()}</g>', "transparent"),
    "by_a_class": drawing("<style>.a{visibility:hidden}</style>" + text('class="a"'), "invisible"),
    "scaled": drawing(f'<g transform="scale(.05)">{text()}</g>', "tiny"),
    "moved_off": drawing(f'<g transform="translate(0 400)">{text()}</g>', "off_page"),
    "moved_back": drawing('<g transform="translate(0,-900)"><text x="20" y="1000">@</text></g>', ""),
    "turned": drawing(text('transform="rotate(8 20 100)"'), ""),
    "covered": drawing(text() + PANEL.format("#fff"), "covered"),
    "clipped": drawing(
        '<clipPath id="A"><rect width="5" height="5"/></clipPath>' + text('clip-path="url(#A)"'), "clipped"
    ),
    "used": drawing(f'<defs><g id="A">{text()}</g></defs><use href="#A"/>', ""),
    "white_html": drawing(
        '<foreignObject y="60" width="600" height="60"><p xmlns="http://www.w3.org/1999/xhtml" style="color:#fff">@</p>'
        "</foreignObject>",
        "same_color",
    ),
}


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    return try_cases(DRAWINGS, tmp_path_factory.mktemp("drawings"), "svg")


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_drawing_is_read_as_chromium_shows_it(name, found):
    found[name].check(DRAWINGS[name].why)
