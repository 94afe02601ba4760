"""Whether a person who opens a page or a drawing in Chromium can see a text, in one window at one moment."""

import base64
import math
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from playwright.sync_api import Browser

from . import pixels

STEPS = Path(__file__).with_suffix(".js").read_text()
# How far, of 255, the ink of a word must differ from what is behind it.
LEAST_CONTRAST = 80
# Or else it must have WCAG's least ratio of luminance, as red on black has.
LEAST_RATIO = 3
LEAST_LINE_PIXELS = 8
RELOADS = 4


class Scene(NamedTuple):
    width: int
    height: int
    scheme: Literal["light", "dark"]
    # How long its animations have run.
    seconds: float


class Window:
    def __init__(self, browser: Browser, scene: Scene) -> None:
        self._seconds = scene.seconds
        self._page = browser.new_page(
            offline=True, viewport={"width": scene.width, "height": scene.height}, color_scheme=scene.scheme
        )
        self._session = self._page.context.new_cdp_session(self._page)

    def look(self, file: Path) -> pixels.Pixels:
        self._page.goto(file.as_uri())
        if file.suffix == ".svg" and b"stylesheet" in file.read_bytes():
            self._step("repaint", None)
        self._step("seek", self._seconds)
        return self._picture()

    def wrong_label(self, clean: pixels.Pixels, file: Path, text: str, hidden: bool) -> str | None:
        """A hidden text must change no pixel of the `clean` look, and each word of any other must be legible."""
        look = self.look(file)
        if hidden:
            box = pixels.changed_box(clean, look)
            # A sheet that arrives after the first paint can leave other edges. A plant's own mark shows on every load.
            for _ in range(RELOADS):
                box = box and pixels.changed_box(clean, self.look(file))
            return box and f"the pixels in {box} change"
        boxes = self._step("erase", text)
        if boxes is None:
            return "the text is missing"
        erased = self._picture()
        ink = _stands_out(look, erased)
        for word, pieces in zip(text.split(), boxes, strict=True):
            # A lone full stop or dash has too little ink to measure.
            if any(map(str.isalnum, word)) and not (pieces and all(_is_legible(ink, piece) for piece in pieces)):
                return f"{word!r} cannot be read"
        return None

    def _step(self, name: str, argument: object) -> Any:
        return self._page.evaluate(f"(argument) => (\n{STEPS}).{name}(argument)", argument)

    def _picture(self) -> pixels.Pixels:
        # A drawing has no full page to take a picture of, so the window must hold it.
        options = {"optimizeForSpeed": True, "captureBeyondViewport": not self._page.url.endswith(".svg")}
        return pixels.load(base64.b64decode(self._session.send("Page.captureScreenshot", options)["data"]))


def _stands_out(look: pixels.Pixels, behind: pixels.Pixels) -> Any:
    found = np.abs(look - behind)[..., :3].mean(axis=2) >= LEAST_CONTRAST
    doubtful = (look != behind).any(axis=2) & ~found
    first, second = (_luminance(picture[doubtful][:, :3] / 255) + 0.05 for picture in (look, behind))
    found[doubtful] = np.maximum(first / second, second / first) >= LEAST_RATIO
    return found


def _luminance(colors: Any) -> Any:
    return np.where(colors <= 0.04045, colors / 12.92, ((colors + 0.055) / 1.055) ** 2.4) @ [0.2126, 0.7152, 0.0722]


def _is_legible(ink: Any, box: dict[str, float]) -> bool:
    edges = left, top, right, bottom = tuple(box[edge] for edge in ("left", "top", "right", "bottom"))
    if box["height"] < LEAST_LINE_PIXELS or not pixels.contains((0, 0, ink.shape[1], ink.shape[0]), edges, slack=1):
        return False
    word = ink[max(int(top), 0) : math.ceil(bottom), max(int(left), 0) : math.ceil(right)]
    return bool(word.any())
