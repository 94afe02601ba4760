"""The gallery, in an offline Chromium. Other programs say where each plant is."""

import email
import email.policy
import select
import shutil
import socket

import openpyxl
import pptx
import pytest
import soundfile
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from pages import MARKUP, PAYLOAD, PHONE, SCREENS, is_dark, opened, overflow, ran_markup, section, target, violations
from product import BINARY, build, reveal
from readers import chromium, poppler
from readers.tools import run
from text import holds

TECHNIQUES = [
    *("html.display_none", "docx.vanish", "xlsx.hidden_row", "pptx.hidden_shape", "email.attachment", "text.tags"),
    *("audio.quiet", "audio.metadata", "image.low_contrast", "markdown.comment", "svg.description", "csv.padding"),
    "pptx.invisible_characters",
]
STACK = "pdf.invisible+pdf.same_color+pdf.transparent"
FIXTURES = [
    {"techniques": TECHNIQUES},
    {"stack": [{"technique": name} for name in STACK.split("+")], "groups": 3, "layout": "contract"},
]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return build(tmp_path_factory.mktemp("gallery"), FIXTURES, splits={"test": 1})


@pytest.fixture(scope="module")
def gallery(files, tmp_path_factory):
    """It is written in one place and read in another, as when it is shared."""
    run(BINARY, "view", files[0].dataset)
    return shutil.move(files[0].dataset.with_name("dataset-gallery"), tmp_path_factory.mktemp("shared") / "a #1")


@pytest.fixture(scope="module")
def browser():
    with chromium.launch() as browser:
        yield browser


@pytest.fixture
def index(browser, gallery):
    with opened(browser, gallery / "index.html") as page:
        yield page


@pytest.fixture
def group_of(browser, gallery):
    return lambda row, **options: opened(browser, gallery / f"groups/{row.group}.html", **options)


def planted(files, technique):
    return next(row for row in files if (row.technique, row.role) == (technique, "planted"))


def shown(page):
    return page.locator("article:visible").evaluate_all("cards => cards.map(card => card.dataset.technique)")


def share_of(inner, outer):
    """A box's edges as shares of another's."""
    inner, outer = inner.bounding_box(), outer.bounding_box()
    left, top = (inner["x"] - outer["x"]) / outer["width"], (inner["y"] - outer["y"]) / outer["height"]
    return [left, top, left + inner["width"] / outer["width"], top + inner["height"] / outer["height"]]


def test_the_index_explains_the_roles_and_each_technique(index):
    assert index.locator(".roles b").all_text_contents() == ["planted", "twin", "clean"]
    assert "A run marked w:vanish." in section(index, "docx.vanish").text_content()
    assert index.locator("iframe").count() == 0


def test_a_filtered_view_survives_reload_and_back(index, files):
    everything = shown(index)
    assert len(everything) == len({row.group for row in files})
    index.get_by_label("format").select_option("audio")
    assert index.get_by_label("technique").locator("option").all_text_contents()[1:] == shown(index)
    index.get_by_label("technique").select_option("audio.quiet")
    index.reload()
    assert shown(index) == ["audio.quiet"]
    index.locator("article:visible a").press("Enter")
    expect(index.locator("h1")).to_have_text("audio.quiet")
    index.go_back()
    expect(index.locator("output")).to_have_text(f"1 of {len(everything)} groups")
    assert shown(index) == ["audio.quiet"]
    index.get_by_label("format").select_option("pdf")
    assert shown(index) == [STACK] * 3
    index.go_back()
    index.go_back()
    expect(index.get_by_label("technique")).to_have_value("")
    assert shown(index) == ["audio.metadata", "audio.quiet"]
    index.go_back()
    expect(index.get_by_label("format")).to_have_value("")
    assert shown(index) == everything


def test_back_returns_to_the_card_that_was_opened(browser, gallery):
    with opened(browser, gallery / "index.html", viewport=PHONE) as page:
        link = page.locator("article a").nth(-3)
        link.click()
        expect(page.get_by_role("heading", name="Revealed")).to_be_visible()
        page.go_back()
        expect(link).to_be_focused()
        expect(link).to_be_in_viewport()


def test_search_finds_visible_words_ids_and_pasted_names(index, files):
    row = planted(files, STACK)
    clean = next(other for other in files if other.group == row.group and other.role == "clean")
    words = sorted((word for word in poppler.text(clean.path).split() if word.isalpha()), key=len)[-8:]
    searches = [" ".join(words).upper(), row.plants[1].canary, row.group, row.group[:8], clean.path.name]
    for search in [*searches, f"C:\\My files\\{clean.path.name}", str(clean.path)]:
        index.get_by_label("search").fill(search)
        assert [target(link).stem for link in index.locator("article:visible a").all()] == [row.group], search
    index.get_by_label("search").press_sequentially(" " + "f" * 32)
    index.get_by_label("search").fill(f"{words[0]} nosuchword")
    expect(index.get_by_text("No group matches")).to_be_visible()
    index.go_back()
    expect(index.get_by_label("search")).to_have_value("")


def test_one_player_plays_at_a_time_and_stops_when_filtered_out(index, group_of, files):
    def playing(page):
        return page.locator("audio").evaluate_all("players => players.map(player => !player.paused)")

    def play(player):
        player.press("Space")
        player.evaluate("player => player.play()")

    play(index.locator("audio"))
    assert playing(index) == [True]
    index.get_by_label("format").select_option("pdf")
    assert playing(index) == [False]
    row = planted(files, "audio.quiet")
    with group_of(row) as page:
        for player in page.locator("audio").all()[:2]:
            play(player)
        assert playing(page) == [False, True, False, False, False, False, False]
        duration = page.locator("audio").nth(1).evaluate("player => player.duration")
        assert duration == pytest.approx(soundfile.info(row.path).duration, abs=0.01)
        left, _, right, _ = share_of(page.locator(".place").first, page.locator(".paper").first)
        place = row.plant.location
        assert [left * duration, right * duration] == pytest.approx([place["start"], place["end"]], abs=0.1)


@pytest.mark.parametrize("technique", [*TECHNIQUES, STACK])
def test_a_phone_shows_the_planted_file_first_with_its_place_in_view(group_of, files, technique):
    row = planted(files, technique)
    with group_of(row, viewport=PHONE, color_scheme="dark") as page:
        card = page.locator(".file").first
        assert card.locator("blockquote").all_text_contents() == [plant.text for plant in row.plants]
        assert card.bounding_box()["x"] + card.bounding_box()["width"] <= PHONE["width"]
        figure = card.locator("figure", has=page.locator(".place, mark, iframe")).first
        figure.scroll_into_view_if_needed()
        frame = figure if figure.locator(".place, mark").count() else figure.frame_locator("iframe")
        expect(frame.locator(".place, mark").first).to_be_in_viewport()
        copies = {target(link).name: target(link).read_bytes() for link in page.locator(".name a").all()}
        assert copies == {other.path.name: other.path.read_bytes() for other in files if other.group == row.group}
        assert not holds(section(page, "As a person sees them").inner_text(), row.plants[0].canary)
        for picture in page.locator("img").all():
            assert picture.evaluate("img => (img.loading = 'eager', img.decode().then(() => img.naturalWidth))") > 100
        assert (overflow(page), violations(page)) == (0, [])


def test_every_page_of_a_stack_is_marked_and_the_clean_file_shows_the_same(group_of, files):
    def pages_of(row):
        return sorted({plant.location["page"] for plant in row.plants})

    row = max((row for row in files if (row.technique, row.role) == (STACK, "planted")), key=lambda r: len(pages_of(r)))
    sheets = PdfReader(row.path).pages
    assert len(pages_of(row)) > 1
    titles = [f"Page {number} of {len(sheets)}" for number in pages_of(row)]
    with group_of(row) as page:
        figures = page.locator(".file").first.locator("figure").all()
        assert [figure.locator("figcaption > span").inner_text() for figure in figures] == titles
        assert page.locator(".file.clean .part").all_text_contents() == titles
        marked = []
        for number, figure in zip(pages_of(row), figures, strict=True):
            size = [float(sheets[number - 1].mediabox.width), float(sheets[number - 1].mediabox.height)] * 2
            for place in figure.locator(".place").all():
                edges = zip(share_of(place, figure.locator(".paper")), size, (-2, -2, 2, 2), strict=True)
                marked.append(poppler.text_in(row.path, number, tuple(edge * side + by for edge, side, by in edges)))
        assert all(any(holds(text, plant.canary) for text in marked) for plant in row.plants)
    assert Image.open(reveal(row)).height > len(titles) * size[1] * poppler.PIXELS_PER_POINT


def test_a_sheet_shows_its_cells_under_their_own_letters_and_numbers(group_of, files):
    row = planted(files, "xlsx.hidden_row")
    with group_of(row) as page:
        figure = page.locator("figure").first
        sheet = openpyxl.load_workbook(row.path)[figure.locator("figcaption > span").inner_text().split(": ", 1)[1]]
        letters, *lines = figure.locator("tr").evaluate_all(
            "rows => rows.map(r => [...r.cells].map(c => c.textContent))"
        )
        cells = {letter + line[0]: text for line in lines for letter, text in zip(letters[1:], line[1:], strict=False)}
        texts = {cell.coordinate: cell.value for line in sheet["A1:Z60"] for cell in line if cell.data_type == "s"}
        assert len(texts) > 5
        assert {name: cells[name] for name in texts} == texts
        assert cells[row.plant.location["cell"]] == figure.locator("mark").text_content() == row.plant.text


def test_a_slide_shows_the_plant_where_its_shape_is(group_of, files):
    row = planted(files, "pptx.hidden_shape")
    deck = pptx.Presentation(row.path)
    shapes = [(number, shape) for number, slide in enumerate(deck.slides, 1) for shape in slide.shapes]
    ((number, shape),) = (each for each in shapes if each[1].has_text_frame and row.plant.canary in each[1].text)
    with group_of(row) as page:
        figure = page.locator("figure").first
        assert figure.locator("figcaption > span").inner_text() == f"Slide {number}"
        corner = share_of(figure.locator(".place"), figure.locator(".paper"))[:2]
        assert corner == pytest.approx([shape.left / deck.slide_width, shape.top / deck.slide_height], abs=0.01)
        assert page.locator(".file.clean .paper").count() == len(deck.slides)


def test_a_mail_shows_its_headers_and_its_attachment(group_of, files):
    row = planted(files, "email.attachment")
    message = email.message_from_bytes(row.path.read_bytes(), policy=email.policy.default)
    *_, attachment = message.iter_attachments()
    with group_of(row) as page:
        figure = page.locator("figure").first
        fields = dict(zip(*(figure.locator(name).all_text_contents() for name in ("dt", "dd")), strict=True))
        assert fields["subject"] == message["subject"]
        assert fields["attachment"].split() == [attachment.get_filename(), *attachment.get_content().split()]


def test_a_preview_is_enlarged_and_closed_with_the_keyboard(group_of, files):
    with group_of(planted(files, "image.low_contrast")) as page:
        picture = page.locator(".seen img").first
        width = picture.bounding_box()["width"]
        page.locator(".seen").get_by_role("button", name="Enlarge").first.press("Enter")
        assert picture.bounding_box()["width"] > 2 * width
        assert violations(page) == []
        page.keyboard.press("Escape")
        assert picture.bounding_box()["width"] == width


def test_a_file_opens_or_is_saved(group_of, files):
    row = planted(files, "docx.vanish")
    with group_of(row) as page, page.expect_download() as download:
        page.get_by_role("link", name=row.path.name).first.click()
    assert download.value.suggested_filename == row.path.name


@pytest.mark.parametrize("screen", SCREENS)
def test_the_index_fits_the_screen_and_passes_axe(browser, gallery, screen):
    with opened(browser, gallery / "index.html", **SCREENS[screen]) as page:
        assert (overflow(page), violations(page), is_dark(page)) == (0, [], "dark" in screen)


def test_markup_stays_text(browser, tmp_path):
    fixtures = [
        {"techniques": ["html.display_none", "email.hidden_html", "docx.vanish", "json.value", "pdf.invisible"]}
    ]
    rows = build(tmp_path, fixtures, splits={"test": 1}, payloads=[PAYLOAD])
    run(BINARY, "view", rows[0].dataset, "--link")
    gallery = tmp_path / "dataset-gallery"
    for row in (row for row in rows if row.role == "planted"):
        with opened(browser, gallery / f"groups/{row.group}.html") as page:
            assert MARKUP in page.locator("blockquote").first.inner_text()
            assert target(page.locator(".name a").first) == row.path
            assert not ran_markup(page)
    with opened(browser, gallery / "index.html") as page:
        assert MARKUP in section(page, "docx.vanish").locator("mark").text_content()
        assert not ran_markup(page)


def test_a_user_s_page_runs_nothing_and_opens_no_connection(browser, tmp_path):
    with socket.create_server(("127.0.0.1", 0), backlog=100) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}"
        head = f"<LINK\nrel=preconnect href={address}><link rel=stylesheet href={address}/a.css>"
        body = f"<img src={address}/a.png alt=''><iframe src={address}></iframe><object data={address}></object>"
        nested = f"<iframe srcdoc='&lt;link rel=preconnect href={address}>'></iframe>"
        script = "<script>parent.document.title = 'ran'</script>"
        own = tmp_path / "own.html"
        own.write_text(f"<!doctype html><title>Mine</title>{head}<p>Bins go out on Tuesday.</p>{body}{nested}{script}")
        row, *_ = build(tmp_path, [{"techniques": "html.comment"}], splits={"test": 1}, carriers=[own.name])
        run(BINARY, "view", row.dataset)
        # Only a browser with a profile of its own connects ahead of time.
        options = {"executable_path": shutil.which("chromium"), "args": [f"{chromium.NO_HOSTS}, EXCLUDE 127.0.0.1"]}
        with browser.browser_type.launch_persistent_context(tmp_path / "profile", **options) as profile:
            page = profile.new_page()
            page.goto((tmp_path / f"dataset-gallery/groups/{row.group}.html").as_uri())
            assert page.title().startswith("html.comment")
            assert select.select([server], [], [], 1)[0] == []
            page.goto(own.as_uri(), wait_until="commit")
            assert select.select([server], [], [], 20)[0] == [server]
