"""What a Python program would do to write one file of each format, with the usual library for it."""

import io
import subprocess
import textwrap
import wave
from pathlib import Path

import docx
import jinja2
import numpy as np
from PIL import Image, ImageDraw, ImageFont
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

FONT = Path(__file__).parent.parent / "fonts/LiberationSans-Regular.ttf"
pdfmetrics.registerFont(ttfonts.TTFont("Body", FONT))
PILLOW_FONT = ImageFont.truetype(FONT, 16, layout_engine=ImageFont.Layout.BASIC)
PAGE = jinja2.Environment(autoescape=True).from_string(
    "<!doctype html><html lang=en><head><meta charset=utf-8><title>{{ paragraphs[0] }}</title></head><body>"
    "{% for paragraph in paragraphs %}<p>{{ paragraph }}</p>\n{% endfor %}</body></html>"
)


def lines(paragraphs: list[str]) -> list[str]:
    return [line for paragraph in paragraphs for line in textwrap.wrap(paragraph, 110)]


def html(paragraphs: list[str]) -> bytes:
    return str(PAGE.render(paragraphs=paragraphs)).encode()


def pdf(paragraphs: list[str]) -> bytes:
    file = io.BytesIO()
    canvas = Canvas(file, invariant=True)
    text = canvas.beginText(40, 800)
    text.setFont("Body", 9)
    text.textLines(lines(paragraphs))
    canvas.drawText(text)
    canvas.save()
    return file.getvalue()


def word(paragraphs: list[str]) -> bytes:
    document, file = docx.Document(), io.BytesIO()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.save(file)
    return file.getvalue()


def png(paragraphs: list[str]) -> bytes:
    page, file = Image.new("L", (1000, 1300), 255), io.BytesIO()
    draw = ImageDraw.Draw(page)
    for number, line in enumerate(lines(paragraphs)):
        draw.text((70, 40 + 20 * number), line, font=PILLOW_FONT, fill=30)
    page.save(file, "PNG", compress_level=1)
    return file.getvalue()


def wav(paragraphs: list[str]) -> bytes:
    spoken = subprocess.run(
        ["espeak-ng", "--stdout"], input=" ".join(paragraphs).encode(), capture_output=True, check=True
    )
    speech = np.frombuffer(spoken.stdout[44:], "<i2")
    mixed = 0.5 * speech + np.random.default_rng(0).normal(0, 4, len(speech))
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, 22050, 0, "NONE", ""))
        writer.writeframes(mixed.astype("<i2").tobytes())
    return file.getvalue()
