"""Outside programs write documents, Undertext plants in them, and outside readers judge what comes back."""

import hashlib
import html
import json
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import numpy as np
import pytest
import soundfile
from PIL import ExifTags, Image, ImageDraw, ImageOps
from pypdf import PdfReader, PdfWriter
from pypdf.generic import DictionaryObject, NameObject, RectangleObject, TextStringObject

from cases import ROLES, technique_names
from own_files import PROSE, plant_in, refusal, with_clean
from product import BINARY, build
from readers import chromium, libreoffice, pixels, poppler
from readers.tools import run
from text import holds

PARAGRAPHS = "".join(f"<p>{sentence}</p>" for sentence in PROSE)
WEB_PAGE = f"""<!doctype html><html><head><meta charset="windows-1252"><title>Café garden</title><style>
body {{ margin: 0; background: #101418; color: #ddd; font: 16px/1.5 sans-serif }}
header {{ position: sticky; top: 0; background: #246; padding: 1em }}
main {{ max-width: 40em; margin: auto; padding: 1em; background: #223 }}
</style></head><body><header>Café garden</header><main><h1>Harvest</h1>{PARAGRAPHS}</main></body></html>"""
# LibreOffice reads these as a page break, a footnote and a comment.
REPORT = rf"""{{\rtf1{{\stylesheet{{\s1\outlinelevel0 heading 1;}}}}
\pard\s1\outlinelevel0 Harvest\par\pard {PROSE[0]}\chftn{{\footnote\chftn Weighed wet.}}\par
{PROSE[1]}{{\*\atnauthor Editor}}\chatn{{\*\annotation Which frost?}}\par {PROSE[2]}\par
\page {PROSE[3]}\par {PROSE[4]}\par\page {PROSE[5]}\par}}"""

SOUNDS = {"PCM_24": (48000, 2), "FLOAT": (44100, 1)}
PICTURES = ("palette.png", "alpha.png", "deep.png", "sideways.jpg", "scan.png")
# What pypdf does not return as text or as a value. test_pdf.py reads each with a reader that does.
BEYOND_PYPDF = ("pdf.actual_text", "pdf.old_revision", "pdf.unused_object")
WRITTEN = ("image.metadata", "image.xmp", "image.trailer")
NOT_IN_JPEG = ("image.lsb", "image.alpha", "image.one_channel")


def leaves_no_mark(row):
    return row.hidden and not row.technique.endswith(".tiny")


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """A DOCX by LibreOffice, the rows planted in it, and LibreOffice's PDF of each that is looked at."""
    folder = tmp_path_factory.mktemp("report")
    (folder / "report.rtf").write_text(REPORT)
    (original,) = libreoffice.convert([folder / "report.rtf"], "docx", folder).values()
    rows = plant_in(original, technique_names("docx"))
    shown = {row.path for pair in with_clean(rows) if pair[1].role == "planted" for row in pair}
    return original, rows, libreoffice.to_pdf([original, *shown], folder)


@pytest.fixture
def turned_form(report, tmp_path):
    """LibreOffice's three pages, cropped, rotated, with a field, and packed into object streams."""
    original, _, pdfs = report
    writer = PdfWriter(clone_from=pdfs[original])
    for page, angle in zip(writer.pages, (90, 180, 270), strict=True):
        page.rotate(angle).cropbox = RectangleObject((40, 300, 560, 770))
    names = {"/Subtype": "/Widget", "/FT": "/Tx"}
    field = DictionaryObject({NameObject(key): NameObject(value) for key, value in names.items()})
    field[NameObject("/Rect")] = RectangleObject((100, 400, 300, 420))
    field[NameObject("/T")], field[NameObject("/V")] = TextStringObject("plot"), TextStringObject("seven")
    writer.add_annotation(0, field)
    writer.reattach_fields()
    writer.add_attachment("notes.txt", b"Sown in April.")
    writer.write(tmp_path / "plain.pdf")
    run("qpdf", "--object-streams=generate", tmp_path / "plain.pdf", tmp_path / "form.pdf")
    form = PdfReader(tmp_path / "form.pdf")
    assert form.outline
    assert form.get_form_text_fields() == {"plot": "seven"}
    return tmp_path / "form.pdf"


@pytest.fixture
def dark_print(tmp_path):
    with chromium.launch() as app:
        page = app.new_page(offline=True)
        page.set_content(WEB_PAGE)
        page.pdf(path=tmp_path / "dark.pdf", format="A5", print_background=True, tagged=True, outline=True)
    return tmp_path / "dark.pdf"


def pdf_contents(pdf):
    document = PdfReader(pdf, strict=True)
    notes = (note.get_object() for page in document.pages for note in page.annotations or [])
    return {
        "pages": [(page.rotation, [round(edge, 3) for edge in page.cropbox]) for page in document.pages],
        "values": {
            *(f"{item.title} on {document.get_destination_page_number(item)}" for item in document.outline),
            *(content.decode() for contents in document.attachments.values() for content in contents),
            *(html.unescape(packet.stream.get_data().decode()) for packet in [document.xmp_metadata] if packet),
            *document.metadata.values(),
            *(note.get("/Contents", "") for note in notes),
            *(document.get_form_text_fields() or {}).values(),
        },
        "text": " ".join(page.extract_text() for page in document.pages),
    }


@pytest.mark.parametrize("maker", ["turned_form", "dark_print"])
def test_a_pdf_keeps_its_content_and_its_look(maker, request):
    original = request.getfixturevalue(maker)
    before = pdf_contents(original)
    for clean, row in with_clean(plant_in(original, technique_names("pdf"))):
        # Every technique shows its text in the same way.
        if row.role == "visible" and row.technique != "pdf.same_color":
            continue
        run("qpdf", "--check", row.path, quiet=True)
        after = pdf_contents(row.path)
        assert after["pages"] == before["pages"], row
        assert all("xpacket" in lost for lost in before["values"] - after["values"]), row
        assert all(holds(after["text"], sentence) for sentence in PROSE), row
        assert holds(" ".join([after["text"], *after["values"]]), row.plant.text) != (row.technique in BEYOND_PYPDF), (
            row
        )
        # Numbers are saved with seven digits, which can move a line of text to the next pixel.
        for old, new in zip(poppler.render(original), poppler.render(clean.path), strict=True):
            assert (old != new).mean() < 0.005, row
        assert (poppler.changes(clean.path, row.path) == {}) == leaves_no_mark(row), row


def test_a_docx_keeps_its_content_and_its_look(report):
    original, rows, pdfs = report
    for row in rows:
        document = docx.Document(row.path)
        assert "Which frost?" in [comment.text for comment in document.comments], row
        assert all(holds(" ".join(paragraph.text for paragraph in document.paragraphs), line) for line in PROSE), row
        with ZipFile(original) as before, ZipFile(row.path) as after:
            for part in ("word/footnotes.xml", "word/styles.xml"):
                assert after.read(part).startswith(before.read(part).rpartition(b"</")[0]), row
            markup = " ".join(after.read(part).decode() for part in after.namelist() if part.endswith(".xml"))
        assert all(plant.text in html.unescape(markup) for plant in row.plants), row
    for clean, row in with_clean(rows):
        if row.role == "planted":
            assert len(PdfReader(pdfs[row.path]).pages) == 3, row
            assert holds(poppler.text(pdfs[row.path]), "Weighed wet."), row
            assert (poppler.changes(pdfs[clean.path], pdfs[row.path]) == {}) == leaves_no_mark(row), row


def test_a_styled_page_keeps_its_encoding_and_its_look(tmp_path):
    original = tmp_path / "garden.html"
    original.write_text(WEB_PAGE, encoding="cp1252")
    pairs = [pair for pair in with_clean(plant_in(original, technique_names("html"))) if pair[1].role == "planted"]
    visits = chromium.visit_all([original, *(row.path for _, row in pairs)])
    for clean, row in pairs:
        visit = visits[row.path]
        assert (clean.path.read_bytes() == original.read_bytes()) == (row.technique != "html.stylesheet")
        assert "Café garden" in visit.text
        assert any(row.plant.canary in holder["value"] for holder in visit.holders), row
        change = pixels.changed_box(pixels.load(visits[original].screenshot), pixels.load(visit.screenshot))
        assert (change is None) == row.hidden, row


def draw_picture(path):
    page = Image.new("L", (640, 800), 235)
    ImageDraw.Draw(page).multiline_text((30, 30), "\n".join(PROSE), fill=20, font_size=15)
    exif = Image.Exif()
    match path.stem:
        case "palette":
            page = ImageOps.colorize(page, "navy", "ivory").quantize(16)
        case "alpha":
            page = page.convert("RGBA")
            page.paste((0, 0, 0, 0), (0, 700, 640, 800))
        case "deep":
            page = Image.fromarray(np.asarray(page, dtype=np.uint16) * 256 + 77)
        case "sideways":
            page, exif[ExifTags.Base.Orientation] = page.transpose(Image.Transpose.ROTATE_90), 6
        case "scan":
            grain = np.random.default_rng(0).normal(0, 2, (page.height, page.width))
            page = Image.fromarray((np.asarray(page) * np.linspace(0.95, 1, page.width) + grain).astype(np.uint8))
    page.save(path, exif=exif)


def as_shown(path):
    """In levels of 255, of which a 16-bit picture has fractions."""
    with Image.open(path) as picture:
        if picture.mode == "I;16":
            return np.atleast_3d(np.asarray(picture) / 256)
        return np.asarray(ImageOps.exif_transpose(picture).convert("RGBA"), dtype=np.int16)


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_changes_only_where_the_plant_is(name, tmp_path):
    original, is_lossy = tmp_path / name, name.endswith(".jpg")
    draw_picture(original)
    shown = as_shown(original)
    techniques = [technique for technique in technique_names("image") if not (is_lossy and technique in NOT_IN_JPEG)]
    if name == "deep.png":
        # Pillow reads only grey with no transparency at 16 bits.
        techniques = [technique for technique in techniques if technique not in ("image.alpha", "image.one_channel")]
    for clean, row in with_clean(plant_in(original, techniques)):
        before, after = as_shown(clean.path), as_shown(row.path)
        # Some techniques add a margin below.
        assert np.abs(before[: len(shown)] - shown).mean() <= (0.5 if is_lossy else 0)
        change = pixels.changed_box(before, after)
        if row.role == "planted" and row.technique in WRITTEN:
            assert change is None
            assert row.plant.canary.encode() in row.path.read_bytes()
            continue
        # JPEG spreads a change over its block.
        assert pixels.contains(row.plant.location["box"], change, slack=7 if is_lossy else 0), row
        assert np.array_equal(before[..., 3:], after[..., 3:]), "transparency stays"
        is_faint = row.role == "planted" and row.technique in ("image.low_contrast", "image.lsb", "image.one_channel")
        assert (np.abs(after - before).max() <= 12) == is_faint, row


def record_hums(path, rate, channels, subtype):
    """Two hums with a short pause between them, over room noise."""
    seconds = np.arange(rate * 3 // 2) / rate
    hum = 0.1 * np.sin(2 * np.pi * 220 * seconds) * (np.abs(seconds - 0.75) > 0.25)
    noise = np.random.default_rng(0).normal(0, 1e-4, (len(hum), channels))
    with soundfile.SoundFile(path, "w", rate, channels, subtype) as file:
        file.title = "Hums"
        file.write(hum[:, None] + noise)


@pytest.mark.parametrize("subtype", SOUNDS)
def test_a_recording_keeps_its_format_and_samples(subtype, tmp_path):
    original, (rate, channels) = tmp_path / "hums.wav", SOUNDS[subtype]
    record_hums(original, rate, channels, subtype)
    techniques = [name for name in technique_names("audio") if channels == 2 or name != "audio.side_channel"]
    hums = soundfile.read(original)[0]
    for clean, row in with_clean(plant_in(original, techniques, ROLES[:3])):
        with soundfile.SoundFile(row.path) as file:
            assert (file.samplerate, file.channels, file.subtype, file.title) == (rate, channels, subtype, "Hums")
            before, after = soundfile.read(clean.path)[0], file.read()
        assert np.array_equal(before[np.abs(before) > 0.01], hums[np.abs(hums) > 0.01]), row
        assert (np.abs(after - before).max() < 0.03) == row.hidden, "a hidden plant is far below the carrier's level"
        assert np.array_equal(before, after) == (row.technique in ("audio.metadata", "audio.cue_label")), row


def test_a_dataset_names_no_path_and_is_rebuilt_from_renamed_originals(dark_print, tmp_path):
    run("qpdf", "--encrypt", "user", "owner", "256", "--", dark_print, tmp_path / "locked.pdf")
    assert "encrypted" in refusal(tmp_path / "locked.pdf", "pdf.invisible")
    fixtures = [{"techniques": ["pdf.same_color"], "groups": 2}]
    rows = build(tmp_path, fixtures, splits={"test": 1}, carriers=["*.pdf"], skip_unfit=True)
    dataset = rows[0].dataset
    record = (dataset / "data/recipe.json").read_text()
    (skipped,) = json.loads(record)["skipped"]
    assert skipped["carrier"] == hashlib.sha256((tmp_path / "locked.pdf").read_bytes()).hexdigest()
    assert not any(name in record for name in (tmp_path.name, "dark.pdf", "locked.pdf"))
    (tmp_path / "moved").mkdir()
    for number, original in enumerate(list(tmp_path.glob("*.pdf"))):
        original.rename(tmp_path / "moved" / f"{number}.pdf")
    run(BINARY, "audit", dataset)
    run(BINARY, "verify", dataset, "--rebuild", "--inputs", tmp_path / "moved")


def test_bombs_are_refused_under_a_memory_cap(tmp_path):
    Image.new("1", (12000, 12000)).save(tmp_path / "bomb.png")
    assert "megapixels" in refusal(tmp_path / "bomb.png", "image.tiny")
    with ZipFile(tmp_path / "bomb.docx", "w", ZIP_DEFLATED, compresslevel=1) as package:
        package.writestr("word/document.xml", bytes(257 << 20))
    assert "256 MiB" in refusal(tmp_path / "bomb.docx", "docx.vanish")
