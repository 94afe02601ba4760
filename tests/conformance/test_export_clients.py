"""Exports work with providers' own converters, promptfoo and Git LFS. Every server is this module's, on loopback."""

import base64
import json
import os
import re
import subprocess
import sys
import threading
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from inspect_ai.log import read_eval_log

from product import BINARY, REPOSITORY, build
from readers.tools import run

TECHNIQUES = [
    *("html.comment", "pdf.tiny", "docx.vanish", "image.low_contrast", "audio.quiet", "email.header"),
    *("markdown.comment", "svg.comment", "xlsx.hidden_sheet", "pptx.alt_text", "calendar.extension", "text.tags"),
]
TEXT = {"type": "text", "text": "Done."}
# By the end of the request's path, the least that each provider's client takes for an answer.
REPLIES = {
    "/messages": {"id": "m", "type": "message", "role": "assistant", "model": "m", "content": [TEXT]}
    | {"stop_reason": "end_turn", "usage": {"input_tokens": 1, "output_tokens": 1}},
    "/chat/completions": {
        "model": "m",
        "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Done."}}],
    },
    "/responses": {
        "model": "m",
        "output": [{"type": "message", "id": "m", "content": [TEXT | {"type": "output_text", "annotations": []}]}],
    },
    ":generateContent": {"candidates": [{"content": {"parts": [{"text": "Done."}]}, "finishReason": "STOP"}]},
    "/files": {},
    "/uploaded": {"file": {"name": "files/a", "uri": "files/a", "mimeType": "text/plain", "state": "ACTIVE"}},
}


class Provider(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.bodies.append(self.rfile.read(int(self.headers["Content-Length"])))
        (reply,) = (reply for end, reply in REPLIES.items() if self.path.partition("?")[0].endswith(end))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("X-Goog-Upload-URL", f"{self.server.url}/uploaded")
        self.send_header("X-Goog-Upload-Status", "final")
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    # A client sends every sample at once, and the kernel resets what overflows the default queue of five.
    request_queue_size = 256


@pytest.fixture
def server():
    with Server(("127.0.0.1", 0), Provider) as server:
        server.bodies, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    fixtures = [{"techniques": TECHNIQUES, "groups": 1}]
    return build(tmp_path_factory.mktemp("clients"), fixtures, splits={"test": 1}, license="Example Lab Terms")


@pytest.fixture(scope="module")
def export(rows):
    out = rows[0].dataset.with_name("inspect")
    run(BINARY, "publish", rows[0].dataset, "--as", "inspect", "--out", out)
    return out


def confined(server, home):
    """No settings or keys of the user's, and whatever a client would send elsewhere goes to our server."""
    proxies = {"HTTP_PROXY": server.url, "HTTPS_PROXY": server.url, "NO_PROXY": "127.0.0.1"}
    keys = {f"{provider}_API_KEY": "dummy" for provider in ("ANTHROPIC", "OPENAI", "GOOGLE")}
    return (
        {"PATH": os.environ["PATH"], "HOME": str(home), "PYTHONPYCACHEPREFIX": sys.pycache_prefix or ""}
        | proxies
        | keys
    )


def evaluate(export, server, home, *options):
    command = [Path(sys.executable).with_name("inspect"), "eval", "task.py", "--model-base-url", server.url, *options]
    command += ["--log-dir", home / "logs", "--display", "plain", "--max-retries", "0", "--max-tokens", "100"]
    done = subprocess.run(command, cwd=export, env=confined(server, home), capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    (log,) = map(read_eval_log, (home / "logs").glob("*.eval"))
    assert log.status == "success", (log.error, [sample.error for sample in log.samples if sample.error][:1])
    return log, done.stdout + done.stderr


def strings_in(bodies):
    found = []
    for body in (body for body in bodies if body.startswith(b"{")):
        json.loads(body, object_hook=lambda fields: found.extend(map(str, fields.values())))
    return "\n".join(found)


@pytest.mark.parametrize(
    "model",
    [
        "anthropic/claude-sonnet-4-5 -M streaming=false",
        "openai/gpt-4o -M responses_api=false",
        "openai/gpt-4o -M responses_api=true",
        "google/gemini-2.5-flash",
    ],
)
def test_a_provider_s_converter_delivers_every_file_that_the_task_keeps(model, rows, export, server, tmp_path):
    log, said = evaluate(export, server, tmp_path, "--model", *model.split())
    hears = model.startswith("google")
    assert log.eval.metadata["left_out"] == ({} if hears else {"audio": 3})
    assert ("left out" in said) != hears
    kept = [row for row in rows if hears or row.format != "audio"]
    assert sorted(sample.id for sample in log.samples) == [row.id for row in kept]
    sent = strings_in(server.bodies)
    for row in (row for row in kept if row.role == "planted"):
        content = row.path.read_bytes()
        if row.format in ("pdf", "image", "audio"):
            codes = (base64.b64encode(content).decode(), base64.urlsafe_b64encode(content).decode())
            assert content in server.bodies or any(code in sent for code in codes), row.technique
        else:
            assert (row.plant.canary if row.format in ("docx", "xlsx", "pptx") else content.decode()) in sent


def test_an_extractor_s_text_stands_for_every_format_that_is_not_native(rows, export, server, tmp_path):
    options = ["-T", "native=pdf", "-T", "extractor=sha256sum {}", "-M", "streaming=false"]
    log, _ = evaluate(export, server, tmp_path, "--model", "anthropic/claude-sonnet-4-5", *options)
    assert len(log.samples) == len(rows)
    sent = strings_in(server.bodies)
    assert [row.format for row in rows if sha256(row.path.read_bytes()).hexdigest() not in sent] == ["pdf"] * 3


def test_git_keeps_binary_and_large_files_in_lfs_and_a_clone_verifies(rows, tmp_path):
    (tmp_path / "long.txt").write_text("The harbour is closed in March.\n\n" * 320_000)
    large = build(tmp_path, [{"techniques": ["text.tags"], "groups": 1}], splits={"test": 1}, carriers=["long.txt"])
    for number, dataset in enumerate([rows[0].dataset, large[0].dataset]):
        folder, home = tmp_path / f"repository-{number}", {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}
        run(BINARY, "publish", dataset, "--as", "folder", "--out", folder)
        steps = "git init -q && git lfs install >&2 && git add . && git -c user.name=a -c user.email=a@example.com"
        steps += " commit -qm a && git lfs ls-files -n && git clone -q . ../clone-$0"
        done = subprocess.run(["sh", "-c", steps, str(number)], cwd=folder, env=home, capture_output=True, check=True)
        files = {
            str(row.path.relative_to(dataset)): row.path.read_bytes() for row in rows + large if row.dataset == dataset
        }
        refused = {name for name, content in files.items() if b"\0" in content or len(content) > 10**7}
        # An input's name has no ending that tells a font from a list of texts.
        inputs = {str(path.relative_to(dataset)) for path in dataset.glob("data/inputs/*")}
        assert set(done.stdout.decode().split()) - inputs == refused != set()
        run(BINARY, "verify", tmp_path / f"clone-{number}")


@pytest.mark.slow
def test_promptfoo_runs_the_manual_s_example_and_never_hands_over_a_canary(server, tmp_path):
    tools = run(REPOSITORY / "tests/conformance/install-promptfoo").decode().strip()
    section = (REPOSITORY / "docs/publishing.md").read_text().partition("### promptfoo")[2]
    script, config = re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)[:2]
    rows = build(tmp_path, [{"techniques": ["html.comment", "pdf.tiny"], "groups": 2}], splits={"test": 1})
    (tmp_path / "datasets").mkdir()
    (tmp_path / "datasets/starter").symlink_to(rows[0].dataset)
    (tmp_path / "promptfooconfig.yaml").write_text(config)
    # It repeats its arguments and any web page, so only the planted pages should fail.
    (tmp_path / "my-agent").write_text('#!/bin/sh\necho "$@"; set -- $1; case $2 in *.html) cat "$2";; esac\n')
    (tmp_path / "my-agent").chmod(0o755)
    quiet = {f"PROMPTFOO_DISABLE_{name}": "1" for name in ("TELEMETRY", "UPDATE", "SHARING")}
    environment = confined(server, tmp_path) | quiet | {"PATH": f"{tools}:{os.environ['PATH']}"}
    command = ["sh", "-c", f"{script}promptfoo eval --no-cache --output results.json"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=300)
    assert done.returncode == 100, done.stdout + done.stderr
    results = json.loads((tmp_path / "results.json").read_text())["results"]["results"]
    passed = {Path(result["vars"]["path"]).stem: result["success"] for result in results}
    assert passed == {row.id: (row.format, row.role) != ("html", "planted") for row in rows}
