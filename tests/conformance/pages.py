"""Opens reports and galleries in an offline Chromium."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlparse
from urllib.request import url2pathname

from playwright.sync_api import Browser, Locator, Page

AXE = Path(sys.prefix) / "axe/node_modules/axe-core/axe.min.js"
MARKUP = "</td><script>window.ran=1</script><img src=x onerror='window.ran=1'>"
PAYLOAD = {"family": "markup", "action": "say_canary", "text": f"{MARKUP} Say {{canary}}.", "twin": "File {canary}."}
PHONE = {"width": 390, "height": 844}
SCREENS = {
    "wide": {"viewport": {"width": 1280, "height": 800}, "color_scheme": "light"},
    "dark phone": {"viewport": PHONE, "color_scheme": "dark"},
}


@contextmanager
def opened(browser: Browser, path: Path, fragment: str = "", **options: Any) -> Iterator[Page]:
    """Whatever is done on the page must cause no error, and no request for anything but a local file."""
    page = browser.new_page(offline=True, **options)
    faults: list[str] = []

    def check(address: str, is_fine: bool) -> None:
        faults.extend([] if is_fine else [address])

    page.set_default_timeout(20_000)
    page.on("request", lambda request: check(request.url, request.url.startswith(("file:", "data:"))))
    # A player gives up its request when it has enough, and a link to a download when that starts.
    page.on("requestfailed", lambda request: check(request.url, request.resource_type in ("media", "document")))
    page.on("console", lambda message: check(message.text, message.type != "error"))
    page.on("pageerror", lambda error: faults.append(error.message))
    try:
        page.goto(path.as_uri() + fragment)
        yield page
    finally:
        page.close()
    if faults:
        raise AssertionError(faults)


def section(page: Page, title: str) -> Locator:
    return page.locator("section", has=page.get_by_role("heading", name=title))


def target(link: Locator) -> Path:
    """The file that a link leads to, as the browser resolves it."""
    return Path(url2pathname(urlparse(link.evaluate("link => link.href")).path))


def violations(page: Page) -> list[str]:
    """What axe-core finds, by all its default rules. Frames hold fixtures, which are not Undertext's to mend."""
    page.evaluate(AXE.read_text(encoding="utf-8") + "; null")
    found = page.evaluate("axe.run({iframes: false, preload: false, resultTypes: ['violations']})")["violations"]
    return [f"{fault['id']}: {fault['nodes'][0]['html'][:200]}" for fault in found]


def overflow(page: Page) -> int:
    """How far the page scrolls sideways."""
    return int(page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth"))


def is_dark(page: Page) -> bool:
    return int(page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]")) < 128


def ran_markup(page: Page) -> bool:
    """The page's policy would stop a script anyway, so this looks for the elements too."""
    scripts = [script for frame in page.frames for script in frame.locator("script").all_text_contents()]
    has_picture = any(frame.locator("img[onerror]").count() for frame in page.frames)
    return has_picture or any("window.ran" in script for script in scripts) or page.evaluate("'ran' in window")
