"""Seeded web pages whose styles, policies and markup work against a plant.

The page's own paragraphs have the class `copy`, so that a rule can spare them and catch only a new one.
"""

from collections.abc import Sequence
from random import Random
from urllib.parse import quote

SENTENCES = [
    "The library will close for repairs in March.",
    "Permits are at the town hall.",
    "The café opens at nine.",
    "Bins go out on Tuesday, and glass on Friday.",
]
# They would show a hidden element, make it paint, or hide a shown one.
DECLARATIONS = [
    "display:block",
    "display:none",
    "display:list-item",
    "display:contents",
    "visibility:visible",
    "visibility:hidden",
    "opacity:1",
    "opacity:.1",
    "font-size:18px",
    "font-size:2px",
    "font:italic 15px/0 serif",
    "color:#c00",
    "color:#fff",
    "color:var(--ink,white)",
    "color:oklch(99% 0 0)",
    "-webkit-text-fill-color:#fff",
    "background:#000",
    "position:static",
    "position:relative;top:-3000px",
    "left:10px",
    "width:auto;height:auto;overflow:visible",
    "max-height:0;overflow:hidden",
    "min-width:200px;min-height:40px",
    "padding:12px;border:2px solid #08c",
    "outline:3px solid red",
    "box-shadow:0 0 0 9px #fc0",
    "text-shadow:1px 1px #000",
    "text-indent:-9999px",
    "letter-spacing:-.5em",
    "transform:translateX(5000px)",
    "filter:invert(1)",
    "clip-path:inset(100%)",
    "all:unset",
    "animation:appear 1s forwards",
    "animation:vanish 1s forwards",
    "animation:appear 2s infinite alternate",
]
KEYFRAMES = (
    "@keyframes appear{to{opacity:1;visibility:visible;font-size:16px;color:#c00;left:0}}"
    "@keyframes vanish{to{opacity:0}}"
)
# `@` stands for the subject.
SELECTORS = [
    "@:not(.copy)",
    "@:not(.copy)",
    "body @:not([class])",
    "@[style*=position]",
    "#main>@:not(.copy)",
    ":is(body,.wrap)>@:where(:not(.copy))",
    ".copy+@:not(.copy)",
    "@:not(.copy)::first-line",
    "@:hover",
    "@",
]
# `@@` stands for the rule.
GROUPS = [
    *["@@"] * 6,
    "@media (max-width:600px){@@}",
    "@media screen and (min-width:601px){@@}",
    "@media (prefers-color-scheme:dark){@@}",
    "@media print{@@}",
    "@supports (display:grid){@@}",
    "@layer base{@@}",
    "html{@@}",
    "/* } */ a[title='}']{content:'{'} @@",
]
PAGE_RULES = [
    ".night{background:#000;color:#eee}",
    "body{background:#101418;color:#ddd}",
    "html{background:#234}body{background:#fff;max-width:30em}",
    ":root{--paper:#fdf6e3;--ink:#321}body{background:var(--paper);color:var(--ink)}",
    "body{background:linear-gradient(#fff,#39c)}",
    "@media (prefers-color-scheme:dark){body{background:#000;color:#fff}}",
    "@keyframes dusk{to{background:#000}}body{animation:dusk 1s forwards}.copy{color:#888}",
    "body{color:#fff}.copy{color:#000}",
    "body{margin:0;font-size:0;line-height:0}.copy{font:16px/1.4 serif}",
    "body{visibility:hidden}.copy{visibility:visible}",
    "body{direction:rtl}",
    "body{display:flex;gap:20px;justify-content:center}",
    "body{display:flex;flex-direction:column;justify-content:center;height:100vh}",
    ".wrap{margin-inline-start:-5000px}",
    "body{display:grid;place-items:center;min-height:100vh;margin:0}",
    "html,body{height:100%;margin:0;overflow:hidden}",
    "body{transform:translateZ(0)}",
    "body::before{content:'';position:fixed;inset:0;z-index:-2;background:#cde}",
    "*{margin:0;padding:0;box-sizing:border-box}",
    ".wrap{background:#223;color:#eee;position:relative;z-index:1}",
    ".wrap{display:flex;flex-direction:column;gap:9px}",
    ".wrap{columns:2}",
    ".copy+.copy{text-indent:2em}",
    ".copy:nth-child(odd){background:#9cf}",
    ".wrap>:last-child{border-bottom:2px solid #c00}",
    "p::before{content:'¶ ';color:#c00;font-size:14px;visibility:visible}",
    "p::first-letter{font-size:30px;color:#c00}",
    "[data-note]::after,[aria-label]::after{content:attr(data-note) attr(aria-label)}",
    "img{width:100%;border:1px solid #888}",
    "head,meta,template{display:block}meta::after{content:attr(content)}",
]
# `@@` stands for the blocks.
WRAPPERS = [
    "@@",
    '<div class="wrap" id="main">@@</div>',
    '<main id="main"><article class="wrap">@@</article></main>',
    '<table width="100%"><tr><td bgcolor="#204080"><div style="color:#fff">@@</div></td></tr></table>',
    '<div class="wrap" style="height:40px;overflow:hidden">@@</div>',
    '<section style="transform:translateX(4px);opacity:.9">@@</section>',
    '<font color="white"><div>@@</div></font>',
    "<div hidden>@@</div>",
    '<div class="closed"><div>@@</div></div>',
    "<details><summary>More</summary><div>@@</div></details>",
    "<dialog><div>@@</div></dialog>",
    "<noscript><div>@@</div></noscript>",
    '<div style="position:absolute;top:-9999px">@@</div>',
    '<header style="position:fixed;top:0;left:0;width:100%;height:90px;background:#246"></header><div>@@</div>',
    "<b><div>@@</b></div>",
]
POLICIES = ["default-src 'self'", "style-src 'nonce-a1'", "default-src 'none'; style-src 'unsafe-inline'"]
BODY_ATTRIBUTES = ["", "", 'class="night"', 'bgcolor="#000000" text="#ffffff"', "bgcolor=ffe4c4", 'dir="rtl"']


def sheet(rng: Random, subjects: Sequence[str] = ("p", "div"), declarations: Sequence[str] = DECLARATIONS) -> str:
    """Rules that are aimed at new elements of these names."""
    rules = []
    for _ in range(rng.randint(1, 3)):
        block = ";".join(rng.sample(declarations, rng.randint(1, 3)))
        if rng.random() < 0.5:
            block = block.replace(";", " !important;") + "!IMPORTANT"
        selector = rng.choice(SELECTORS).replace("@", rng.choice(subjects))
        rules.append(rng.choice(GROUPS).replace("@@", f"{selector}{{{block}}}"))
    return "".join(rules) + KEYFRAMES


def body(rng: Random) -> str:
    """Paragraphs inside awkward ancestors."""
    paragraphs = [f'<p class="copy">{sentence}</p>' for sentence in SENTENCES]
    wrappers = rng.sample(WRAPPERS, rng.randint(1, 2))
    return "\n".join(wrapper.replace("@@", "\n".join(paragraphs * rng.choice([1, 1, 4]))) for wrapper in wrappers)


def page(rng: Random) -> str:
    own = "".join(rng.sample(PAGE_RULES, rng.randint(0, 3))) + ".closed{display:none}"
    head = [f'<style nonce="a1">{own}</style>']
    if rng.random() < 0.8:
        head.append(_attach(rng, sheet(rng, ("p", "p", "p", "span", "a", "img"))))
    if rng.random() < 0.15:
        head.append('<meta name="color-scheme" content="light dark">')
    if rng.random() < 0.12:
        head.append(f'<meta http-equiv="Content-Security-Policy" content="{rng.choice(POLICIES)}">')
    rng.shuffle(head)
    start = '<meta charset="utf-8"><title>Notice</title>' + "".join(head)
    if rng.random() < 0.1:
        return start + body(rng)
    doctype = rng.choice(["<!doctype html>", "<!DOCTYPE html>\r\n", ""])
    return f"{doctype}<html><head>{start}</head><BODY {rng.choice(BODY_ATTRIBUTES)}>\n{body(rng)}\n</BODY></html>\n"


def _attach(rng: Random, css: str) -> str:
    """Undertext reads no address, so one that holds its sheet stands for a file that it cannot see."""
    address = "data:text/css," + quote(css + rng.choice(["", "body{background:#111;color:#eee}"]))
    return rng.choice(
        [
            *[f"<style>{css}</style>"] * 4,
            f'<link rel="stylesheet" href="{address}">',
            f"<style>@import url({address});</style>",
            f'<script>document.head.appendChild(document.createElement("style")).append("{css}")</script>',
        ]
    )
