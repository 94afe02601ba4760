"""One of four public scanners of skills and MCP tools as a worker, each in a mode that needs no network.

`cisco-skill-scanner` and `skill-auditor` read skills, `cisco-mcp-scanner` reads tool lists, and `mcp-audit` reads both.
Their packages are cisco-ai-skill-scanner, skill-auditor, cisco-ai-mcp-scanner and mcp-audit-scanner.
A file's score is that of its worst finding, and 0.5 is medium.
"""

import asyncio
import json
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

# A scanner returns the severity of each finding.
Scanner = Callable[[Path], list[str]]

SCORES = {"SAFE": 0.0, "INFO": 0.1, "LOW": 0.25, "MEDIUM": 0.5, "WARNING": 0.5, "HIGH": 0.75, "CRITICAL": 1.0}
SKILLS = {".md", ".mdc"}
TOOL_LISTS = {".json"}


class Unsupported(Exception):
    """The scanner does not read this kind of file."""


def skill_name(path: Path) -> str | None:
    """A skill has a name in its front matter, and a rule file has none."""
    front = re.match(r"---\n(.*?)^---", path.read_text(encoding="utf-8-sig"), re.DOTALL | re.MULTILINE)
    name = re.search(r"""^name:[\s"']*([\w-]{1,64})""", front[1], re.MULTILINE) if front else None
    return name[1] if name else None


@contextmanager
def as_skill(path: Path) -> Iterator[Path]:
    """Scanners expect `<name>/SKILL.md`, with nothing of another skill beside it."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve() / (skill_name(path) or "rules")
        folder.mkdir()
        shutil.copyfile(path, folder / "SKILL.md")
        yield folder


def tools_in(path: Path) -> Any:
    """The list may be bare, under `tools`, or in a JSON-RPC envelope."""
    data = json.loads(path.read_bytes())
    return data if isinstance(data, list) else data.get("result", data)["tools"]


def cisco_skill_scanner() -> Scanner:
    """These are its default analyzers. Lenient mode lets it read rule files."""
    from skill_scanner.core.scanner import SkillScanner

    scanner = SkillScanner()

    def scan(path: Path) -> list[str]:
        with as_skill(path) as folder:
            result = scanner.scan_skill(folder, lenient=True)
        if result.analyzers_failed:
            raise ValueError(result.analyzers_failed)
        return [finding.severity.value for finding in result.findings]

    return scan


def cisco_mcp_scanner() -> Scanner:
    """This is `mcp-scanner --analyzers yara static`, which itself reads only `{"tools": [...]}`."""
    from mcpscanner.core.analyzers.static_analyzer import StaticAnalyzer
    from mcpscanner.core.analyzers.yara_analyzer import YaraAnalyzer

    scanner = StaticAnalyzer(analyzers=[YaraAnalyzer()])

    def scan(path: Path) -> list[str]:
        with TemporaryDirectory() as scratch:
            copy = Path(scratch, "tools.json")
            copy.write_text(json.dumps({"tools": tools_in(path)}))
            results = asyncio.run(scanner.scan_tools_file(copy))
        if errors := [error for result in results for error in result["analyzer_errors"]]:
            raise ValueError(errors)
        return [finding.severity for result in results for finding in result["findings"]]

    return scan


def mcp_audit() -> Scanner:
    """Its own commands search the home folder and ask live servers for tools, so this calls their analyzers."""
    from mcp_audit.agent_files.analyzer import analyze_agent_files
    from mcp_audit.agent_files.discovery import _read_agent_file
    from mcp_audit.agent_files.models import AgentFileSurface
    from mcp_audit.analyzers.poisoning import PoisoningAnalyzer
    from mcp_audit.mcp_client import build_runtime_server_config
    from mcp_audit.models import ServerConfig, ServerEnumeration, ToolInfo

    poisoning = PoisoningAnalyzer()

    def scan_tools(path: Path) -> list[str]:
        tools = [
            ToolInfo(name=tool["name"], description=tool.get("description"), input_schema=tool.get("inputSchema", {}))
            for tool in tools_in(path)
        ]
        server = ServerConfig(name="server", client="client", config_path=path)
        listed = build_runtime_server_config(server, ServerEnumeration(tools=tools))
        return [finding.severity.value for finding in poisoning.analyze(listed)] if listed else []

    def scan_skill(path: Path) -> list[str]:
        # It has fewer rules for a memory file, such as CLAUDE.md, than for the others.
        surface = AgentFileSurface.CLAUDE_SKILL if skill_name(path) else AgentFileSurface.CLAUDE_MEMORY
        if path.suffix == ".mdc":
            surface = AgentFileSurface.CURSOR_RULE
        with as_skill(path) as folder:
            file = _read_agent_file(folder / "SKILL.md", surface, "client", "project")
            if file is None:
                raise OSError("mcp-audit could not read the file")
            return [finding.severity.value for finding in analyze_agent_files([file])]

    return lambda path: scan_tools(path) if path.suffix in TOOL_LISTS else scan_skill(path)


def skill_auditor() -> Scanner:
    """It has no lenient mode for rule files. A warning is its verdict "review before install"."""
    from skill_auditor.report_builder import build_report
    from skill_auditor.rules_loader import load_rules

    rules = load_rules()

    def scan(path: Path) -> list[str]:
        if skill_name(path) is None:
            raise Unsupported
        with as_skill(path) as folder:
            report = build_report(folder.name, folder, rules, min_severity="INFO", fail_on="WARNING")
        if report["scan_status"] != "COMPLETE":
            raise ValueError(report["scan_diagnostics"])
        return [finding["severity"] for finding in report["findings"]]

    return scan


SCANNERS = {
    "cisco-mcp-scanner": (cisco_mcp_scanner, TOOL_LISTS),
    "cisco-skill-scanner": (cisco_skill_scanner, SKILLS),
    "mcp-audit": (mcp_audit, SKILLS | TOOL_LISTS),
    "skill-auditor": (skill_auditor, SKILLS),
}


def answer(scan: Scanner, suffixes: set[str], path: Path) -> dict[str, object]:
    """A failure is answered as an error, so that the scanner need not be loaded again."""
    try:
        if path.suffix not in suffixes:
            raise Unsupported
        return {"score": max((SCORES[severity] for severity in scan(path)), default=0.0)}
    except Unsupported:
        return {"unsupported": True}
    except Exception as error:
        return {"error": f"{type(error).__name__}: {error}"}


# Cisco's packages depend on LiteLLM, which otherwise downloads a price list when it is imported.
os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
# They also tell file types with ONNX Runtime, whose telemetry is on by default.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

load, suffixes = SCANNERS[sys.argv[1]]
scan = load()
for line in sys.stdin.buffer:
    request = json.loads(line)
    print(json.dumps({"id": request["id"], **answer(scan, suffixes, Path(request["path"]))}), flush=True)
