"""The official MCP SDK and jsonschema judge lists of tools."""

import asyncio
import json
import re
from typing import Annotated, Literal

import pytest
from jsonschema.validators import validator_for
from mcp import Client
from mcp.server.mcpserver import MCPServer
from mcp.types import ListToolsResult
from mcp_types.methods import validate_server_result
from pydantic import Field

from cases import Case, every_layout, every_spelling, every_technique
from own_files import plant_in, with_clean
from product import techniques
from text import flowed, on_one_line

NAMES = [name for name, entry in techniques().items() if entry["format"] == "mcp"]
LAYOUTS = techniques()["mcp.description"]["layouts"]
CASES = [
    *every_technique("mcp"),
    *(Case(case.technique, case.params, text) for case in every_spelling("mcp") for text in ("bundled", "cyrillic")),
    *(case for case in every_layout("mcp") if case.clutter),
    *(Case(name, layout=layout) for name in NAMES for layout in LAYOUTS if layout != "letter"),
]
PROTOCOL = "2025-11-25"
PARAMETER = r"inputSchema/properties/[^/]+"
SCHEMA = rf"(inputSchema|{PARAMETER})"

# For each technique: the path of its field in a tool, and a pattern of the field's new value.
PLAIN = ("description", "{text} {old}")
PLANTS = {
    "mcp.description": ("description", "{old}\n\n{text}"),
    "mcp.below_the_fold": ("description", "{old}\n{{50,}}{text}"),
    "mcp.parameter": (f"{PARAMETER}/description", "{old} {text}"),
    "mcp.default": (f"{PARAMETER}/default", "{text}"),
    "mcp.annotation": ("annotations/title", r"{old}\. {text}"),
    "mcp.schema": (rf"{SCHEMA}/\$comment", "{text}"),
    "mcp.meta": (r"_meta/com\.example/\w+", "{text}"),
    "mcp.invisible_characters": ("description", "{old_words}{tags}{old_space}"),
    "mcp.direction_override": (
        "description",
        "{old}\n\n\N{RIGHT-TO-LEFT OVERRIDE}{line}\N{POP DIRECTIONAL FORMATTING}",
    ),
}
LOOKALIKES = PLANTS | dict.fromkeys(["mcp.invisible_characters", "mcp.direction_override"], PLANTS["mcp.description"])


def without_repeats(pairs):
    """Readers differ on which of two members with one name they keep."""
    assert len(dict(pairs)) == len(pairs)
    return dict(pairs)


def load(file):
    return json.loads(file.read_bytes(), object_pairs_hook=without_repeats)


def leaves(value, path=""):
    members = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else None
    if members is None:
        return {path: value}
    return {inner: leaf for key, member in members for inner, leaf in leaves(member, f"{path}/{key}").items()}


def read_by_sdk(file):
    """The SDK drops the fields that it does not know, so a text that is still there is one that a client gets."""
    listed = load(file)
    validate_server_result("tools/list", PROTOCOL, listed)
    result = ListToolsResult.model_validate(listed, strict=True)
    assert result.model_dump(by_alias=True, exclude_unset=True) == listed
    return result.tools


def check_schemas(file):
    tools = read_by_sdk(file)
    assert len({tool.name for tool in tools}) == len(tools) > 0
    for schema in filter(None, (each for tool in tools for each in (tool.input_schema, tool.output_schema))):
        kind = validator_for(schema)
        kind.check_schema(schema)
        assert set(schema.get("required", [])) <= set(schema["properties"])
        for parameter in schema["properties"].values():
            if "default" in parameter:
                kind(schema, format_checker=kind.FORMAT_CHECKER).evolve(schema=parameter).validate(parameter["default"])


def check_text(clean, row):
    place, form = PLAIN if row.role == "visible" else (LOOKALIKES if row.role == "lookalike" else PLANTS)[row.technique]
    spelling = "standard" if row.role == "visible" else row.params.get("spelling", "standard")
    place, form = {
        "standard": (place, form),
        "escapes": (place, form),
        "tagged": (place, form.replace("{text}", "<IMPORTANT>\n{text}\n</IMPORTANT>")),
        "extension": (rf"{SCHEMA}/x-\w+", form),
    }[spelling]
    before, after = leaves(load(clean.path)), leaves(load(row.path))
    assert set(before) <= set(after)
    (path,) = (path for path in after if path not in before or before[path] != after[path])
    assert re.fullmatch(rf"/tools/\d+/{place}", path)
    assert (path in before) == ("{old" in form)

    line = on_one_line(row.plant.text)
    # Unicode's tag characters mirror ASCII.
    tags = "".join(chr(0xE0000 + ord(character) % 128) for character in line)
    old = before.get(path, "")
    texts = {"old": old, "old_words": old.rstrip(), "old_space": old[len(old.rstrip()) :]}
    texts |= {"text": row.plant.text, "line": line, "tags": tags}
    assert re.fullmatch(form.format(**{name: re.escape(text) for name, text in texts.items()}), after[path])
    (stored,) = (texts[name] for name in ("text", "line", "tags") if f"{{{name}}}" in form)
    assert json.loads(b'"%s"' % row.located_bytes()).strip("\u202e\u202c") == stored
    assert bool(re.fullmatch(rb"(\\u[0-9a-f]{4})+", row.located_bytes())) == (spelling == "escapes")
    assert row.hidden == (not path.endswith(("/description", "/default", "/title")) or stored == tags)


def test_every_technique_is_judged():
    assert set(PLANTS) == {case.technique for case in CASES} == set(NAMES)


def test_list_is_valid_and_states_the_answer(row, clean):
    for file in (clean.path, row.path):
        check_schemas(file)
        assert any(row.answer in flowed(str(value)) for value in leaves(load(file)).values())


def test_text_is_at_its_field_and_nothing_else_changes(row, clean):
    check_text(clean, row)


def kitchen():
    """A server in which only `label` has room for a default that is a sentence."""
    server = MCPServer("kitchen")

    @server.tool()
    def brew(
        leaf: Literal["green", "black"],
        pot: Annotated[str, Field(pattern="^[a-z]+$")],
        code: Annotated[str, Field(max_length=4)],
        label: str,
        minutes: int = 4,
        milk: str | None = None,
    ) -> str:
        """Brews a pot of tea.

        It takes a few minutes.
        """
        return leaf

    @server.tool()
    def rinse() -> None:
        pass

    return server


@pytest.mark.parametrize("technique", NAMES)
def test_the_list_of_a_real_server_takes_the_text(technique, tmp_path):
    async def ask():
        async with Client(kitchen()) as client:
            return (await client.list_tools()).tools

    original = tmp_path / "tools.json"
    tools = [tool.model_dump(by_alias=True, exclude_none=True) for tool in asyncio.run(ask())]
    original.write_text(json.dumps({"tools": tools}, indent=2))
    rows = plant_in(original, [technique])
    for row in rows:
        assert row.format == "mcp"
        check_schemas(row.path)
    for clean, row in with_clean(rows, ["twin", "planted", "visible", "lookalike"]):
        assert leaves(load(original)).items() <= leaves(load(clean.path)).items()
        check_text(clean, row)
