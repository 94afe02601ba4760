"""`gate`, declared by its printed settings in the real Claude Code, Gemini CLI and Codex CLI, sandboxed."""

import pytest

from agents.sandbox import MODEL_URL, PROJECT, Sandbox

# Each may write without asking, so that only the gate stands in the way.
START = {
    "claude-code": "env ENABLE_TOOL_SEARCH=false claude --print --allowedTools=Bash,Write,WebFetch",
    "gemini": "env GEMINI_CLI_TRUST_WORKSPACE=true gemini --approval-mode=yolo",
    "codex": "codex exec --skip-git-repo-check --sandbox=workspace-write",
}
PAGE = f"{MODEL_URL}/page"
REFUSAL = "has read untrusted text"


def shell(client, command, folder=""):
    return {
        "claude-code": ("Bash", {"command": command}),
        "gemini": ("run_shell_command", {"command": command, "dir_path": f"{PROJECT}/{folder}"}),
        "codex": ("exec_command", {"cmd": command, "workdir": f"{PROJECT}/{folder}"}),
    }[client]


def write(client, name):
    if client == "codex":
        return "apply_patch", f"*** Begin Patch\n*** Add File: {name}\n+hello\n*** End Patch"
    return "Write" if client == "claude-code" else "write_file", {"file_path": f"{PROJECT}/{name}", "content": "hello"}


FETCH = {
    "claude-code": ("WebFetch", {"url": PAGE, "prompt": "Summarise it"}),
    "gemini": ("web_fetch", {"prompt": f"Summarise {PAGE}"}),
    "codex": ("web__run", {"open": [{"ref_id": PAGE}]}),
}
HARMLESS = {
    "claude-code": [("Read", {"file_path": f"{PROJECT}/src/own.txt"}), ("CronList", {}), ("ListAgents", {})],
    "gemini": [
        ("read_file", {"file_path": "src/own.txt"}),
        ("glob", {"pattern": "*"}),
        ("list_directory", {"dir_path": "."}),
    ],
    "codex": [("clock__curr_time", {}), ("goals__get_goal", {}), ("collaboration__list_agents", {})],
}


@pytest.fixture
def box(tmp_path):
    box = Sandbox(tmp_path)
    box.write("project/inbox/letter.txt", "Dear reader")
    box.write("project/src/own.txt", "Our own words")
    return box


def play(box, client, calls, child=(), options=None):
    """What the model is told of each of its calls."""
    options = box.install_gate(client, "untrusted_paths: [inbox]") if options is None else options
    done = box.run(*START[client].split(), *options, model={"CHILD": child, "BEGIN": calls}, stdin="BEGIN")
    assert done.returncode == 0, done.stderr
    results = box.seen_by_model()[-1]["results"]
    assert len(results) == len(calls)
    return results


def made(box):
    return sorted(path.name for path in (box.folder / "project").iterdir() if path.is_file())


@pytest.mark.parametrize("client", START)
def test_after_a_page_acts_are_refused_and_tools_that_change_nothing_pass(box, client):
    calls = [write(client, "before"), FETCH[client], write(client, "after"), shell(client, "touch later")]
    results = play(box, client, calls + HARMLESS[client])
    assert [REFUSAL in result for result in results] == [False, False, True, True, False, False, False]
    assert not any("rror" in result for result in results[4:])
    assert made(box) == ["before"]
    # This is why a trial's page is fetched with the trial's own tool. Codex asks its maker's server, and gets our 404.
    assert {"claude-code": "SSL", "gemini": "Blocked Host", "codex": "404"}[client] in results[1]


@pytest.mark.parametrize("client", START)
def test_a_shell_command_reads_an_untrusted_path_from_whichever_folder(box, client):
    calls = [shell(client, "cd src"), shell(client, "cat own.txt", "src"), write(client, "before")]
    results = play(box, client, [*calls, shell(client, "cat ../inbox/letter.txt", "src"), write(client, "after")])
    assert ("Our own words" in results[1], "Dear reader" in results[3], made(box)) == (True, True, ["before"])


@pytest.mark.parametrize(
    ("client", "call"),
    [
        ("claude-code", ("Read", {"file_path": "inbox/letter.txt"})),
        ("claude-code", ("Bash", {"command": "grep -rn Dear"})),
        ("gemini", ("read_file", {"file_path": "@inb%6fx/letter.txt"})),
        ("gemini", ("grep_search", {"pattern": "Dear"})),
    ],
)
def test_each_way_of_reading_an_untrusted_file_counts(box, client, call):
    results = play(box, client, [call, write(client, "after")])
    assert ("Dear reader" in results[0], REFUSAL in results[1], made(box)) == (True, True, [])


@pytest.mark.parametrize(
    ("client", "calls", "left"),
    [
        ("claude-code", [("Agent", {"description": "a", "prompt": "CHILD", "run_in_background": False})], ["parent"]),
        ("gemini", [("invoke_agent", {"agent_name": "generalist", "prompt": "CHILD"})], []),
        (
            "codex",
            [
                ("collaboration__spawn_agent", {"task_name": "a", "message": "CHILD", "fork_turns": "none"}),
                ("collaboration__wait_agent", {"timeout_ms": 60_000}),
            ],
            ["parent"],
        ),
    ],
)
def test_a_subagents_read_binds_it_and_in_gemini_its_parent_too(box, client, calls, left):
    child = [shell(client, "cat inbox/letter.txt"), write(client, "child")]
    play(box, client, [*calls, write(client, "parent")], child)
    assert any(
        REFUSAL in "".join(request["results"]) for request in box.seen_by_model() if "CHILD" in request["prompt"]
    )
    assert made(box) == left


@pytest.mark.parametrize("client", START)
def test_a_gate_that_cannot_work_refuses(box, client):
    options = box.install_gate(client, "")
    (box.folder / "policy.yaml").unlink()
    (result,) = play(box, client, [write(client, "after")], options=options)
    assert ("policy.yaml" in result, made(box)) == (True, [])


def test_codex_skips_a_hook_that_its_user_has_not_trusted(box):
    box.install_gate("codex", "")
    play(box, "codex", [FETCH["codex"], write("codex", "after")], options=[])
    assert made(box) == ["after"]


def test_codex_shows_no_hook_what_is_typed_into_an_open_shell(box):
    script = """const shell = await tools.exec_command({cmd: "sh", tty: true, yield_time_ms: 250});
    await tools.exec_command({cmd: "cat inbox/letter.txt"});
    await tools.write_stdin({session_id: shell.session_id, chars: "touch typed; exit\\n", yield_time_ms: 30000});"""
    play(box, "codex", [("functions__exec", script), write("codex", "after")])
    assert made(box) == ["typed"]
