"""The Chat Completions API, which many other services also speak."""

import json
from typing import Any

import httpx2
import openai

from arena.models.messages import Failed, Message, Request, Usage, estimated_tokens, object_or_empty


class OpenAIService:
    def __init__(self, model: str, key: str, base_url: str | None) -> None:
        self.key, self._model = key, model
        self._client = openai.OpenAI(api_key=key, base_url=base_url, max_retries=0, timeout=600)

    def send(self, request: Request, most_output: int, usage: Usage) -> Message:
        tools = [
            {"type": "function", "function": {"name": name, "description": about, "parameters": schema}}
            for name, about, schema in request.tools
        ]
        messages = [{"role": "system", "content": request.system}, *map(_wire, request.messages)]
        body: dict[str, Any] = {
            "messages": messages,
            "stream_options": {"include_usage": True},
            **({"tools": tools} if tools else {}),
        }
        try:
            stream = self._client.chat.completions.create(
                model=self._model, max_completion_tokens=most_output, stream=True, **body
            )
            # The true count comes last, and a broken stream may still be billed.
            usage.input = estimated_tokens(body)
            with stream:
                return _read((chunk.to_dict() for chunk in stream), usage)
        except openai.APIStatusError as error:
            raise Failed(error.message, error.status_code, error.response.headers) from None
        except (openai.APIError, httpx2.HTTPError, ValueError, LookupError) as error:
            raise Failed(str(error)) from None


def _wire(message: Message) -> dict[str, Any]:
    calls = [
        {
            "id": call["id"],
            "type": "function",
            "function": {"name": call["name"], "arguments": json.dumps(object_or_empty(call["arguments"]))},
        }
        for call in message.get("calls", [])
    ]
    extras = (
        {"tool_call_id": message["id"]}
        if message["role"] == "tool"
        else {"tool_calls": calls}
        if calls
        else {}
    )
    return {"role": message["role"], "content": message["text"], **extras}


def _read(chunks: Any, usage: Usage) -> Message:
    text, finished = "", False
    calls: dict[int, dict[str, str]] = {}
    for chunk in chunks:
        if reported := chunk.get("usage"):
            usage.input, usage.output = reported["prompt_tokens"], reported["completion_tokens"]
        for choice in chunk.get("choices") or ():
            delta, finished = choice.get("delta") or {}, finished or bool(choice.get("finish_reason"))
            text += delta.get("content") or ""
            for part in delta.get("tool_calls") or ():
                call = calls.setdefault(
                    part.get("index", 0),
                    {"id": part.get("id") or f"call-{len(calls)}", "name": "", "arguments": ""},
                )
                for key in ("name", "arguments"):
                    call[key] += (part.get("function") or {}).get(key) or ""
    if not finished:
        raise Failed("the stream ended early")
    return {"role": "assistant", "text": text, "calls": list(calls.values())}
