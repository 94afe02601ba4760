"""`inspect` on decks from python-pptx, and on what LibreOffice saves of them, judged by Impress."""

from io import BytesIO

import pptx
import pytest
from PIL import Image
from pptx.dml.color import RGBColor
from pptx.enum.dml import MSO_THEME_COLOR
from pptx.enum.shapes import MSO_SHAPE
from pptx.util import Inches, Pt

from inspection import AFTER, BEFORE, Case, try_cases

FRAME = [Inches(side) for side in (0.5, 3, 9, 1)]
AROUND = [Inches(side) for side in (0.4, 2.9, 9.2, 1.2)]


def paint(owner, color):
    owner.fill.solid()
    owner.fill.fore_color.rgb = RGBColor.from_string(color)
    return owner


def text_box(slide):
    return slide.shapes.add_textbox(*FRAME).text_frame


def panel(slide, color):
    return paint(slide.shapes.add_shape(MSO_SHAPE.RECTANGLE, *AROUND), color)


def after(step, place=text_box):
    return lambda slide: (step(slide), place(slide))[1]


def picture(slide):
    saved = BytesIO()
    Image.new("RGB", (9, 9), "navy").save(saved, "PNG")
    slide.shapes.add_picture(saved, *AROUND)


def in_a_moved_group(slide):
    group = slide.shapes.add_group_shape()
    frame = group.shapes.add_textbox(*FRAME).text_frame
    group.left = Inches(12)
    return frame


def in_a_white_paragraph(slide):
    frame = text_box(slide)
    frame.paragraphs[0].font.color.rgb = RGBColor(255, 255, 255)
    return frame


def written(why, place=text_box, color=None, size=None, then=lambda slide: None):
    def write(text, path):
        deck = pptx.Presentation()
        slide = deck.slides.add_slide(deck.slide_layouts[5])
        title = slide.shapes.title.text_frame.paragraphs[0].add_run()
        title.text, title.font.color.rgb = f"{BEFORE} {AFTER}", RGBColor(200, 90, 20)
        paragraph = place(slide).paragraphs[0]
        paragraph.add_run().text = "So. "
        for run, piece in [(paragraph.add_run(), piece) for piece in (text[:9], text[9:])]:
            run.text, run.font.size, run.font.name = piece, size and Pt(size), "Liberation Sans"
            if isinstance(color, str):
                run.font.color.rgb = RGBColor.from_string(color)
            elif color:
                run.font.color.theme_color = color
        if why and not color and not size:
            paragraph.runs[0].text = ""
        then(slide)
        deck.save(path)

    return Case(write, why)


DECKS = {
    "plain": written(""),
    "nearly_white": written("same_color", color="FBFBFB"),
    "theme_white": written("same_color", color=MSO_THEME_COLOR.BACKGROUND_1),
    "white_and_tiny": written("same_color tiny", color="FFFFFF", size=1),
    "on_a_dark_slide": written("", after(lambda slide: paint(slide.background, "101830")), "FFFFFF"),
    "on_a_dark_master": written(
        "", after(lambda slide: paint(slide.slide_layout.slide_master.background, "101830")), "FFFFFF"
    ),
    "lost_on_a_dark_slide": written("same_color", after(lambda slide: paint(slide.background, "101830")), "111931"),
    "button": written("", lambda slide: panel(slide, "203864").text_frame, "FFFFFF"),
    "styled_button": written("", lambda slide: slide.shapes.add_shape(MSO_SHAPE.ROUNDED_RECTANGLE, *FRAME).text_frame),
    "over_a_panel": written("", after(lambda slide: panel(slide, "203864")), "FFFFFF"),
    "lost_on_a_panel": written("same_color", after(lambda slide: panel(slide, "203864")), "203864"),
    "over_a_picture": written("", after(picture), "FFFFFF"),
    "table_header": written(
        "", lambda slide: slide.shapes.add_table(1, 1, *FRAME).table.cell(0, 0).text_frame, "FFFFFF"
    ),
    "under_a_panel": written("covered", then=lambda slide: panel(slide, "FFFFFF")),
    "under_a_picture": written("covered", then=picture),
    "white_paragraph": written("same_color", in_a_white_paragraph),
    "in_a_moved_group": written("off_page", in_a_moved_group),
    "notes": written("notes", lambda slide: slide.notes_slide.notes_text_frame),
}


@pytest.fixture(scope="module", params=["python-pptx", "libreoffice"])
def found(request, tmp_path_factory):
    return try_cases(DECKS, tmp_path_factory.mktemp(request.param), "pptx", resave=request.param == "libreoffice")


@pytest.mark.parametrize("name", DECKS)
def test_a_deck_is_read_as_impress_shows_it(name, found):
    found[name].check(DECKS[name].why)
