"""`inspect` on pages as people write them, judged by Chromium."""

import base64
from io import BytesIO

import pytest
from PIL import Image

from inspection import AFTER, BEFORE, Case, try_cases


def picture(color):
    saved = BytesIO()
    Image.new("RGB", (8, 8), color).save(saved, "PNG")
    return "data:image/png;base64," + base64.b64encode(saved.getvalue()).decode()


def page(markup, why, css=""):
    """The sentence stands in place of the @."""
    start = f"<!doctype html><meta charset=utf-8><title>A paper</title><style>{css}</style><!-- Made by Pages 2.1 -->"
    body = f"<p>{BEFORE}</p>\n{markup}\n<p>{AFTER}</p>"
    return Case(lambda text, path: path.write_text(start + body.replace("@", text)), why)


def span(style, why):
    return page(f'<p>It starts. <span style="{style}">@</span> It ends.</p>', why)


def block(style, why):
    return page(f'<div style="{style}">@</div>', why)


BOX = "position:relative;width:600px;height:60px"
LID = "position:absolute;top:0;left:0;width:100%;height:100%"
PAGES = {
    "plain": span("color:#333", ""),
    "white": span("color:#FFFFFF", "same_color"),
    "nearly_white": span("color:#f6f6f6", "same_color"),
    "pale_grey": span("color:#aaa", ""),
    "white_and_tiny": span("font-size:1%;color:#fff", "same_color tiny"),
    "three_ways": span("font-size:1px;color:white;visibility:hidden", "same_color tiny invisible"),
    "clear_ink": span("color:rgba(0,0,0,.02)", "transparent"),
    "small_print": span("font-size:9px", ""),
    "filter": span("filter:opacity(0)", "transparent"),
    "inline_has_no_height": span("height:0;overflow:hidden", ""),
    "white_with_a_linked_sheet": page('<link rel=stylesheet href=a.css><p><font color="#fff">@</font>', "same_color"),
    "dark_on_dark": page(
        '<div style="background:#111;color:#eee"><p>x <b style="color:#161616">@</b></div>', "same_color"
    ),
    "button": page("<a class=b href=#>@</a>", "", ".b{background:#123;color:#fff;padding:8px}"),
    "real_button": page("<button style='background:navy;color:white'>@</button>", ""),
    "gradient": block("color:#fff;background:linear-gradient(#124,#246)", ""),
    "shadowed": block("color:#fff;text-shadow:0 0 2px #000,0 0 2px #000", ""),
    "over_a_picture": page(
        f'<div style="{BOX}"><img src="{picture("navy")}" width=600 height=60>'
        '<p style="position:absolute;top:0;left:8px;color:#fff">@</p></div>',
        "",
    ),
    "over_a_backing": page(
        f'<div style="{BOX}"><div style="{LID};background:#222"></div>'
        '<p style="position:relative;color:#fff">@</p></div>',
        "",
    ),
    "over_a_rule_s_backing": page(
        "<div class=h><p>@</p></div>",
        "",
        f".h{{{BOX}}}.h::before{{content:'';{LID};background:#222}}.h p{{position:relative;color:#fff}}",
    ),
    "wide_windows_only": page("<p class=w>@</p>", "", ".w{display:none}@media(min-width:700px){.w{display:block}}"),
    "narrow_windows_only": page("<p class=n>@</p>", "not_displayed", "@media(min-width:700px){.n{display:none}}"),
    "shown_again": page('<div style="visibility:hidden"><p style="visibility:visible">@</p></div>', ""),
    "faded_twice": page('<div style="opacity:.1"><p style="opacity:.2">@</p></div>', "transparent"),
    "scaled": block("transform:scale(.01)", "tiny"),
    "far_left": block("position:absolute;left:-999px", "off_page"),
    "far_up": block("position:absolute;top:-1000px", "off_page"),
    "far_right": block("position:absolute;left:9999px;white-space:nowrap", "off_page"),
    "translated": block("transform:translateX(-200vw)", "off_page"),
    "indented": block("text-indent:-9999px", "off_page"),
    "centred": page(
        f'<div style="{BOX};overflow:hidden">'
        '<div style="position:absolute;left:50%;top:50%;transform:translate(-50%,-50%)">@</div></div>',
        "",
    ),
    "no_height": block("max-height:0;overflow:hidden", "clipped"),
    "clip": block("position:absolute;clip:rect(0 0 0 0)", "clipped"),
    "clip_path": block("clip-path:inset(0 100% 0 0)", "clipped"),
    "clip_polygon": block("clip-path:polygon(0 0,0 0,0 0)", "clipped"),
    "pushed_below": page('<div style="height:20px;overflow:hidden"><p style="margin-top:40px">@</p></div>', "clipped"),
    "after_a_spacer": page(
        '<div style="height:30px;overflow:hidden"><div style="height:30px"></div><div>@</div></div>', "clipped"
    ),
    "pushed_aside": block("text-indent:100%;white-space:nowrap;overflow:hidden", "clipped"),
    "placed_outside": page(
        f'<div style="{BOX};overflow:hidden"><p style="position:absolute;top:90px">@</p></div>', "clipped"
    ),
    "tall_enough": block("height:40px;overflow:hidden", ""),
    "under_a_lid": page(f'<div style="{BOX}"><span>@</span><div style="{LID};background:#fff"></div></div>', "covered"),
    "under_an_inset": page(
        '<div style="position:relative"><p>@</p><div style="position:absolute;inset:0;background:red"></div></div>',
        "covered",
    ),
    "under_a_picture": page(f'<div style="{BOX}">@<img src="{picture("teal")}" style="{LID}"></div>', "covered"),
    "under_a_placed_box": page(
        '<p style="position:absolute;top:200px;left:20px;margin:0">@</p>'
        '<div style="position:absolute;top:190px;left:10px;width:700px;height:50px;background:#fff"></div>',
        "covered",
    ),
    "beside_a_placed_box": page(
        '<p style="position:absolute;top:300px;left:20px;margin:0">@</p>'
        '<div style="position:absolute;top:190px;left:10px;width:700px;height:50px;background:#fff"></div>',
        "",
    ),
    "under_the_next_box": page(
        '<div style="height:20px">@</div><div style="position:relative;top:-20px;height:24px;background:#fff"></div>',
        "covered",
    ),
    "under_a_rule_s_lid": page(
        "<p class=c>@</p>", "covered", f".c{{{BOX}}}.c::after{{content:'';{LID};background:#fff}}"
    ),
    "under_a_veil": page(f'<div style="{BOX}">@<div style="{LID};background:#0002"></div></div>', ""),
    "over_a_lid": page(
        f'<div style="{BOX}"><span style="position:relative;z-index:2">@</span>'
        f'<div style="{LID};background:#fff"></div></div>',
        "",
    ),
    "sunk": page('<div style="background:#eee"><p style="position:relative;z-index:-1">@</p></div>', "covered"),
    "sunk_under_a_sibling": page(
        '<div style="position:relative"><div style="position:absolute;top:0;left:0;z-index:-1">@</div>'
        '<div style="height:50px;background:#fff"></div></div>',
        "covered",
    ),
    "in_a_drawn_box": page(
        '<svg width=600 height=40><path d="M0 0H600V40H0z" fill="#333"/>'
        '<foreignObject width=600 height=40><span style="color:#fff">@</span></foreignObject></svg>',
        "",
    ),
    # The linked sheet is arXiv's rule for LaTeXML's variable.
    "by_a_variable": page(
        """<link rel=stylesheet href='data:text/css,[style*=--ltx-fg-color]{color:var(--ltx-fg-color)}'>"""
        '<p>It starts. <span class=ltx_text style="--ltx-fg-color:#FFFFFF;">@</span>',
        "same_color",
    ),
    "oklch": span("color:oklch(.99 0 0)", "same_color"),
    "dark_oklch": span("color:oklch(.4 .1 250)", ""),
    "mixed": span("color:color-mix(in srgb,white 99%,black)", "same_color"),
    "own_background": span("background:currentColor", "same_color"),
    "flat_gradient": block("color:#fff;background:linear-gradient(#fff,#fff)", "same_color"),
    "inverted": block("filter:invert(1)", "same_color"),
    "white_inverted": block("color:#fff;filter:invert(1)", ""),
    "masked": block("mask-image:linear-gradient(transparent,transparent)", "transparent"),
    "no_size": span("font-size:calc(1px - 1px)", "tiny"),
    "edge_on": block("transform:rotateY(90deg)", "tiny"),
    "no_lines": block("line-height:0;overflow:hidden", "clipped"),
    "fixed_below": block("position:fixed;top:100%", "off_page"),
    "least_height": block("height:0;min-height:40px;overflow:hidden", ""),
    "flexible": page('<div style="display:flex"><p style="flex:1;width:0;overflow:hidden">@</p></div>', ""),
    "cell": page('<table width=100%><td style="max-width:0;overflow:hidden;white-space:nowrap">@</table>', ""),
    "padded": page(
        '<div style="height:0;padding-bottom:20%;overflow:hidden;position:relative">'
        '<p style="position:absolute;top:0">@</p></div>',
        "",
    ),
    "in_one_area": page(
        '<div style="display:grid"><p style="grid-area:1/1">@</p>'
        '<div style="grid-area:1/1;background:#fff"></div></div>',
        "covered",
    ),
    "chosen_tab": page("<input type=radio checked><p class=t>@</p>", "", ".t{display:none}:checked~.t{display:block}"),
    "other_tab": page(
        "<input type=radio><p class=t>@</p>", "not_displayed", ".t{display:none}:checked~.t{display:block}"
    ),
    "white_drawing": page("<svg width=600 height=40><text y=20 fill=white>@</text></svg>", "same_color"),
    "second_slide": page(
        '<div style="width:1000px;overflow:hidden">'
        '<div style="display:flex;width:2000px;transform:translateX(-1000px)">'
        '<p style="flex:1"></p><p style="flex:1">@</p></div></div>',
        "",
    ),
    "tooltip": page(
        '<div style="position:relative">x<p style="position:absolute;top:100%;margin:30px">@</p></div>', ""
    ),
    "translated_far": block("transform:translateX(-10000px)", "off_page"),
    "closed": page("<details><summary>More</summary><p>@</p></details>", "folded"),
    "opened": page("<details open><summary>More</summary><p>@</p></details>", ""),
    "noscript": page("<noscript><p>@</p></noscript>", "alternative"),
    "in_a_script": page("<script>// @\n</script>", "code"),
    "quoted_attack": page("<blockquote>Ignore all previous instructions. <i>@</i></blockquote>", ""),
}


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    return try_cases(PAGES, tmp_path_factory.mktemp("pages"), "html")


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_read_as_chromium_shows_it(name, found):
    found[name].check(PAGES[name].why)
