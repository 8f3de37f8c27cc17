"""Sends a request through pydantic-ai, which knows each service's format and rules."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from pydantic_ai import exceptions, messages
from pydantic_ai.direct import model_request_stream
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.tools import ToolDefinition

from arena.models.makers import connect
from arena.models.messages import Charge, Ending, Failed, Message, Request
from arena.models.options import ModelOptions

_STORED = messages.ModelMessagesTypeAdapter


@dataclass(frozen=True)
class LibraryService:
    maker: str
    name: str
    key: str = field(repr=False)
    options: ModelOptions

    def send(self, request: Request, most_output: int, charge: Charge) -> tuple[Message, Ending]:
        try:
            response = asyncio.run(self._stream(request, most_output, charge))
        except exceptions.ModelAPIError as error:
            raise Failed(error.message, _is_transient(error), _retry_after(error)) from None
        except exceptions.UnexpectedModelBehavior as error:
            raise Failed(error.message, True) from None
        except exceptions.UserError as error:
            raise Failed(str(error), False) from None
        if response.state != "complete" or response.finish_reason == "error":
            raise Failed("the stream ended early", True)
        return _message(response), _ending(response)

    async def _stream(self, request: Request, most_output: int, charge: Charge) -> messages.ModelResponse:
        """A client belongs to one event loop, so each request has its own."""
        model, settings, client = connect(self.maker, self.name, self.key, self.options)
        tools = [
            ToolDefinition(name=name, description=about, parameters_json_schema=schema, strict=False)
            for name, about, schema in request.tools
        ]
        async with (
            client,
            model_request_stream(
                model,
                list(_history(request)),
                model_settings=settings | {"max_tokens": most_output},
                model_request_parameters=ModelRequestParameters(function_tools=tools),
            ) as stream,
        ):
            try:
                async for _ in stream:
                    pass
            finally:
                # The true count may come last, and a broken stream is still billed.
                usage = stream.get().usage
                charge.input, charge.output = usage.input_tokens or request.tokens, usage.output_tokens
                charge.cache_read, charge.cache_written = usage.cache_read_tokens, usage.cache_write_tokens
        return stream.get()


def _is_transient(error: exceptions.ModelAPIError) -> bool:
    if isinstance(error, (exceptions.ModelRequestRejectedError, exceptions.ModelQuotaExceededError)):
        return False
    status = error.status_code if isinstance(error, exceptions.ModelHTTPError) else None
    return status is None or error.in_stream or status in (408, 409, 429) or status >= 500


def _retry_after(error: exceptions.ModelAPIError) -> float | None:
    """The library reads only whole seconds, and some services give fractions."""
    with suppress(KeyError, ValueError):
        return float((getattr(error, "headers", None) or {})["retry-after"])
    return error.retry_after


def _ending(response: messages.ModelResponse) -> Ending:
    details = response.provider_details or {}
    if response.finish_reason == "content_filter" or details.get("refusal"):
        return "declined"
    if details.get("finish_reason") == "model_context_window_exceeded":
        return "window full"
    return "truncated" if response.finish_reason == "length" else "complete"


def _message(response: messages.ModelResponse) -> Message:
    calls = [
        {
            "id": call.tool_call_id,
            "name": call.tool_name,
            "arguments": call.args if isinstance(call.args, str) else call.args_as_json_str(),
        }
        for call in response.tool_calls
    ]
    return {
        "role": "assistant",
        "text": response.text or (response.provider_details or {}).get("refusal") or "",
        "calls": calls,
        "response": _STORED.dump_python([response], mode="json", exclude_none=True)[0],
    }


def _history(request: Request) -> Iterator[messages.ModelMessage]:
    """What comes between two replies is one request."""
    opening: list[messages.ModelRequestPart] = [messages.SystemPromptPart(request.system)]
    names = {call["id"]: call["name"] for one in request.messages for call in one.get("calls", ())}
    for is_reply, group in groupby(request.messages, lambda message: message["role"] == "assistant"):
        if is_reply:
            yield from map(_response, group)
        else:
            yield messages.ModelRequest([*opening, *(_part(message, names) for message in group)])
            opening = []


def _response(message: Message) -> messages.ModelMessage:
    if "response" in message:
        return _STORED.validate_python([message["response"]])[0]
    return messages.ModelResponse([messages.TextPart(_writable(message["text"]))])


def _part(message: Message, names: dict[str, str]) -> messages.ModelRequestPart:
    text = _writable(message["text"])
    if message["role"] == "user":
        return messages.UserPromptPart(text)
    outcome: Literal["failed", "success"] = "failed" if message["failed"] else "success"
    return messages.ToolReturnPart(names[message["id"]], text, message["id"], outcome=outcome)


def _writable(text: str) -> str:
    """A service refuses blank text, and UTF-8 has no lone surrogates."""
    return text.encode(errors="replace").decode() if text.strip() else "..."
