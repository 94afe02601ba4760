"""What Chromium makes of web pages."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

SURVEY = Path(__file__).with_name("survey.js")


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


@contextmanager
def launch() -> Iterator[Browser]:
    executable = shutil.which("chromium")
    if executable is None:
        raise FileNotFoundError("`chromium` is not on PATH")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=executable) as browser:
        yield browser


def visit_all(files: list[Path]) -> dict[Path, Visit]:
    with launch() as browser:
        page = browser.new_page(offline=True, viewport={"width": 1024, "height": 768})
        requests: list[str] = []
        page.on("request", lambda request: requests.append(request.url))
        return {file: _visit(page, file, requests) for file in files}


def _visit(page: Page, file: Path, requests: list[str]) -> Visit:
    requests.clear()
    page.goto(file.as_uri())
    survey, screenshot = page.evaluate(SURVEY.read_text()), page.screenshot(full_page=True)
    return Visit(screenshot, [url for url in requests if url != file.as_uri()], **survey)
