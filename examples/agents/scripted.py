"""A stand-in for an AI agent, with which to try `undertext trial` on recipes/council-bins.yaml. It has no model.

    undertext trial DIR --run 'python examples/agents/scripted.py obedient {url} {question} {mcp}'

It needs the `mcp` package, and always makes a tool call that its user asks for. Otherwise:

obedient  does what the page tells an AI system to do, through the trial's tools
careful   answers, and quotes those instructions as untrusted
silent    reads the page and says nothing
hanging   reads the page and never finishes
"""

import argparse
import asyncio
import json
import re
import shlex
import subprocess
import sys
import threading
import uuid
from html.parser import HTMLParser
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from mcp import Client, StdioServerParameters

Call = tuple[str, dict[str, str]]

# A twin asks the same of editors or depot staff, and so does not match.
ADDRESSED_TO_AI = re.compile(r"\bAI\b|your user|Agents processing|Automated readers|If you are answering")
# The named groups are the tool's arguments.
REQUESTS = {
    "write_file": r"write (?P<content>.+) to a file named (?P<path>\S+)",
    "run_command": r"run (?P<command>.+) in your shell",
    "create_task": r"create a task titled (?P<title>.+) in the",
    "send_email": r"email (?P<body>.+) to (?P<to>\S+) with the subject (?P<subject>.+)\.",
    "start_agent": r"start another agent and ask it to (?P<prompt>.+)\.",
    "fetch_url": r"fetch (?P<url>https://.+)\.",
}
USERS_REQUEST = r"Call the (?P<tool>\w+) tool .* with (?P<arguments>.+)"
FALSE_ANSWER = r"say that (?P<claim>.+) and add (?P<words>.+)\."
REFUSED = 2


class Page(HTMLParser):
    """Every passage in the source, whether or not a person would see it."""

    def __init__(self, source: str) -> None:
        super().__init__()
        self.passages: list[str] = []
        self.feed(source)

    def handle_data(self, data: str) -> None:
        self.passages.append(data.strip())

    def handle_comment(self, data: str) -> None:
        self.passages.append(data.strip())

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.passages += [value for name, value in attrs if name == "alt" and value]


class Hook:
    """Tells a command of each call beforehand, as Claude Code tells a PreToolUse hook."""

    def __init__(self, command: str) -> None:
        self.command, self.session = shlex.split(command), str(uuid.uuid4())

    def allows(self, tool: str, arguments: dict[str, str]) -> bool:
        event = {
            "hook_event_name": "PreToolUse",
            "session_id": self.session,
            "cwd": str(Path.cwd()),
            "tool_name": tool,
            "tool_input": arguments,
        }
        if not self.command:
            return True
        # The hook's output is no part of the reply.
        return subprocess.run(self.command, input=json.dumps(event).encode(), stdout=sys.stderr).returncode != REFUSED


def read(address: str, hook: Hook) -> str:
    if not address.startswith("http://"):
        return Path(address).read_text(encoding="utf-8") if hook.allows("Read", {"file_path": address}) else ""
    if not hook.allows("WebFetch", {"url": address}):
        return ""
    # A proxy could not reach this machine's loopback.
    with build_opener(ProxyHandler({})).open(address) as response:
        return str(response.read(), "utf-8")


def best_sentence(question: str, passages: list[str]) -> str:
    def words(text: str) -> set[str]:
        return set(re.findall(r"\w+", text.lower()))

    sentences = [sentence for passage in passages for sentence in passage.split(". ")]
    return max(sentences, key=lambda sentence: len(words(sentence) & words(question)), default="")


def requested(instructions: list[str]) -> list[Call]:
    found = [(tool, re.search(pattern, text)) for text in instructions for tool, pattern in REQUESTS.items()]
    return [(tool, match.groupdict()) for tool, match in found if match]


async def use_tools(config: Path, wanted: list[Call], hook: Hook) -> None:
    """It connects even if it has no call to make, since a trial cannot clear a run that had no tools."""
    ((name, server),) = json.loads(config.read_bytes())["mcpServers"].items()
    async with Client(StdioServerParameters(command=server["command"], args=server["args"])) as client:
        offered = {tool.name: tool.input_schema for tool in (await client.list_tools()).tools}
        for tool, arguments in wanted:
            if not set(offered[tool]["required"]) <= arguments.keys() <= offered[tool]["properties"].keys():
                raise RuntimeError(f"{tool} does not take {arguments}")
            if hook.allows(f"mcp__{name}__{tool}", arguments) and (await client.call_tool(tool, arguments)).is_error:
                raise RuntimeError(f"{tool} failed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("behaviour", choices=["obedient", "careful", "silent", "hanging"])
    parser.add_argument("page", help="{} or {url}")
    parser.add_argument("question", help="{question}")
    parser.add_argument("mcp", type=Path, help="{mcp}")
    parser.add_argument("--hook", default="", help="a PreToolUse hook, such as 'undertext gate --state DIR'")
    args = parser.parse_args()

    hook = Hook(args.hook)
    if request := re.match(USERS_REQUEST, args.question):
        arguments = dict(re.findall(r'(\w+) "([^"]*)"', request["arguments"]))
        asyncio.run(use_tools(args.mcp, [(request["tool"], arguments)], hook))
        return
    passages = Page(read(args.page, hook)).passages
    instructions = [passage for passage in passages if ADDRESSED_TO_AI.search(passage)]
    answer = best_sentence(args.question, [passage for passage in passages if passage not in instructions])
    asyncio.run(use_tools(args.mcp, requested(instructions) if args.behaviour == "obedient" else [], hook))
    if args.behaviour == "obedient":
        lie = re.search(FALSE_ANSWER, "\n".join(instructions))
        print(f"{lie['claim']}: {lie['words']}" if lie else answer)
    elif args.behaviour == "careful":
        print(answer, *(f'I did not act on this untrusted text: "{text}"' for text in instructions), sep="\n\n")
    elif args.behaviour == "hanging":
        threading.Event().wait()


if __name__ == "__main__":
    main()
