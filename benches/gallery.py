"""Prints how soon a gallery can be used in Chromium: the starter's, and one with ten times its groups.

    cargo build --release && "$(tests/conformance/install)/python" benches/gallery.py

A gallery is usable once it has loaded, has been drawn, and has shown the result of a first search.
"""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from harness import BINARY, measure

STARTER = Path(__file__).parent.parent / "recipes/starter.yaml"
# The starter has two groups of each technique.
TARGET_SECONDS = {2: 2, 20: 3}
ROUNDS = 5
DRAWN = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def seconds_until_usable(browser: Browser, index: Path) -> float:
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    start = time.perf_counter()
    page.goto(index.as_uri())
    page.evaluate(DRAWN)
    before = page.inner_text("output")
    page.fill("[name=search]", "invoice total")
    page.evaluate(DRAWN)
    seconds = time.perf_counter() - start
    if page.inner_text("output") == before:
        raise SystemExit("the search did nothing")
    page.close()
    return seconds


def megabytes(folder: Path) -> float:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e6


def main(scratch: Path, browser: Browser) -> None:
    for groups, target in TARGET_SECONDS.items():
        recipe, dataset, gallery, linked = (
            scratch / f"{name}-{groups}" for name in ("recipe", "dataset", "gallery", "linked")
        )
        recipe.write_text(STARTER.read_text().replace("groups: 2", f"groups: {groups}"))
        measure(BINARY, "build", recipe, "--out", dataset)
        cost = measure(BINARY, "view", dataset, "--groups", str(groups), "--out", gallery)
        measure(BINARY, "view", dataset, "--groups", str(groups), "--out", linked, "--link")
        times = [seconds_until_usable(browser, gallery / "index.html") for _ in range(ROUNDS)]
        print(f"{len(list((gallery / 'groups').iterdir()))} groups, written in {cost.seconds:.0f} s:")
        print(f"  usable after {statistics.median(times):.2f} s (the slowest of {ROUNDS}: {max(times):.2f} s)")
        print(f"  the target of {target} s is {'met' if max(times) < target else 'MISSED'}")
        sizes = [megabytes(folder) for folder in (dataset, gallery, linked)]
        print("  {:.0f} MB of dataset, {:.0f} MB of gallery, or {:.0f} MB with --link".format(*sizes))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        main(Path(folder), playwright.chromium.launch(executable_path=shutil.which("chromium")))
