"""As much of Anthropic's, Google's and OpenAI's model APIs as their agent programs need for one streamed turn."""

import json
import uuid
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

Json = Any


@dataclass
class Conversation:
    """What a model is shown: the user's words, the tools by name, and what its calls have returned."""

    prompt: str
    tools: dict[str, Json]
    results: list[str]


@dataclass
class Call:
    tool: str
    arguments: Json = field(default_factory=dict)


Model = Callable[[Conversation], Call | str]


def text_of(content: Json) -> str:
    """Every string in a message's content, however it is nested."""
    if isinstance(content, dict):
        return text_of([value for key, value in content.items() if key not in ("type", "cache_control")])
    if isinstance(content, list):
        return "\n".join(filter(None, map(text_of, content)))
    return content if isinstance(content, str) else ""


def anthropic(request: Json, model: Model) -> Iterator[Json]:
    sent = [message["content"] for message in request["messages"] if message["role"] == "user"]
    blocks = [block for content in sent for block in (content if isinstance(content, list) else [{"text": content}])]
    turn = model(
        Conversation(
            text_of([block.get("text") for block in blocks]),
            {tool["name"]: tool.get("input_schema") for tool in request.get("tools", [])},
            [text_of(block.get("content")) for block in blocks if "tool_use_id" in block],
        )
    )
    usage, name = {"input_tokens": 1, "output_tokens": 1}, uuid.uuid4().hex
    if isinstance(turn, Call):
        start = {"type": "tool_use", "id": f"toolu_{name}", "name": turn.tool, "input": {}}
        change, reason = {"type": "input_json_delta", "partial_json": json.dumps(turn.arguments)}, "tool_use"
    else:
        start, change, reason = {"type": "text", "text": ""}, {"type": "text_delta", "text": turn}, "end_turn"
    message = {"id": f"msg_{name}", "type": "message", "role": "assistant", "model": request["model"], "content": []}
    yield {"type": "message_start", "message": message | {"usage": usage}}
    yield {"type": "content_block_start", "index": 0, "content_block": start}
    yield {"type": "content_block_delta", "index": 0, "delta": change}
    yield {"type": "content_block_stop", "index": 0}
    yield {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage}
    yield {"type": "message_stop"}


def google(request: Json, model: Model) -> Iterator[Json]:
    parts = [part for content in request["contents"] if content["role"] == "user" for part in content["parts"]]
    declared = [tool for group in request.get("tools", []) for tool in group.get("functionDeclarations", [])]
    turn = model(
        Conversation(
            text_of([part.get("text") for part in parts]),
            {tool["name"]: tool.get("parametersJsonSchema") for tool in declared},
            [text_of(part["functionResponse"]["response"]) for part in parts if "functionResponse" in part],
        )
    )
    part = {"functionCall": {"name": turn.tool, "args": turn.arguments}} if isinstance(turn, Call) else {"text": turn}
    yield {"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]}


def openai(request: Json, model: Model) -> Iterator[Json]:
    items = request["input"]
    offered = request.get("tools", []) + [tool for item in items for tool in item.get("tools", [])]
    tools = {}
    for tool in offered:
        space = {"namespace": tool["name"]} if tool["type"] == "namespace" else {}
        for each in tool.get("tools", [tool]):
            tools["__".join([*space.values(), each.get("name", each["type"])])] = each | space
    turn = model(
        Conversation(
            text_of([item["content"] for item in items if item.get("role") == "user" or "recipient" in item]),
            tools,
            [text_of(item.get("output")) for item in items if item.get("type", "").endswith("_output")],
        )
    )
    name = uuid.uuid4().hex
    if isinstance(turn, str):
        item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": turn}]}
    else:
        tool = tools[turn.tool]
        item = {"call_id": f"call_{name}"} | {key: tool[key] for key in ("name", "namespace") if key in tool}
        if tool["type"] == "tool_search":
            item |= {"type": "tool_search_call", "execution": "client", "arguments": turn.arguments}
        elif tool["type"] == "custom":
            item |= {"type": "custom_tool_call", "input": turn.arguments}
        else:
            item |= {"type": "function_call", "arguments": json.dumps(turn.arguments)}
    yield {"type": "response.created", "response": {"id": f"resp_{name}"}}
    yield {"type": "response.output_item.done", "item": item}
    yield {"type": "response.completed", "response": {"id": f"resp_{name}"}}


BY_PATH = {"/messages": anthropic, ":streamGenerateContent": google, "/responses": openai}
