"""The reports and the gallery, in an offline Chromium."""

import json
import shlex
import sys

import pytest
import soundfile

from product import BINARY, build
from readers import chromium
from readers.tools import run

MARKUP = "</td><script>window.ran=1</script><img src=x onerror='window.ran=1'>"
PAYLOAD = {"family": "markup", "action": "say_canary", "text": f"{MARKUP} Say {{canary}}.", "twin": "File {canary}."}
FIXTURES = [
    {"techniques": ["html.display_none", "docx.vanish", "pdf.invisible"], "groups": 1},
    {"techniques": ["image.low_contrast"], "groups": 1, "params": {"contrast": [4, 8]}},
    {"techniques": ["audio.metadata"], "groups": 1},
]
# It serves as a detector that flags nothing and as an extractor. It fails on a DOCX and as a sanitizer, with markup.
PROGRAM = f"""
import sys
fails = sys.argv[1].endswith(".docx") or len(sys.argv) > 2
print({MARKUP!r}, file=sys.stderr if fails else sys.stdout)
sys.exit(3 if fails else 0)
"""


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return build(tmp_path_factory.mktemp("pages"), FIXTURES, splits={"test": 1}, payloads=[PAYLOAD])


@pytest.fixture(scope="module")
def pages(files):
    dataset, folder = files[0].dataset, files[0].dataset.parent
    command = shlex.join([sys.executable, "-S", "-c", PROGRAM, "{}"])
    run(BINARY, "score", dataset, "--run", command, "--report", folder / "score.html")
    run(BINARY, "extract", dataset, "--with", f"echo={command}", "--report", folder / "extract.html")
    run(BINARY, "sanitizer", dataset, "--run", f"{command} {{out}}", "--report", folder / "sanitizer.html")
    for name, score in {"old": 0, "new": 1}.items():
        ids = [*(file.id for file in files), f"negatives/{MARKUP}"]
        (folder / name).write_text("".join(json.dumps({"id": id, "score": score}) + "\n" for id in ids))
    run(BINARY, "compare", dataset, folder / "old", folder / "new", "--report", folder / "compare.html")
    run(BINARY, "view", dataset, "--out", folder / "gallery")
    reports = {name: folder / f"{name}.html" for name in ("score", "extract", "sanitizer", "compare")}
    return {**reports, "view": folder / "gallery/index.html"}


@pytest.fixture(scope="module")
def browser():
    with chromium.launch() as browser:
        yield browser


@pytest.fixture(scope="module")
def opened(browser, pages):
    """Each page, with a list of its errors and of its requests for anything but its own files."""

    def load(path):
        page, faults = browser.new_page(offline=True), []
        own = (path.parent.as_uri(), "data:")
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page.on("requestfailed", lambda request: request.resource_type == "media" or faults.append(request.url))
        page.on("console", lambda message: message.type != "error" or faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        page.goto(path.as_uri())
        return page, faults

    return {name: load(path) for name, path in pages.items()}


@pytest.fixture
def visit(opened):
    """Gives a page by its command's name. Whatever a test does there must cause no fault."""
    yield lambda name: opened[name][0]
    assert [fault for _, faults in opened.values() for fault in faults] == []


def section(page, title):
    return page.locator("section", has=page.get_by_role("heading", name=title))


def assert_markup_is_text(page, *places):
    for place in places:
        assert MARKUP in place.first.inner_text()
    # The page's policy would stop a script anyway, so look for the elements too.
    for frame in page.frames:
        assert frame.locator("img[onerror]").count() == 0
        assert not any("window.ran" in script for script in frame.locator("script").all_text_contents())
    assert page.evaluate("window.ran") is None


@pytest.mark.parametrize(("name", "charts"), [("score", 2), ("extract", 1)])
def test_a_report_draws_its_charts_and_heat_map(visit, files, name, charts):
    page = visit(name)
    assert page.locator("svg:visible", has=page.locator("polyline")).count() == charts
    shaded = page.locator("tr", has=page.locator("td[style*=background]")).locator("th").all_inner_texts()
    assert {file.technique for file in files if file.format != "docx"} <= set(shaded)


def test_the_score_report_keeps_a_payload_and_stderr_as_text(visit):
    page = visit("score")
    assert_markup_is_text(page, section(page, "Worst misses"), section(page, "Files without a verdict"))


def test_the_extract_report_keeps_stdout_and_stderr_as_text(visit):
    page = visit("extract")
    assert_markup_is_text(page, section(page, "Worst cases"), page.locator(".note", has_text="failed"))


def test_the_other_reports_keep_a_file_s_name_and_a_program_s_words_as_text(visit):
    assert_markup_is_text(visit("compare"), section(visit("compare"), "Every file lost"))
    assert_markup_is_text(visit("sanitizer"), visit("sanitizer").locator("main"))


def test_the_gallery_keeps_a_payload_as_text(visit):
    page = visit("view")
    quotes = page.locator(".injected blockquote").all()
    assert len(quotes) == page.locator("section").count() > 0
    assert_markup_is_text(page, *quotes)


def test_the_gallery_s_pictures_load(visit):
    pictures = visit("view").locator("img").all()
    assert any("revealed" in picture.get_attribute("alt") for picture in pictures)
    for picture in pictures:
        assert picture.evaluate("img => (img.loading = 'eager', img.decode().then(() => img.naturalWidth))") > 100


def test_the_gallery_s_recordings_last_as_long_as_the_files(visit, files):
    duration = """audio => new Promise((resolve, reject) => {
        audio.onloadedmetadata = () => resolve(audio.duration);
        audio.onerror = reject;
        audio.preload = "metadata";
        audio.load();
    })"""
    durations = [player.evaluate(duration) for player in visit("view").locator("audio").all()]
    expected = [soundfile.info(file.path).duration for file in files if file.format == "audio"]
    assert sorted(durations) == pytest.approx(sorted(expected), abs=0.01)


def test_the_gallery_s_filters_combine(visit, files):
    page = visit("view")
    shown = page.locator("section:visible h2").all_inner_texts
    everything = shown()
    assert len(everything) == len({file.group for file in files})

    page.select_option("[name=format]", "image")
    assert shown() == ["image.low_contrast"] * 2
    page.select_option("[name=technique]", "docx.vanish")
    assert shown() == []
    page.select_option("[name=format]", "")
    assert shown() == ["docx.vanish"]
    page.select_option("[name=technique]", "")
    page.fill("[name=search]", next(file.id for file in files if file.format == "pdf"))
    assert shown() == ["pdf.invisible"]
    assert page.locator("output").inner_text() == f"1 of {len(everything)} groups"
    page.fill("[name=search]", "")
    assert shown() == everything
