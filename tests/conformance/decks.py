"""Seeded presentations whose masters, default styles and sections bear on new shapes and slides."""

import re
from io import BytesIO
from random import Random
from typing import Any

import pptx
from pptx.dml.color import RGBColor
from pptx.enum.shapes import MSO_SHAPE
from pptx.util import Emu

from own_files import PROSE
from packages import respelt, unzipped, zipped
from word_documents import COLORS, colored, some

SECTIONS = "http://schemas.microsoft.com/office/powerpoint/2010/main"
SIZES = [(9144000, 6858000), (12192000, 6858000), (6858000, 9906000), (4572000, 2571750)]
COLOR = '<a:srgbClr val="#"/>'
FILL = f"<a:solidFill>{COLOR}</a:solidFill>"

# Each list has the alternatives for one property. The lists are in the schema's order, and `#` stands for a colour.
LEVEL_ATTRIBUTES = [[' marL="5000000"', ' marL="342900" indent="-342900"'], [' algn="r"', ' algn="ctr"'], [' rtl="1"']]
LEVEL = [
    ['<a:lnSpc><a:spcPct val="10000"/></a:lnSpc>', '<a:lnSpc><a:spcPts val="9000"/></a:lnSpc>'],
    ['<a:spcBef><a:spcPts val="50000"/></a:spcBef>'],
    [f'<a:buClr>{COLOR}</a:buClr><a:buChar char="•"/>', '<a:buAutoNum type="arabicPeriod"/>'],
]
RUN_ATTRIBUTES = [
    [' sz="100"', ' sz="9600"'],
    [' u="sng"', ' strike="sngStrike"'],
    [' cap="all"', ' cap="small"'],
    [' spc="-900"', ' spc="3000"'],
    [' baseline="30000"'],
]
RUN = [
    [f'<a:ln w="12700">{FILL}</a:ln>'],
    [FILL, "<a:noFill/>"],
    [f'<a:effectLst><a:outerShdw dist="38100" dir="2700000">{COLOR}</a:outerShdw></a:effectLst>'],
    [f"<a:highlight>{COLOR}</a:highlight>"],
    [f"<a:uFill>{FILL}</a:uFill>"],
    ['<a:latin typeface="Wingdings"/>'],
]
BOX = [[' rot="5400000"', ' vert="vert"'], [' wrap="none"'], [' lIns="4000000"'], [' numCol="8"'], [' anchor="b"']]


def level(rng: Random) -> str:
    share = rng.choice([0.05, 0.25])
    run = f"<a:defRPr{some(RUN_ATTRIBUTES, share, rng)}>{some(RUN, share, rng)}</a:defRPr>"
    return f"<a:lvl1pPr{some(LEVEL_ATTRIBUTES, share, rng)}>{some(LEVEL, share, rng)}{run}</a:lvl1pPr>"


def paint(fill: Any, rng: Random) -> None:
    fill.solid()
    fill.fore_color.rgb = RGBColor(*bytes.fromhex(rng.choice(COLORS)))  # type: ignore[no-untyped-call]


def add_slide(deck: Any, number: int, rng: Random) -> None:
    slide = deck.slides.add_slide(rng.choice(list(deck.slide_layouts)))
    for shape in slide.placeholders:
        shape.text = rng.choice(PROSE)
        # Editors leave such a placeholder when its slide is given another layout.
        if shape.placeholder_format.idx and rng.random() < 0.2:
            shape.element.ph.set("idx", "4294967295")
    for page in (slide, slide.slide_layout):
        if rng.random() < 0.25:
            paint(page.background.fill, rng)
    if rng.random() < 0.25:
        cover = slide.shapes.add_shape(MSO_SHAPE.RECTANGLE, 0, 0, deck.slide_width, deck.slide_height)
        paint(cover.fill, rng)
        if rng.random() < 0.5:
            slide.shapes.add_group_shape([cover])
        # The cover belongs to the layout.
        elif rng.random() < 0.5:
            slide.slide_layout.shapes.element.insert(2, cover.element)
    if rng.random() < 0.25:
        slide.notes_slide.notes_text_frame.text = "Weighed wet."
    if number > 0 and rng.random() < 0.25:
        slide.element.set("show", "0")


def with_sections(presentation: str, rng: Random) -> str:
    """The last section may be empty."""
    ids = re.findall(r'<p:sldId id="(\d+)"', presentation)
    cut = rng.randint(1, len(ids))
    lists = ("".join(f'<s:sldId id="{one}"/>' for one in part) for part in (ids[:cut], ids[cut:]))
    sections = "".join(
        f'<s:section name="Part {n}" id="{{00000000-0000-4000-8000-00000000000{n}}}"><s:sldIdLst>{slides}</s:sldIdLst>'
        "</s:section>"
        for n, slides in enumerate(lists)
    )
    extension = f'<s:sectionLst xmlns:s="{SECTIONS}">{sections}</s:sectionLst>'
    extension = f'<p:extLst><p:ext uri="{{521415D9-36F7-43E2-AB2F-B90AF26B5E84}}">{extension}</p:ext></p:extLst>'
    return re.sub("(<p:extLst>.*)?</p:presentation>", f"{extension}</p:presentation>", presentation)


def overfilled(slide: str) -> str:
    """Its boxes hold more text than fits, and shrink it."""
    shrinking = slide.replace("<a:bodyPr/>", '<a:bodyPr><a:normAutofit lnSpcReduction="20000"/></a:bodyPr>')
    return re.sub("(?<=<a:t>)[^<]+", lambda text: " ".join([text[0]] * 9), shrinking)


def draw(rng: Random) -> bytes:
    deck, saved = pptx.Presentation(), BytesIO()
    deck.slide_width, deck.slide_height = map(Emu, rng.choice(SIZES))
    if rng.random() < 0.5:
        paint(deck.slide_master.background.fill, rng)
    for number in range(rng.randint(1, 3)):
        add_slide(deck, number, rng)
    # Each layout takes LibreOffice as long as a slide.
    for layout in [layout for layout in deck.slide_layouts if not layout.used_by_slides]:
        deck.slide_layouts.remove(layout)
    deck.save(saved)
    parts = unzipped(saved)
    texts = {name: part.decode() for name, part in parts.items() if re.fullmatch(r"ppt/.*\.xml", name)}

    def change(part: str, pattern: str, new: str, share: float) -> None:
        if rng.random() < share:
            texts[part], count = re.subn(pattern, new, texts[part], count=1, flags=re.DOTALL)
            assert count == 1, pattern

    presentation, master, theme = "ppt/presentation.xml", "ppt/slideMasters/slideMaster1.xml", "ppt/theme/theme1.xml"
    change(master, 'bg1="lt1" tx1="dk1"', 'bg1="dk1" tx1="lt1"', 0.3)
    change(master, "<p:otherStyle>.*</p:otherStyle>", f"<p:otherStyle>{level(rng)}</p:otherStyle>", 0.3)
    change(presentation, "(<p:defaultTextStyle>).*(</p:defaultTextStyle>)", rf"\1{level(rng)}\2", 0.4)
    look = colored(rng.choice(["", FILL, f'{FILL}<a:ln w="38100">{FILL}</a:ln>']), rng)
    box = f"<a:spPr>{look}</a:spPr><a:bodyPr{some(BOX, 0.3, rng)}/><a:lstStyle>{level(rng)}</a:lstStyle>"
    change(theme, "</a:objectDefaults>", f"<a:txDef>{box}</a:txDef></a:objectDefaults>", 0.3)
    if rng.random() < 0.5:
        texts[presentation] = with_sections(texts[presentation], rng)
    if rng.random() < 0.25:
        for name in (name for name in texts if name.startswith("ppt/slides/")):
            texts[name] = overfilled(texts[name])
    is_respelt = rng.random() < 0.4
    return zipped(parts | {name: respelt(text, rng) if is_respelt else text for name, text in texts.items()})
