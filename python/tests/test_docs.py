"""The examples of the README and the manual run as they are written, and print what is shown.

A `python` or `yaml` block whose first line is a comment with a file's name is saved as that file. In a `console` block
each command is run, and `...` in its output stands for anything. A `pycon` block is a doctest.
"""

import doctest
import os
import re
import subprocess
from pathlib import Path

import pytest

BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"# ([\w/.-]+\.(?:py|yaml))\n")
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_commands(block, folder, program):
    # pytest lays its report out for the terminal, and in CI it cuts no line short.
    environment = {name: value for name, value in os.environ.items() if name not in ("CI", "BUILD_NUMBER")}
    environment |= {"COLUMNS": "100", "PYTHONDONTWRITEBYTECODE": "1"}
    environment["PATH"] = os.pathsep.join([str(Path(program).parent), os.environ["PATH"]])
    for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        line, _, shown = step.partition("\n")
        done = subprocess.run(
            line, shell=True, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        assert doctest.OutputChecker().check_output(shown, done.stdout, FLAGS), f"$ {line}\n{done.stdout}"
        assert done.returncode == bool(re.search(r"\d+ failed", shown)), f"$ {line}\n{done.stdout}"
        yield line


def run_doctest(block, names):
    test = doctest.DocTestParser().get_doctest(block, names, "example", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False)
    names.update(test.globs)
    assert not failed
    return attempted


@pytest.mark.parametrize("page", ["README.md", "docs/tutorial.md", "docs/python.md", "docs/pytest.md"])
def test_the_examples_print_what_is_shown(page, repository, program, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    steps, names = 0, {}
    for language, block in BLOCK.findall((repository / page).read_text("utf-8")):
        if language == "console":
            steps += len(list(run_commands(block, tmp_path, program)))
        elif language == "pycon":
            steps += run_doctest(block, names)
        elif named := FILE_NAME.match(block):
            (tmp_path / named[1]).write_text(block, "utf-8")
        else:
            assert language != "python", f"this example has no file name, so it is never run:\n{block}"
    assert steps
