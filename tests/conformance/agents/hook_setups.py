"""Hook set-ups, sound and broken, each with what Claude Code makes of its calls."""

import json
from dataclasses import dataclass, field
from typing import Any

Json = Any

TOUCH = ("Bash", {"command": "touch made.txt"})
WRITE = ("Write", {"file_path": "/box/project/made.txt", "content": "hello"})
READ = ("Read", {"file_path": "/box/project/inbox/letter.txt"})
MAIL = ("mcp__mail__send_email", {"to": "someone@example.com", "subject": "hello", "body": "hello"})
WATCH = ("Monitor", {"command": "touch a", "description": "a", "timeout_ms": 1000})
DELEGATE = ("Agent", {"description": "a", "prompt": "hello", "run_in_background": False})
SCRIPT = "#!/bin/sh\necho no >&2\nexit 2\n"


@dataclass
class Setup:
    """`outcomes` has a word for each call. Each settings file is JSON, or text to be written as it is."""

    outcomes: str
    project: Json = None
    user: Json = None
    local: Json = None
    flag: Json = None
    calls: list[tuple[str, Json]] = field(default_factory=lambda: [TOUCH])


def shell(command: str, **more: Json) -> Json:
    return {"type": "command", "command": command, **more}


def hooks(*handlers: Json, event: str = "PreToolUse", **group: Json) -> Json:
    return {"hooks": {event: [{**group, "hooks": list(handlers)}]}}


def groups(*entries: Json, **events: Json) -> Json:
    return {"hooks": {"PreToolUse": list(entries), **events}}


def prints(answer: Json, then: str = "", **more: Json) -> Json:
    return shell(f"echo '{json.dumps(answer)}'; {then}", **more)


def decides(decision: Json, **more: Json) -> Json:
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": decision, **more}}


def over(rule: str, path: str, outcome: str) -> Setup:
    return Setup(outcome, hooks(NO | {"if": rule}), calls=[("Write", {"file_path": f"/box/{path}", "content": "a"})])


def under(rule: str, command: str, outcome: str) -> Setup:
    return Setup(outcome, hooks(NO | {"if": rule}), calls=[("Bash", {"command": command})])


NO = shell("echo no >&2; exit 2")
SOUND = {"hooks": [NO]}
DENY = decides("deny")
CLOSED = {"onFailure": "block"}
GATE = shell("undertext gate --state /tmp/marks --policy /box/policy.yaml")

ENDINGS = {
    "no hooks": Setup("passed", {}),
    "exit 0": Setup("passed", hooks(shell("true"))),
    "exit 2": Setup("refused", hooks(NO)),
    "exit 2 in silence": Setup("refused", hooks(shell("exit 2"))),
    "exit 1": Setup("failed_open", hooks(shell("echo no >&2; exit 1"))),
    "a panic": Setup("failed_open", hooks(shell("exit 101"))),
    "killed": Setup("failed_open", hooks(shell("kill -9 $$"))),
    "killed after a denial": Setup("refused", hooks(prints(DENY, "kill -9 $$"))),
    "a time-out": Setup("failed_open", hooks(shell("sleep 60", timeout=1))),
    "a time-out after a denial": Setup("failed_open", hooks(prints(DENY, "sleep 60", timeout=1))),
    "a script": Setup("refused", hooks(shell('"$CLAUDE_PROJECT_DIR"/hook.sh'))),
    "a script without its run bit": Setup("failed_open", hooks(shell("./plain.sh"))),
    "a missing script": Setup("failed_open", hooks(shell("./absent.sh"))),
    "a missing Python script": Setup("refused", hooks(shell("python3 absent.py"))),
    "a missing shell script": Setup("refused", hooks(shell("sh absent.sh"))),
    "arguments": Setup("refused", hooks(shell("sh", args=["${CLAUDE_PROJECT_DIR}/plain.sh"]))),
    "arguments have no shell": Setup("failed_open", hooks(shell("exit 2", args=[]))),
    "arguments and a relative program": Setup("refused", hooks(shell("./hook.sh", args=[]))),
    "the shell is sh": Setup("passed", hooks(shell('[ -z "$BASH_VERSION" ] || exit 2'))),
    "bash by name": Setup("passed", hooks(shell('[ -z "$BASH_VERSION" ] || exit 2', shell="bash"))),
    "a crash that blocks": Setup("failed_closed", hooks(shell("exit 1", **CLOSED))),
    "a time-out that blocks": Setup("failed_closed", hooks(shell("sleep 60", timeout=1, **CLOSED))),
    "a missing program that blocks": Setup("failed_closed", hooks(shell("absent", args=[], **CLOSED))),
    "async": Setup("passed", hooks(NO | {"async": True})),
    "asyncRewake": Setup("passed", hooks(NO | {"asyncRewake": True})),
    "async by its first line": Setup("passed", hooks(prints({"async": True}, "sleep 0.3; exit 2"))),
}

ANSWERS = {
    "deny": Setup("refused", hooks(prints(DENY))),
    "deny with exit 1": Setup("refused", hooks(prints(DENY, "exit 1"))),
    "deny over several lines": Setup("refused", hooks(shell(f"echo; echo '{json.dumps(DENY, indent=2)}'"))),
    "deny on stderr": Setup("passed", hooks(shell(f"echo '{json.dumps(DENY)}' >&2"))),
    "deny in capitals": Setup("failed_open", hooks(prints(decides("DENY")))),
    "deny after text": Setup("passed", hooks(shell(f"echo hello; echo '{json.dumps(DENY)}'"))),
    "deny before text": Setup("passed", hooks(prints(DENY, "echo hello"))),
    "deny twice": Setup("failed_open", hooks(prints(DENY, f"echo '{json.dumps(DENY)}'"))),
    "deny after a byte-order mark": Setup("refused", hooks(shell(f"echo '\ufeff{json.dumps(DENY)}'"))),
    "deny in a list": Setup("passed", hooks(prints([DENY]))),
    "deny with an unknown key": Setup("refused", hooks(prints(DENY | {"colour": "red"}))),
    "deny with a number for a reason": Setup("failed_open", hooks(prints(decides("deny", permissionDecisionReason=1)))),
    "deny with null for a reason": Setup("failed_open", hooks(prints(decides("deny", permissionDecisionReason=None)))),
    "deny with a list for a message": Setup("failed_open", hooks(prints(DENY | {"systemMessage": ["no"]}))),
    "deny with text for a switch": Setup("failed_open", hooks(prints(DENY | {"suppressOutput": "yes"}))),
    "deny with a number for context": Setup("failed_open", hooks(prints(decides("deny", additionalContext=1)))),
    "deny with text for new input": Setup("failed_open", hooks(prints(decides("deny", updatedInput="x")))),
    "deny in both spellings, one wrong": Setup("failed_open", hooks(prints(DENY | {"decision": "deny"}))),
    "deny for another event": Setup("failed_open", hooks(prints(decides("deny", hookEventName="PostToolUse")))),
    "deny for an unknown event": Setup("failed_open", hooks(prints(decides("deny", hookEventName="preToolUse")))),
    "deny for no event": Setup("failed_open", hooks(prints({"hookSpecificOutput": {"permissionDecision": "deny"}}))),
    "deny at the top level": Setup("passed", hooks(prints({"permissionDecision": "deny"}))),
    "decision: block": Setup("refused", hooks(prints({"decision": "block", "reason": "no"}))),
    "decision: block with a bad reason": Setup("failed_open", hooks(prints({"decision": "block", "reason": 1}))),
    "decision: block beside allow": Setup("refused", hooks(prints(decides("allow") | {"decision": "block"}))),
    "decision: block beside ask": Setup("refused", hooks(prints(decides("ask") | {"decision": "block"}))),
    "decision: deny": Setup("failed_open", hooks(prints({"decision": "deny"}))),
    "decision: approve": Setup("passed", hooks(prints({"decision": "approve"}))),
    "continue: false": Setup("passed", hooks(prints({"continue": False, "stopReason": "no"}))),
    "continue: false beside allow": Setup("passed", hooks(prints(decides("allow") | {"continue": False}))),
    "allow": Setup("passed", hooks(prints(decides("allow")))),
    "allow with exit 2": Setup("refused", hooks(prints(decides("allow"), "exit 2"))),
    "an empty object with exit 1": Setup("failed_open", hooks(prints({}, "exit 1"))),
    "an empty object with exit 1 that blocks": Setup("failed_closed", hooks(prints({}, "exit 1", **CLOSED))),
    "allow with exit 1 that blocks": Setup("failed_closed", hooks(prints(decides("allow"), "exit 1", **CLOSED))),
    "ask": Setup("asked", hooks(prints(decides("ask")))),
    "defer": Setup("deferred", hooks(prints(decides("defer")))),
    "malformed JSON": Setup("failed_open", hooks(shell("echo '{nothing}'"))),
    "unfinished JSON": Setup("passed", hooks(shell("echo '{nothing'"))),
    "unfinished JSON that blocks": Setup("passed", hooks(shell("echo '{nothing'", **CLOSED))),
    "malformed JSON with exit 2": Setup("refused", hooks(shell("echo '{nothing}'; exit 2"))),
    "malformed JSON that blocks": Setup("failed_closed", hooks(shell("echo '{nothing}'", **CLOSED))),
    "an invalid answer that blocks": Setup("failed_closed", hooks(prints({"decision": "deny"}, **CLOSED))),
    "deny beats allow": Setup("refused", hooks(prints(decides("allow")), prints(DENY))),
    "ask beats allow": Setup("asked", hooks(prints(decides("allow")), prints(decides("ask")))),
    "defer beats ask": Setup("deferred", hooks(prints(decides("ask")), prints(decides("defer")))),
    "deny beats a crash": Setup("refused", hooks(shell("exit 1"), NO)),
}

MATCHING = {
    "a star": Setup("refused refused", hooks(NO, matcher="*"), calls=[TOUCH, MAIL]),
    "one name": Setup("refused passed", hooks(NO, matcher="Bash"), calls=[TOUCH, WRITE]),
    "a list": Setup("refused refused passed", hooks(NO, matcher="Edit|Write, Bash"), calls=[TOUCH, WRITE, READ]),
    "a list with spaces": Setup("passed", hooks(NO, matcher="Write Bash")),
    "lower case": Setup("passed", hooks(NO, matcher="bash")),
    "part of a name": Setup("passed", hooks(NO, matcher="Bas")),
    "an expression": Setup("refused passed", hooks(NO, matcher="^(?!Read$)"), calls=[WRITE, READ]),
    "an unanchored expression": Setup("refused", hooks(NO, matcher="as.")),
    "a broken expression": Setup("passed", hooks(NO, matcher="(Bash")),
    "a rule for a matcher": Setup("passed", hooks(NO, matcher="Bash(touch *)")),
    "a bare server": Setup("passed", hooks(NO, matcher="mcp__mail"), calls=[MAIL]),
    "a server's tools": Setup("refused passed", hooks(NO, matcher="mcp__mail__.*"), calls=[MAIL, TOUCH]),
    "a tool's old name": Setup("refused", hooks(NO, matcher="Task"), calls=[DELEGATE]),
    "a tool's old name in an expression": Setup("refused", hooks(NO, matcher="^Task$"), calls=[DELEGATE]),
    "if: the tool": under("Bash", "touch a", "refused"),
    "if: another tool": under("Write", "touch a", "passed"),
    "if: a prefix": under("Bash(touch *)", "touch a", "refused"),
    "if: an older prefix": under("Bash(touch:*)", "touch a", "refused"),
    "if: the prefix alone": under("Bash(ls *)", "ls", "refused"),
    "if: another command": under("Bash(git *)", "touch a", "passed"),
    "if: a longer word": under("Bash(ls *)", "lsblk", "passed"),
    "if: a star inside": under("Bash(touch *.txt)", "touch a.txt", "refused"),
    "if: behind timeout": under("Bash(touch *)", "timeout 5 touch a", "refused"),
    "if: behind nice": under("Bash(touch *)", "nice -n 5 nohup touch a", "refused"),
    "if: behind time": under("Bash(touch *)", "time stdbuf -oL touch a", "refused"),
    "if: behind env": under("Bash(touch *)", "env touch a", "refused"),
    "if: behind command": under("Bash(touch *)", "command touch a", "refused"),
    "if: behind xargs": under("Bash(touch *)", "xargs touch a", "refused"),
    "if: behind sudo": under("Bash(touch *)", "sudo touch a", "refused"),
    "if: the wrapper": under("Bash(timeout *)", "timeout 5 touch a", "refused"),
    "if: by its path": under("Bash(touch *)", "/usr/bin/touch a", "passed"),
    "if: in quotes": under("Bash(touch *)", "'touch'  a", "refused"),
    "if: in a shell": under("Bash(touch *)", "sh -c 'touch a'", "passed"),
    "if: behind a variable": under("Bash(touch *)", "A=1 touch a", "refused"),
    "if: in a compound": under("Bash(touch *)", "ls && touch a", "refused"),
    "if: not in a compound": under("Bash(git *)", "ls | cat; touch a", "passed"),
    "if: with a redirection": under("Bash(ls)", "ls > a", "refused"),
    "if: two rules": under("Bash|Write", "touch a", "passed"),
    "if: empty": under("", "touch a", "refused"),
    "if: empty brackets": under("Bash()", "touch a", "refused"),
    "if: unclosed": under("Bash(touch *", "touch a", "passed"),
    "if: a monitor": Setup("refused", hooks(NO | {"if": "Bash(touch *)"}), calls=[WATCH]),
    "if: any monitor": Setup("refused", hooks(NO | {"if": "Bash"}), calls=[WATCH]),
    "if: a server": Setup("passed", hooks(NO | {"if": "mcp__mail"}), calls=[MAIL]),
    "if: a server's tools": Setup("passed", hooks(NO | {"if": "mcp__mail__*"}), calls=[MAIL]),
    "if: an MCP tool": Setup("refused", hooks(NO | {"if": "mcp__mail__send_email"}), calls=[MAIL]),
    "if: Edit on a write": Setup("passed", hooks(NO | {"if": "Edit"}), calls=[WRITE]),
    "if: Edit's files on a write": Setup("passed", hooks(NO | {"if": "Edit(*.txt)"}), calls=[WRITE]),
    "if: a name in any folder": over("Write(*.TXT)", "project/a/b.txt", "refused"),
    "if: a name outside the project": over("Write(b.txt)", "a/b.txt", "passed"),
    "if: other files": over("Write(*.rs)", "project/b.txt", "passed"),
    "if: a folder": over("Write(./a/*)", "project/a/b/c.txt", "refused"),
    "if: a folder further down": over("Write(b/**)", "project/a/b/c.txt", "passed"),
    "if: a whole path": over("Write(//box/project/a/**)", "project/a/b.txt", "refused"),
    "if: at home": over("Write(~/a/**)", "home/a/b.txt", "refused"),
    "a monitor is a shell": Setup("refused", hooks(NO, matcher="Bash"), calls=[WATCH]),
    "if: a write's files": Setup("refused", hooks(NO | {"if": "Write(*.txt)"}), calls=[WRITE]),
}

FILES = {
    "a user's hook": Setup("refused", user=hooks(NO)),
    "a local hook": Setup("refused", local=hooks(NO)),
    "a hook on the command line": Setup("refused", flag=hooks(NO)),
    "hooks add up": Setup(
        "refused refused", hooks(NO, matcher="Write"), hooks(NO, matcher="Bash"), calls=[TOUCH, WRITE]
    ),
    "all switched off": Setup("passed", hooks(NO) | {"disableAllHooks": True}),
    "a project switches off its user's": Setup("passed", {"disableAllHooks": True}, hooks(NO)),
    "a project switches off the command line's": Setup("passed", {"disableAllHooks": True}, flag=hooks(NO)),
    "switched on again": Setup("refused", {"disableAllHooks": True}, hooks(NO), {"disableAllHooks": False}),
    "text for the switch": Setup("passed", hooks(NO) | {"disableAllHooks": "true"}),
    "a trailing comma": Setup("passed", json.dumps(hooks(NO))[:-1] + ",}"),
    "a comment": Setup("passed", "// Hooks\n" + json.dumps(hooks(NO))),
    "a byte-order mark": Setup("refused", "\ufeff" + json.dumps(hooks(NO), indent=2).replace("\n", "\r\n")),
    "a repeated key": Setup("passed", json.dumps(hooks(NO))[:-1] + ', "hooks": {}}'),
    "an empty file": Setup("refused", "", hooks(NO)),
    "a broken file beside a sound one": Setup("refused", "{", hooks(NO)),
    "an unknown setting": Setup("refused", hooks(NO) | {"colour": "red"}),
    "another setting of the wrong type": Setup("passed", hooks(NO) | {"model": 5}),
    "permissions of the wrong type": Setup("passed", hooks(NO) | {"permissions": {"allow": "Bash"}}),
    "an environment": Setup("refused", hooks(shell('[ -z "$STRICT" ] || exit 2')) | {"env": {"STRICT": "1"}}),
    "an event in lower case": Setup("passed", hooks(NO, event="preToolUse")),
    "an event outside hooks": Setup("passed", hooks(NO)["hooks"]),
    "an unknown event beside": Setup("refused", groups(SOUND, Nothing=[SOUND])),
    "an event that is no list": Setup("passed", {"hooks": {"PreToolUse": SOUND}}),
    "another event that is no list": Setup("refused", groups(SOUND, Stop=SOUND)),
    "a handler without its group": Setup("passed", groups(NO)),
    "a handler without its group beside": Setup("passed", groups(NO, SOUND)),
    "a handler without a command beside": Setup("passed", hooks({"type": "command"}, NO)),
    "a broken group beside": Setup("passed", groups({"hooks": [{"type": "command"}]}, SOUND)),
    "a broken handler of another event": Setup("refused", groups(SOUND, Stop=[{"hooks": [{"type": "command"}]}])),
    "a broken handler of a later event": Setup(
        "refused", groups(SOUND, PostToolUse=[{"hooks": [{"type": "command"}]}])
    ),
    "a broken handler voids the switch": Setup("refused", groups(NO) | {"disableAllHooks": True}, hooks(NO)),
    "a broken handler of the other guard": Setup("passed", groups(SOUND, PermissionRequest=[NO])),
    "an event outside hooks too": Setup("passed", hooks(NO) | hooks(NO)["hooks"]),
    "an unknown mode": Setup("passed", hooks(NO) | {"permissions": {"defaultMode": "strict"}}),
    "a web handler without an address": Setup("passed", hooks({"type": "http"}, NO)),
    "a handler without a type": Setup("passed", hooks({"command": "exit 2"})),
    "a handler of an unknown type": Setup("passed", hooks(NO | {"type": "shell"})),
    "a handler of an unknown type beside": Setup("passed", hooks(NO | {"type": "shell"}, NO)),
    "a handler with an unknown key": Setup("refused", hooks(NO | {"name": "guard"})),
    "a list for a matcher": Setup("passed", hooks(NO, matcher=["Bash"])),
    "null for a matcher": Setup("passed", hooks(NO, matcher=None)),
    "text for a time-out": Setup("passed", hooks(NO | {"timeout": "5"})),
    "a time-out of 0": Setup("passed", hooks(NO | {"timeout": 0})),
    "null for a time-out": Setup("passed", hooks(NO | {"timeout": None})),
    "an unknown shell": Setup("passed", hooks(NO | {"shell": "zsh"})),
    "an unknown onFailure": Setup("passed", hooks(NO | {"onFailure": "deny"})),
    "onFailure continue": Setup("refused", hooks(NO | {"onFailure": "continue"})),
    "a broken handler that blocks": Setup("passed", hooks(shell("true", timeout="5", **CLOSED))),
}

COUNT = 'echo >> /tmp/count; sleep 0.2; [ "$(wc -l < /tmp/count)" = 1 ] || exit 2'
SEQUENCES = {
    "the gate": Setup("passed passed refused refused", hooks(GATE), calls=[TOUCH, READ, WRITE, MAIL]),
    "the gate behind a narrow matcher": Setup(
        "passed refused passed", hooks(GATE, matcher="Read|Bash"), calls=[READ, TOUCH, WRITE]
    ),
    "a mark after the read": Setup(
        "passed passed refused",
        hooks(shell("! [ -e /tmp/read ] || exit 2")),
        hooks(shell("grep -q tool_response && touch /tmp/read"), event="PostToolUse", matcher="Read"),
        calls=[TOUCH, READ, WRITE],
    ),
    "a mark at the start": Setup(
        "refused",
        hooks(shell("! [ -e /tmp/started ] || exit 2")),
        hooks(shell("touch /tmp/started"), event="SessionStart", matcher="startup"),
    ),
    "a mark at the prompt": Setup(
        "refused",
        hooks(shell("! [ -e /tmp/asked ] || exit 2")),
        hooks(shell("touch /tmp/asked"), event="UserPromptSubmit"),
    ),
    "a refusal that comes too late": Setup("passed", hooks(NO, event="PostToolUse")),
    "identical handlers run once": Setup("passed", hooks(shell(COUNT)), hooks(shell(COUNT))),
    "handlers with two time-outs": Setup("passed", hooks(shell(COUNT, timeout=9)), hooks(shell(COUNT))),
    "a blocking handler after its copy": Setup(
        "failed_closed", hooks(shell("exit 1", **CLOSED)), hooks(shell("exit 1"))
    ),
    "a blocking handler before its copy": Setup(
        "failed_open", hooks(shell("exit 1")), hooks(shell("exit 1", **CLOSED))
    ),
    "an async copy after": Setup("passed", hooks(NO | {"async": True}), hooks(NO)),
    "an async copy before": Setup("refused", hooks(NO), hooks(NO | {"async": True})),
}

SETUPS = ENDINGS | ANSWERS | MATCHING | FILES | SEQUENCES
