"""What JupyterLab shows of notebooks when they are opened in Chromium. No kernel starts, so no cell runs."""

import base64
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import CDPSession, Page, sync_playwright

from . import pixels

PATIENCE_SECONDS = 90
WIDTH = 1024
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False, "doNotDisturbMode": True},
    # Otherwise only the cells near the window are laid out.
    "notebook-extension/tracker": {"windowingMode": "none", "scrollPastEnd": False},
}
# The toolbar appears over the first cell when it pleases. The others only take time.
LEFT_OUT = ["cell-toolbar", "completer", "debugger", "extensionmanager", "lsp", "toc"]
OPEN = """async (path) => {
  window.opened?.dispose();
  const kernelPreference = { shouldStart: false, canStart: false };
  window.opened = await jupyterapp.commands.execute("docmanager:open", { path, factory: "Notebook", kernelPreference });
  await opened.context.ready;
  await opened.revealed;
}"""
# Markdown, outputs and the colours of code are filled in after their cells appear.
IS_DRAWN = """() => opened.content.widgets.every((cell) => {
  if (cell.isPlaceholder() || !cell.node.isConnected) return false;
  const hasString = cell.model.type === "code" && cell.model.sharedModel.source.includes('"');
  const isInView = !cell.inputHidden && cell.node.getBoundingClientRect().bottom < innerHeight - 100;
  if (hasString && isInView && !cell.node.querySelector(".cm-line span")) return false;
  const parts = [...cell.node.querySelectorAll(".jp-MarkdownOutput, .jp-OutputArea-output")];
  const count = cell.model.type === "code" ? (cell.outputHidden ? 0 : cell.model.outputs.length)
    : Number(cell.model.type === "markdown" && !cell.inputHidden);
  return parts.length >= count && parts.every((part) => part.hasChildNodes());
})"""
SURVEY = """async () => {
  await document.fonts.ready;
  const { node, widgets } = opened.content;
  for (let before; before !== node.innerHTML; ) {
    before = node.innerHTML;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => requestIdleCallback(done))));
  }
  const { x, y, width, bottom } = node.getBoundingClientRect();
  const end = widgets.at(-1).node.getBoundingClientRect().bottom;
  const clip = { x, y, width, height: end - y, scale: 1 };
  return { text: node.innerText, overflow: Math.ceil(end - bottom), clip };
}"""


@dataclass(frozen=True)
class View:
    """All the cells of a notebook, in a window that is tall enough for them."""

    screenshot: bytes
    text: str

    def looks_like(self, other: "View") -> bool:
        return pixels.changed_box(pixels.load(self.screenshot), pixels.load(other.screenshot)) is None


def view_all(files: list[Path], folder: Path) -> dict[Path, View]:
    """JupyterLab keeps all that it writes in `folder`, and opens copies of the files."""
    (folder / "notebooks").mkdir(parents=True)
    copies = {file: Path(shutil.copy(file, folder / f"notebooks/{number}.ipynb")) for number, file in enumerate(files)}
    with _serve(folder) as address, _window() as page:
        page.goto(address)
        page.wait_for_function("window.jupyterapp?.restored.then(() => true)")
        page.evaluate("jupyterapp.shell.collapseLeft()")
        page.wait_for_selector("#jupyterlab-splash", state="detached")
        session = page.context.new_cdp_session(page)
        return {file: _view(page, session, copy.name) for file, copy in copies.items()}


@contextmanager
def _serve(folder: Path) -> Iterator[str]:
    for plugin, values in SETTINGS.items():
        file = folder / f"settings/@jupyterlab/{plugin}.jupyterlab-settings"
        file.parent.mkdir(parents=True)
        file.write_text(json.dumps(values))
    disabled = {f"@jupyterlab/{name}-extension": True for name in LEFT_OUT}
    (folder / "config/labconfig").mkdir(parents=True)
    page_config = {"disabledExtensions": disabled, "buildCheck": False}
    (folder / "config/labconfig/page_config.json").write_text(json.dumps(page_config))
    token = secrets.token_hex()
    environment = os.environ | {
        "JUPYTER_TOKEN": token,
        "JUPYTER_CONFIG_DIR": str(folder / "config"),
        "JUPYTER_DATA_DIR": str(folder / "data"),
        "JUPYTER_RUNTIME_DIR": str(folder / "runtime"),
        "JUPYTERLAB_SETTINGS_DIR": str(folder / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(folder / "workspaces"),
        "IPYTHONDIR": str(folder / "ipython"),
    }
    options = {
        "ServerApp": {
            "ip": "127.0.0.1",
            "port": 0,
            "root_dir": str(folder / "notebooks"),
            "allow_root": True,
            "terminals_enabled": False,
            "jpserver_extensions": {"jupyter_lsp": False},
        },
        "LabApp": {
            "open_browser": False,
            "expose_app_in_browser": True,
            # By default each of these three asks a site on the internet.
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "extension_manager": "readonly",
        },
    }
    (folder / "options.json").write_text(json.dumps(options))
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", f"--config={folder / 'options.json'}"]
    log = folder / "server.log"
    with log.open("wb") as said, subprocess.Popen(command, env=environment, stdout=said, stderr=said) as server:
        try:
            yield f"http://127.0.0.1:{_port(server, folder, log)}/lab?token={token}"
        finally:
            server.kill()


def _port(server: subprocess.Popen[bytes], folder: Path, log: Path) -> int:
    """The server notes the port that it was given, just before it listens there."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(FileNotFoundError, json.JSONDecodeError, ConnectionRefusedError):
            port: int = json.loads((folder / f"runtime/jpserver-{server.pid}.json").read_text())["port"]
            socket.create_connection(("127.0.0.1", port)).close()
            return port
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text()}")


@contextmanager
def _window() -> Iterator[Page]:
    """It reaches the server and nothing else. That of `chromium.launch` reaches no address at all."""
    executable = shutil.which("chromium")
    if executable is None:
        raise FileNotFoundError("`chromium` is not on PATH")
    args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server", "--disable-partial-raster"]
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=executable, args=args) as browser:
        page = browser.new_page(viewport={"width": WIDTH, "height": 1800}, reduced_motion="reduce")
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        yield page


def _view(page: Page, session: CDPSession, name: str) -> View:
    page.evaluate(OPEN, name)
    while True:
        page.wait_for_function(IS_DRAWN)
        survey = page.evaluate(SURVEY)
        if survey["overflow"] <= 0:
            break
        # An editor draws only the lines that are in the window.
        page.set_viewport_size({"width": WIDTH, "height": page.evaluate("innerHeight") + survey["overflow"] + 200})
    screenshot = session.send("Page.captureScreenshot", {"optimizeForSpeed": True, "clip": survey["clip"]})
    return View(base64.b64decode(screenshot["data"]), survey["text"])
