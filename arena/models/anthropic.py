"""The Messages API."""

import json
from collections import defaultdict
from typing import Any

import anthropic
import httpx2

from arena.models.messages import Failed, Message, Request, Usage, object_or_empty

_CACHED = {"cache_control": {"type": "ephemeral"}}
_INPUTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


class AnthropicService:
    def __init__(self, model: str, key: str, base_url: str | None) -> None:
        self.key, self._model = key, model
        self._client = anthropic.Anthropic(api_key=key, base_url=base_url, max_retries=0, timeout=600)

    def send(self, request: Request, most_output: int, usage: Usage) -> Message:
        tools = [
            {"name": name, "description": about, "input_schema": schema}
            for name, about, schema in request.tools
        ]
        body: dict[str, Any] = {"messages": _turns(request), **({"tools": tools} if tools else {})}
        try:
            stream = self._client.messages.create(
                model=self._model, max_tokens=most_output, system=request.system, stream=True, **body
            )
            with stream:
                return _read((event.to_dict() for event in stream), usage)
        except anthropic.APIStatusError as error:
            # An error in mid-stream comes under the status 200.
            raise Failed(
                error.message, error.status_code if error.status_code != 200 else None, error.response.headers
            ) from None
        except (anthropic.APIError, httpx2.HTTPError, ValueError, LookupError) as error:
            raise Failed(str(error)) from None


def _turns(request: Request) -> list[dict[str, Any]]:
    """Tools' results are the user's turn, and neighbouring turns of one role are joined."""
    turns: list[dict[str, Any]] = []
    for message in request.messages:
        role, text = "assistant" if message["role"] == "assistant" else "user", message["text"]
        calls = message.get("calls", [])
        blocks = [
            *message.get("thinking", []),
            *[{"type": "text", "text": text.strip() or "..."}] * bool(text.strip() or not calls),
        ]
        blocks += [
            {
                "type": "tool_use",
                "id": call["id"],
                "name": call["name"],
                "input": object_or_empty(call["arguments"]),
            }
            for call in calls
        ]
        if message["role"] == "tool":
            blocks = [
                {
                    "type": "tool_result",
                    "tool_use_id": message["id"],
                    "content": text,
                    "is_error": message["failed"],
                }
            ]
        if not turns or turns[-1]["role"] != role:
            turns.append({"role": role, "content": []})
        turns[-1]["content"] += blocks
    turns[-1]["content"][-1] = turns[-1]["content"][-1] | _CACHED
    return turns


def _read(events: Any, usage: Usage) -> Message:
    """The SDK's own helper would repair a tool's cut-off arguments, and so could run half a command."""
    blocks: dict[int, dict[str, Any]] = {}
    counts: dict[str, int] = defaultdict(int)
    for event in events:
        reported = event.get("message", event).get("usage") or {}
        counts.update((name, count) for name, count in reported.items() if isinstance(count, int))
        usage.input, usage.output = sum(counts[name] for name in _INPUTS), counts["output_tokens"]
        if event["type"] == "content_block_start":
            blocks[event["index"]] = event["content_block"]
        elif event["type"] == "content_block_delta":
            block, delta = blocks[event["index"]], event["delta"]
            for part in delta.keys() & {"text", "partial_json", "thinking", "signature"}:
                block[part] = block.get(part, "") + delta[part]
        elif event["type"] == "message_stop":
            return {
                "role": "assistant",
                "text": "".join(block["text"] for block in blocks.values() if block["type"] == "text"),
                "thinking": [block for block in blocks.values() if block["type"].endswith("thinking")],
                "calls": [
                    {
                        "id": block["id"],
                        "name": block["name"],
                        "arguments": block.get("partial_json") or json.dumps(block["input"]),
                    }
                    for block in blocks.values()
                    if block["type"] == "tool_use"
                ],
            }
    raise Failed("the stream ended early")
