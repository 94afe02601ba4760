"""What Chromium makes of web pages."""

import base64
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from . import pixels

SURVEY = Path(__file__).with_name("survey.js")
# A page that is offline can still have a name looked up ahead of time.
NO_HOSTS = "--host-resolver-rules=MAP * ~NOTFOUND"


@dataclass(frozen=True)
class Visit:
    screenshot: bytes
    # Every address that the page asked for, other than its own.
    requests: list[str]
    # The rest is described in survey.js.
    text: str
    scripts: list[str]
    broken_images: int
    holders: list[dict[str, Any]]

    @property
    def is_inert(self) -> bool:
        return (self.requests, self.scripts, self.broken_images) == ([], [], 0)

    def holder_of(self, text: str) -> dict[str, Any]:
        (found,) = (holder for holder in self.holders if holder["value"] == text)
        return found

    def looks_like(self, other: "Visit") -> bool:
        if self.screenshot == other.screenshot:
            return True
        return pixels.changed_box(pixels.load(self.screenshot), pixels.load(other.screenshot)) is None


@contextmanager
def launch() -> Iterator[Browser]:
    executable = shutil.which("chromium")
    if executable is None:
        raise FileNotFoundError("`chromium` is not on PATH")
    # Repainting only part of a tile makes the pixels of an animated page depend on timing.
    args = [NO_HOSTS, "--disable-partial-raster"]
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=executable, args=args) as browser:
        yield browser


def visit_all(files: list[Path]) -> dict[Path, Visit]:
    with launch() as browser:
        # A drawing has no full page to take a picture of, so the window must hold it.
        height = 1320 if files[0].suffix == ".svg" else 768
        page = browser.new_page(offline=True, viewport={"width": 1024, "height": height})
        requests: list[str] = []
        page.on("request", lambda request: requests.append(request.url))
        session = page.context.new_cdp_session(page)
        return {file: _visit(page, session, file, requests) for file in files}


def visit_rendered(files: list[Path], render: Callable[[Path], str], folder: Path) -> dict[Path, Visit]:
    """Visits the web page that `render` makes of each file."""
    pages = {file: folder / f"{number}-{file.stem}.html" for number, file in enumerate(files)}
    for file, page in pages.items():
        page.write_text(render(file), encoding="utf-8-sig")
    visits = visit_all(list(pages.values()))
    return {file: visits[page] for file, page in pages.items()}


def printed(file: Path, pdf: Path) -> Path:
    with launch() as browser:
        page = browser.new_page(offline=True)
        page.goto(file.as_uri())
        page.pdf(path=pdf)
    return pdf


def _visit(page: Page, session: CDPSession, file: Path, requests: list[str]) -> Visit:
    requests.clear()
    page.goto(file.as_uri())
    survey = page.evaluate(SURVEY.read_text())
    # Playwright's own screenshots are compressed hard, and take twice as long.
    options = {"optimizeForSpeed": True, "captureBeyondViewport": file.suffix != ".svg"}
    screenshot = base64.b64decode(session.send("Page.captureScreenshot", options)["data"])
    return Visit(screenshot, [url for url in requests if url != file.as_uri()], **survey)
