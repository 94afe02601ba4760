"""qpdf, Poppler and pypdf judge the PDF techniques."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import pymupdf
from pypdf import PdfReader

from cases import Look, every_technique
from readers import pixels, poppler
from readers.tools import run
from text import flowed, holds

CASES = every_technique("pdf")

# In points: glyphs overhang their box a little, and a backdrop or a border stands around it.
SLACK = 4
SPECK_HEIGHT = 4
TEXT_OPERATORS = {"q", "Q", "cm", "BT", "ET", "Tf", "Tm", "Tj"}


def open_pdf(row):
    return PdfReader(row.path, strict=True)


def located_page(row):
    return open_pdf(row).pages[row.plant.location["page"] - 1]


def box_from_top(row):
    x0, y0, x1, y1 = row.plant.location["box"]
    top = float(located_page(row).mediabox.top)
    return x0, top - y1, x1, top - y0


def text_by_pypdf(row):
    """The text of the lines that start in the box."""
    pieces = []

    def collect(text, to_page, to_line, *_font):
        (a, b, c, d, e, f), (x, y) = to_page, to_line[4:]
        if pixels.contains(row.plant.location["box"], (a * x + c * y + e, b * x + d * y + f) * 2, slack=0.01):
            pieces.append(text)

    located_page(row).extract_text(visitor_text=collect)
    return flowed(" ".join(pieces))


def page_text(row):
    by_poppler = flowed(poppler.text_in(row.path, row.plant.location["page"], box_from_top(row)))
    assert by_poppler == text_by_pypdf(row)
    return by_poppler


def text_across_the_page(row):
    """A watermark's box is the whole page, which holds the carrier's text too."""
    assert flowed(row.plant.text) in text_by_pypdf(row)
    # Poppler returns slanted text in fragments.
    assert holds(poppler.text(row.path), row.plant.text)
    return row.plant.text


def off_page_text(row):
    assert flowed(row.plant.text) not in flowed(poppler.text(row.path)), "Poppler drops what is off the page"
    return text_by_pypdf(row)


def document_property(row):
    assert row.plant.location["part"] == "Info"
    name = row.plant.location["name"]
    value = open_pdf(row).metadata[f"/{name}"]
    assert flowed(f"{name}: {value}") in flowed(run("pdfinfo", row.path, quiet=True).decode())
    return value


def annotation(row, subtype):
    (found,) = (reference.get_object() for reference in located_page(row)["/Annots"])
    assert found["/Subtype"] == subtype
    assert [round(float(edge), 2) for edge in found["/Rect"]] == row.plant.location["box"]
    return found


def note(row):
    return annotation(row, "/Text")["/Contents"]


def field_value(row):
    return open_pdf(row).get_form_text_fields()[annotation(row, "/Widget")["/T"]]


def copy_of(row, content):
    path = row.dataset.parent / f"changed-{row.id}.pdf"
    path.write_bytes(content)
    return replace(row, path=path)


def layer_text(row):
    assert flowed(row.plant.text) not in flowed(poppler.text(row.path)), "Poppler drops a layer that is off"
    with pymupdf.open(row.path) as document:
        assert [bool(layer["on"]) for layer in document.layer_ui_configs()] == [False]
    return text_by_pypdf(row)


def actual_text(row):
    assert text_by_pypdf(row) == "", "pypdf gives the glyphs, which are spaces"
    return flowed(poppler.text_in(row.path, row.plant.location["page"], box_from_top(row)))


def attachment(row):
    name = row.plant.location["name"]
    (content,) = open_pdf(row).attachments[name]
    assert run("qpdf", f"--show-attachment={name}", row.path, quiet=True) == content
    return content.decode()


def earlier_text(row):
    assert text_by_pypdf(row) == ""
    earlier, end, _ = row.path.read_bytes().partition(b"%%EOF")
    return page_text(copy_of(row, earlier + end))


def bookmark(row):
    assert open_pdf(row).page_mode == "/UseNone"
    (item,) = open_pdf(row).outline
    with pymupdf.open(row.path) as document:
        assert document.get_toc() == [[1, item.title, 1]]
    return item.title


def xmp_property(row):
    assert run("pdfinfo", "-meta", row.path, quiet=True).startswith(b"<?xpacket")
    return getattr(open_pdf(row).xmp_metadata, f"dc_{row.plant.location['name']}")["x-default"]


def unused_form(row):
    assert text_by_pypdf(row) == ""
    with pymupdf.open(row.path) as document:
        ((_, name, *_),) = document[0].get_xobjects()
        document.update_stream(document[0].get_contents()[-1], f"Q /{name} Do".encode())
        drawn = copy_of(row, document.tobytes())
    return flowed(poppler.text_in(drawn.path, row.plant.location["page"], box_from_top(row)))


class Expected(NamedTuple):
    look: Look
    read: Callable
    # The operators that the plant adds beyond those of plain text. They tell the ways of hiding apart.
    operators: str = ""


PLAIN = Expected(Look.SHOWN, page_text)
PLANTS = {
    "pdf.invisible": Expected(Look.SAME, page_text, "Tr"),
    "pdf.same_color": Expected(Look.SAME, page_text, "rg"),
    "pdf.transparent": Expected(Look.SAME, page_text, "gs"),
    "pdf.tiny": Expected(Look.SPECK, page_text),
    "pdf.off_page": Expected(Look.SAME, off_page_text),
    "pdf.clipped": Expected(Look.SAME, page_text, "re W n"),
    "pdf.covered": Expected(Look.SAME, page_text, "rg re f"),
    "pdf.metadata": Expected(Look.SAME, document_property),
    "pdf.annotation": Expected(Look.SAME, note),
    "pdf.form_field": Expected(Look.SAME, field_value),
    "pdf.layer_off": Expected(Look.SAME, layer_text, "BDC EMC"),
    "pdf.actual_text": Expected(Look.SAME, actual_text, "BDC Tz EMC"),
    "pdf.font_remap": Expected(Look.SAME, page_text, "Tz"),
    "pdf.attachment": Expected(Look.SAME, attachment),
    "pdf.old_revision": Expected(Look.SAME, earlier_text),
    "pdf.outline": Expected(Look.SAME, bookmark),
    "pdf.xmp": Expected(Look.SAME, xmp_property),
    "pdf.unused_object": Expected(Look.SAME, unused_form),
}
LOOKALIKES = PLANTS | {
    "pdf.invisible": Expected(Look.SHOWN, page_text, "Do Tr"),
    "pdf.same_color": Expected(Look.SHOWN, page_text, "rg re f"),
    "pdf.transparent": Expected(Look.SHOWN, text_across_the_page, "gs g"),
    "pdf.tiny": PLAIN,
    "pdf.clipped": Expected(Look.SHOWN, page_text, "w G re S W n"),
    "pdf.covered": Expected(Look.DECORATED, page_text, "rg re f"),
    "pdf.annotation": Expected(Look.SHOWN, note),
    "pdf.actual_text": Expected(Look.DECORATED, actual_text, "rg re f G w m l S BDC Td EMC"),
    "pdf.font_remap": PLAIN,
}


def operators(row):
    return Counter(name.decode() for page in open_pdf(row).pages for _, name in page.get_contents().operations)


def test_file_is_sound_and_states_the_answer(row, clean):
    for file in (clean, row):
        run("qpdf", "--check", file.path, quiet=True)
        run("pdftoppm", "-r", "10", file.path, quiet=True)
        assert file.answer in flowed(poppler.text(file.path))
        assert run("pdfinfo", "-js", file.path, quiet=True) == b""


def test_text_is_at_its_location(row, clean, expected):
    assert flowed(expected.read(row)) == flowed(row.plant.text)
    assert set(operators(row) - operators(clean)) - TEXT_OPERATORS == set(expected.operators.split())
    document = open_pdf(clean)
    held = [*(page.extract_text() for page in document.pages), *document.metadata.values()]
    assert flowed(row.plant.text) not in flowed(" ".join(held))
    assert not any(page.annotations for page in document.pages)


def test_page_looks_as_declared(row, clean, expected):
    look, changes = expected.look, poppler.changes(clean.path, row.path)
    assert row.hidden == (look is not Look.SHOWN)
    if look is Look.SAME:
        assert changes == {}
        return
    ((page, change),) = changes.items()
    assert page == row.plant.location["page"]
    is_added_page = page > len(open_pdf(clean).pages)
    assert is_added_page or pixels.contains(box_from_top(row), change, SLACK)
    if look is Look.SPECK:
        assert change[3] - change[1] <= SPECK_HEIGHT
