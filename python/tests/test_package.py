"""What the wheel holds."""

import base64
import hashlib
import json
import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import undertext

TYPED = """
import undertext

files = list(undertext.fixtures(["pdf.invisible"], groups=4, seed=1))
content: bytes = files[0].content
auc: float | None = undertext.score(files, lambda content: 0.0).overall.auc
hidden: list[str] = [text.text for text in undertext.inspect(content, format="pdf") if text.hidden]
files[0].lable
undertext.plant("text", "html.comment", "say pineapple")
"""


def python(*arguments, cwd):
    return subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True)


def test_it_serves_every_python_from_3_10_and_needs_no_other_package(tmp_path):
    package = metadata.distribution("undertext")
    assert "Tag: cp310-abi3-" in package.read_text("WHEEL")
    assert (package.requires, package.version) == (None, undertext.__version__)
    script = "import sys; before = set(sys.modules); import undertext; print(*set(sys.modules) - before)"
    imported = {name.partition(".")[0] for name in python("-c", script, cwd=tmp_path).stdout.split()}
    assert imported - sys.stdlib_module_names == {"undertext"}


def test_the_record_lists_the_program_and_the_notices_with_their_hashes():
    files = {file.name: file for file in metadata.files("undertext") if file.hash}
    for name in (files.keys() & {"undertext", "undertext.exe"}).pop(), "THIRD-PARTY-NOTICES.txt":
        digest = base64.urlsafe_b64encode(hashlib.sha256(files[name].read_binary()).digest()).decode()
        assert files[name].hash.value == digest.rstrip("=")
    notices = files["THIRD-PARTY-NOTICES.txt"].read_text("utf-8")
    assert all(owner in notices for owner in ("Carnegie Mellon", "Adobe", "SIL OPEN FONT LICENSE", "Mozilla Public"))


def test_gate_is_a_program_of_its_own_that_starts_no_python(program, tmp_path):
    assert Path(program).read_bytes().startswith((b"\x7fELF", b"\xcf\xfa\xed\xfe", b"MZ"))
    assert b"Py_Initialize" not in Path(program).read_bytes()

    def status(tool):
        event = {"hook_event_name": "PreToolUse", "session_id": "s", "tool_name": tool, "tool_input": {}}
        gate = [program, "gate", "--state", tmp_path]
        return subprocess.run(gate, input=json.dumps(event), text=True, capture_output=True).returncode

    assert [status(tool) for tool in ("Bash", "WebFetch", "Bash")] == [0, 0, 2]


def test_a_type_checker_knows_the_package_and_finds_only_the_mistakes(tmp_path):
    (tmp_path / "mine.py").write_text(TYPED)
    said = python("-m", "mypy", "--strict", "mine.py", cwd=tmp_path).stdout
    assert re.findall(r"mine.py:(\d+): error.*\[(.*)\]", said) == [("8", "attr-defined"), ("9", "arg-type")], said


def test_the_stub_describes_the_native_module(tmp_path):
    done = python("-m", "mypy.stubtest", "undertext._native", cwd=tmp_path)
    assert done.returncode == 0, done.stdout
