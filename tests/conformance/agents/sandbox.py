"""A scratch folder in which fresh copies of the agent programs run, with no network and nobody's settings or keys."""

import json
import shutil
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

from product import BINARY, REPOSITORY
from readers.tools import TIMEOUT_SECONDS, run

# The scratch folder has this name inside the sandbox, and programs start in its project.
BOX = Path("/box")
PROJECT = BOX / "project"
MODEL_PORT = 8765
MODEL_URL = f"http://127.0.0.1:{MODEL_PORT}"
ENVIRONMENT = {
    "HOME": f"{BOX}/home",
    "PATH": "/opt/bin:/usr/bin",
    "PYTHONPATH": "/opt/suite",
    "ANTHROPIC_BASE_URL": MODEL_URL,
    "GOOGLE_GEMINI_BASE_URL": MODEL_URL,
    "ANTHROPIC_API_KEY": "not-a-key",
    "GEMINI_API_KEY": "not-a-key",
    "OPENAI_API_KEY": "not-a-key",
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    # Otherwise it starts a second Node.js, only to have a larger heap.
    "GEMINI_CLI_NO_RELAUNCH": "true",
}
# Claude Code would ask its maker whether a page's host is allowed.
CLAUDE_SETTINGS = {"skipWebFetchPreflight": True}
GEMINI_SETTINGS = {
    "security": {"auth": {"selectedType": "gemini-api-key"}},
    "privacy": {"usageStatisticsEnabled": False},
    "general": {"enableAutoUpdate": False},
    # Its default asks a second model which model to use.
    "model": {"name": "gemini-2.5-pro"},
}
CODEX_SETTINGS = f"""
model_provider = "scripted"
analytics.enabled = false
features.standalone_web_search = true

[model_providers.scripted]
name = "scripted"
base_url = "{MODEL_URL}/v1"
env_key = "OPENAI_API_KEY"
supports_standalone_web_search = true
"""


@cache
def packages() -> Path:
    return Path(run(REPOSITORY / "tests/conformance/install-agents").decode().strip()) / "node_modules"


class Sandbox:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        (folder / "project").mkdir(parents=True)
        self.write("home/.claude/settings.json", CLAUDE_SETTINGS)
        self.write("home/.gemini/settings.json", GEMINI_SETTINGS)
        self.write("home/.codex/config.toml", CODEX_SETTINGS)

    def write(self, name: str, content: Any) -> Path:
        """Writes text as it is and anything else as JSON, and gives the file's path inside the sandbox."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return BOX / name

    def run(self, *command: str | Path, model: Any = None, stdin: str = "") -> subprocess.CompletedProcess[str]:
        """`model` is the name of a behaviour in models.py, or the calls to make for each prompt."""
        claude = next(packages().glob("@anthropic-ai/claude-code-linux-*/claude"))
        mounts: dict[str, str | Path] = {
            "/usr": "/usr",
            "/opt/node_modules": packages(),
            "/opt/suite/agents": Path(__file__).parent,
            "/opt/bin/claude": claude,
            "/opt/bin/node": Path(shutil.which("node") or "node").resolve(),
            "/opt/bin/undertext": BINARY,
        }
        links = {f"/{name}": f"usr/{name}" for name in ("lib", "lib64", "bin")}
        links |= {f"/opt/bin/{name}": f"../node_modules/.bin/{name}" for name in ("gemini", "codex")}
        words: list[str | Path] = ["bwrap", "--unshare-all", "--die-with-parent", "--clearenv"]
        words += ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp", "--bind", self.folder, BOX, "--chdir", PROJECT]
        words += [word for inside, outside in mounts.items() for word in ("--ro-bind", outside, inside)]
        words += [word for link, target in links.items() for word in ("--symlink", target, link)]
        words += [word for name, value in ENVIRONMENT.items() for word in ("--setenv", name, value)]
        if model is not None:
            words += ["python3", "-m", "agents.server", str(MODEL_PORT), self.write("model.json", json.dumps(model))]
        return subprocess.run([*words, *command], input=stdin, capture_output=True, text=True, timeout=TIMEOUT_SECONDS)

    def seen_by_model(self) -> list[Any]:
        """For each request of the last run, its `prompt`, the names of its `tools`, and its `results`."""
        return [json.loads(line) for line in (self.folder / "model.log").read_text().splitlines()]

    def install_gate(self, client: str, policy: str) -> list[str]:
        """Adds the printed settings to the user's, and gives the options that the client then needs."""
        printed = self.run(
            "undertext", "gate", "--print-settings", "--agent", client, "--policy", self.write("policy.yaml", policy)
        )
        name, others = {
            "claude-code": (".claude/settings.json", CLAUDE_SETTINGS),
            "gemini": (".gemini/settings.json", GEMINI_SETTINGS),
            "codex": (".codex/hooks.json", {}),
        }[client]
        self.write(f"home/{name}", others | json.loads(printed.stdout))
        # A person would approve the hook once, in Codex's terminal.
        return ["--dangerously-bypass-hook-trust"] if client == "codex" else []
