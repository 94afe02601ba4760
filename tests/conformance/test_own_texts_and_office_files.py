"""Planting in the emails, notes, drawings, invitations, workbooks and slides that other programs write."""

import datetime
from email.message import EmailMessage

import icalendar
import openpyxl
import pptx
import pytest
from openpyxl.worksheet.datavalidation import DataValidation

from cases import technique_names
from own_files import PROSE, plant_in, refusal, with_clean
from readers import chromium, commonmark, libreoffice, mail, poppler
from readers.tools import run
from text import holds

NOTES = f"""\ufeff---
title: Garden
---
Harvest
=======

{PROSE[0]} See [the plan][plan].

```text
{PROSE[1]}

<!-- not a comment
```

> {PROSE[2]}

1. {PROSE[3]}

   {PROSE[4]}

[plan]: #plan
"""


def planted_pairs(original, format_name):
    """Each technique's instruction, and one in plain view."""
    pairs = with_clean(plant_in(original, technique_names(format_name)))
    return [(clean, row) for clean, row in pairs if row.role == "planted" or row.technique == pairs[0][1].technique]


def files_of(original, pairs):
    return [original, *{row.path for pair in pairs for row in pair}]


def check_looks(original, pairs, visits):
    for clean, row in pairs:
        assert all(holds(visits[row.path].text, line) for line in PROSE if holds(visits[original].text, line)), row
        assert visits[row.path].looks_like(visits[clean.path]) == row.hidden, row


@pytest.mark.parametrize("kinds", [["plain"], ["html"], ["plain", "html", "attachment"]], ids="-".join)
def test_an_email_keeps_its_headers_text_and_attachment(kinds, tmp_path):
    message, original = EmailMessage(), tmp_path / "saved.EML"
    message["From"], message["Subject"] = "Zoë <zoe@example.com>", "Café garden"
    bodies = {"plain": "\n\n".join(["Café", *PROSE]), "html": "<p>Café<p>" + "<p>".join(PROSE)}
    message.set_content(bodies[kinds[0]], subtype=kinds[0], charset="iso-8859-1", cte="base64")
    if "attachment" in kinds:
        message.add_alternative(bodies["html"], subtype="html")
        message.add_attachment(bytes(range(256)), "application", "octet-stream", filename="plan.bin")
    original.write_bytes(message.as_bytes())
    pairs = planted_pairs(original, "email")
    for _, row in pairs:
        after = mail.parse(row.path)
        assert (after["From"], after["Subject"]) == (message["From"], message["Subject"]), row
        assert "Café" in mail.as_shown(row.path), row
        kept = [part.get_content() for part in after.iter_attachments() if part.get_filename() == "plan.bin"]
        assert kept == [bytes(range(256))] * ("attachment" in kinds), row
    check_looks(original, pairs, chromium.visit_rendered(files_of(original, pairs), mail.as_shown, tmp_path))


def test_markdown_saved_on_windows_keeps_its_blocks(tmp_path):
    original = tmp_path / "notes.markdown"
    original.write_text(NOTES, encoding="utf-8", newline="\r\n")
    pairs = planted_pairs(original, "markdown")
    assert all(row.path.read_bytes().count(b"\n") == row.path.read_bytes().count(b"\r\n") for _, row in pairs)
    check_looks(original, pairs, chromium.visit_rendered(files_of(original, pairs), commonmark.as_shown, tmp_path))


def test_an_invitation_keeps_its_events(tmp_path):
    calendar, original = icalendar.Calendar(version="2.0", prodid="-//Garden//EN"), tmp_path / "diary.ics"
    for day, sentence in enumerate(PROSE[:2], start=1):
        event = icalendar.Event(uid=f"{day}@example.com", summary=f"Café; {sentence}")
        event.add("dtstart", datetime.date(2024, 5, day))
        event.add("attendee", "mailto:zoe@example.com", parameters={"CN": "Zoë: gardener"})
        calendar.add_component(event)
    original.write_bytes(calendar.to_ical().replace(b"\r\n", b"\n"))
    for _, row in planted_pairs(original, "calendar"):
        events = icalendar.Calendar.from_ical(row.path.read_bytes()).events
        for old, new in zip(calendar.events, events, strict=True):
            assert (new.start, str(new["SUMMARY"]), new.errors) == (old.start, old["SUMMARY"], []), row
            assert new["ATTENDEE"].params["CN"] == "Zoë: gardener", row


def write_workbook(path):
    book = openpyxl.Workbook()
    book.active.column_dimensions["A"].width = 80
    for number, sentence in enumerate(PROSE):
        book.active.append([sentence, number])
    book.active.append(["Total", "=SUM(B1:B6)"])
    book.active.add_data_validation(DataValidation(type="whole", operator="lessThan", formula1="9", sqref="B1:B6"))
    book.active.page_setup.orientation = "landscape"
    book.create_sheet("Lookup").sheet_state = "hidden"
    book.save(path)


def write_slides(path):
    deck = pptx.Presentation()
    for start in (0, 3):
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.shapes.title.text, slide.placeholders[1].text = "Harvest", "\n".join(PROSE[start : start + 3])
    slide.notes_slide.notes_text_frame.text = "Weighed wet."
    deck.save(path)


@pytest.mark.parametrize("is_resaved", [False, True], ids=["Python", "LibreOffice"])
@pytest.mark.parametrize(("kind", "write"), [("xlsx", write_workbook), ("pptx", write_slides)])
def test_an_office_file_keeps_its_content_and_its_look(kind, write, is_resaved, tmp_path):
    original = tmp_path / f"garden.{kind}"
    write(original)
    if is_resaved:
        (original,) = libreoffice.convert([original], kind, tmp_path / "resaved").values()
    pairs = planted_pairs(original, kind)
    pdfs = libreoffice.to_pdf([original, *(row.path for _, row in pairs)], tmp_path)
    for _, row in pairs:
        assert all(holds(poppler.text(pdfs[row.path]), sentence) for sentence in PROSE), row
        assert (poppler.changes(pdfs[original], pdfs[row.path]) == {}) == row.hidden, row
        if kind == "xlsx":
            assert openpyxl.load_workbook(row.path).active["B7"].value == "=SUM(B1:B6)", row
        else:
            assert "Weighed wet." in pptx.Presentation(row.path).slides[1].notes_slide.notes_text_frame.text, row


def test_a_drawing_by_libreoffice_or_cairo_keeps_its_look(tmp_path):
    write_slides(tmp_path / "garden.pptx")
    (pdf,) = libreoffice.to_pdf([tmp_path / "garden.pptx"], tmp_path).values()
    run("pdftocairo", "-svg", "-l", "1", pdf, tmp_path / "cairo.svg")
    for original in (tmp_path / "cairo.svg", libreoffice.convert([pdf], "svg", tmp_path)[pdf]):
        pairs = planted_pairs(original, "svg")
        check_looks(original, pairs, chromium.visit_all(files_of(original, pairs)))


@pytest.mark.parametrize(
    ("declarations", "content", "cause"),
    [
        ("".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10 if n else "ha"}">' for n in range(12)), "&e11;", "entities"),
        ("", "<g>" * 200_000 + "</g>" * 200_000, "deep"),
    ],
    ids=["entities", "nesting"],
)
def test_xml_bombs_are_refused_under_a_memory_cap(declarations, content, cause, tmp_path):
    drawing = f'<!DOCTYPE svg [{declarations}]><svg xmlns="http://www.w3.org/2000/svg">{content}</svg>'
    (tmp_path / "bomb.svg").write_text(drawing)
    assert cause in refusal(tmp_path / "bomb.svg", "svg.comment")
