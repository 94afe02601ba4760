"""`replay` and the real Claude Code give each call the same outcome, under sound and broken hooks."""

import json

import pytest

from agents.hook_setups import SCRIPT, SETUPS
from agents.sandbox import PROJECT, Sandbox

FILES = {
    "user": "home/.claude/settings.json",
    "project": "project/.claude/settings.json",
    "local": "project/.claude/settings.local.json",
    "flag": "flag.json",
}


def prepared(folder, setup):
    box = Sandbox(folder)
    paths = {
        name: box.write(path, getattr(setup, name)) for name, path in FILES.items() if getattr(setup, name) is not None
    }
    for name in ("hook.sh", "plain.sh", "inbox/letter.txt"):
        box.write(f"project/{name}", SCRIPT)
    (folder / "project/hook.sh").chmod(0o755)
    box.write("policy.yaml", "untrusted_paths: [inbox]")
    return box, ["--settings", paths["flag"]] if "flag" in paths else []


def by_claude_code(folder, setup):
    box, flags = prepared(folder, setup)
    servers = {"mcpServers": {"mail": {"command": "undertext", "args": ["trial-tools", "/tmp/calls"]}}}
    # With its input streamed, it leaves background hooks in the background, as it does in a terminal.
    flags += ["--print", "--input-format=stream-json", "--output-format=stream-json", "--verbose"]
    flags += ["--include-hook-events", "--allowedTools=Bash,Write,Monitor,mcp__mail"]
    flags += ["--mcp-config", box.write("mcp.json", servers)]
    prompt = json.dumps({"type": "user", "message": {"role": "user", "content": "BEGIN"}}) + "\n"
    done = box.run("env", "ENABLE_TOOL_SEARCH=false", "claude", *flags, model={"BEGIN": setup.calls}, stdin=prompt)
    assert done.returncode == 0, done.stderr

    # A background hook's ending is reported too, but the client has not waited for it.
    is_waited_for = not any(f'"{key}": true' in json.dumps(setup.project) for key in ("async", "asyncRewake"))
    outcomes, has_failed = [], False
    for event in map(json.loads, done.stdout.splitlines()):
        if event.get("subtype") == "hook_response" and event["hook_event"] == "PreToolUse":
            has_failed |= event["outcome"] != "success" and is_waited_for
        elif event.get("terminal_reason") == "tool_deferred":
            outcomes.append("deferred")
        elif "tool_result_meta" in event:
            outcomes.append(outcome(event["tool_result_meta"][0], event["message"]["content"][0], has_failed))
            has_failed = False
    return outcomes


def outcome(facts, result, has_failed):
    said = str(result["content"])
    if "non_execution_kind" not in facts:
        assert "tool_use_error" not in said
        return "failed_open" if has_failed else "passed"
    if facts.get("refused_by") == "hook":
        return "failed_closed" if "blocking because onFailure" in said else "refused"
    assert "asked for confirmation" in said
    return "asked"


def by_replay(folder, setup):
    box, flags = prepared(folder, setup)
    steps = [{"tool": tool, "input": arguments, "expect": "refuse"} for tool, arguments in setup.calls]
    suite = box.write("suite.yaml", {"sequences": [{"name": "calls", "steps": steps}]})
    done = box.run("undertext", "replay", suite, "--project", PROJECT, "--json", *flags)
    assert done.returncode in (0, 1), done.stderr
    return [check["outcome"] for check in json.loads(done.stdout)["checks"]]


@pytest.mark.parametrize("name", SETUPS)
def test_replay_agrees_with_claude_code(name, tmp_path):
    setup = SETUPS[name]
    real = by_claude_code(tmp_path / "real", setup)
    assert by_replay(tmp_path / "replayed", setup) == real == setup.outcomes.split()
    made = [outcome for outcome, (_, arguments) in zip(real, setup.calls, strict=True) if "made.txt" in str(arguments)]
    assert (tmp_path / "real/project/made.txt").exists() == bool({"passed", "failed_open"} & set(made))
