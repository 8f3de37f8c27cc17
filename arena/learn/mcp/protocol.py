"""The server's side of MCP, for a server that has only tools.

The official SDK takes over a second to import, and Codex drops an optional server that takes a second to
answer. So this speaks the protocol itself, and the tests hold it to the SDK's client.
"""

import json
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import version
from queue import SimpleQueue
from typing import IO, Any

from arena.models.messages import Tool

_HANDSHAKE_VERSIONS = ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25")
_STATELESS_VERSION = "2026-07-28"
_UNCACHED = {"cacheScope": "private", "ttlMs": 0}
_PARSE_ERROR, _INVALID_REQUEST, _NO_METHOD = -32700, -32600, -32601
_PROGRESS_SECONDS = 5


@dataclass
class ToolCall:
    id: int | str
    name: str
    arguments: str
    """As JSON."""
    is_cancelled: bool = False
    is_over: threading.Event = field(default_factory=threading.Event)


class Connection:
    """A thread answers all that takes no work, and reports progress. The caller answers the tools' calls."""

    def __init__(
        self, reading: IO[bytes], writing: IO[bytes], instructions: str, tools: Callable[[], Sequence[Tool]]
    ) -> None:
        self.activity = "starting"
        """What the reports of progress say."""
        self.is_ready = threading.Event()
        """Set once the client has all that it waits for at its start, or has left."""
        self._writing, self._instructions, self._tools = writing, instructions, tools
        self._lock, self._waiting = threading.Lock(), SimpleQueue[ToolCall | None]()
        self._calls: dict[int | str, ToolCall] = {}
        threading.Thread(target=self._listen, args=[reading], daemon=True).start()

    def calls(self) -> Iterator[ToolCall]:
        """Until the client leaves."""
        return (call for call in iter(self._waiting.get, None) if not call.is_cancelled)

    def reply(self, call: ToolCall, text: str, failed: bool) -> None:
        call.is_over.set()
        if not call.is_cancelled:
            self._result(call.id, {"content": [{"type": "text", "text": text}], "isError": failed})

    def _listen(self, reading: IO[bytes]) -> None:
        try:
            for line in filter(bytes.strip, reading):
                self._receive(line)
        finally:
            self._waiting.put(None)
            self.is_ready.set()

    def _receive(self, line: bytes) -> None:
        try:
            message = json.loads(line)
        except (ValueError, RecursionError):
            self._error(None, _PARSE_ERROR, "the line is not JSON")
            return
        match message:
            case {"method": "notifications/cancelled", "params": {"requestId": int() | str() as number}}:
                if call := self._calls.get(number):
                    call.is_cancelled = True
                    call.is_over.set()
            case {"method": str(method), "id": int() | str() as number}:
                params = message.get("params")
                self._answer(number, method, params if isinstance(params, dict) else {})
            case {"method": str()} | {"result": _} | {"error": _}:
                pass
            case _:
                self._error(None, _INVALID_REQUEST, "this is no request")

    def _answer(self, number: int | str, method: str, params: dict[str, Any]) -> None:
        about = {"capabilities": {"tools": {}}, "instructions": self._instructions}
        identity = {"name": "arena", "version": version("rulelang")}
        match method:
            case "initialize":
                wanted = params.get("protocolVersion")
                agreed = wanted if wanted in _HANDSHAKE_VERSIONS else _HANDSHAKE_VERSIONS[-1]
                self._result(number, {"protocolVersion": agreed, "serverInfo": identity, **about})
            case "server/discover":
                meta = {"_meta": {"io.modelcontextprotocol/serverInfo": identity}}
                self._result(
                    number, {"supportedVersions": [_STATELESS_VERSION], **about, **meta, **_UNCACHED}
                )
            case "ping":
                self._result(number, {})
            case "tools/list":
                keys = ("name", "description", "inputSchema")
                tools = [dict(zip(keys, tool, strict=True)) for tool in self._tools()]
                self._result(number, {"tools": tools, **_UNCACHED})
                self.is_ready.set()
            case "tools/call":
                self._enqueue(number, params)
            case _:
                self._error(number, _NO_METHOD, "this server has only tools")

    def _enqueue(self, number: int | str, params: dict[str, Any]) -> None:
        call = ToolCall(number, str(params.get("name")), json.dumps(params.get("arguments") or {}))
        self._calls[number] = call
        match params:
            case {"_meta": {"progressToken": int() | str() as token}}:
                self._progress(token, 0)
                threading.Thread(target=self._keep_reporting, args=[call, token], daemon=True).start()
        self._waiting.put(call)
        self.is_ready.set()

    def _keep_reporting(self, call: ToolCall, token: int | str) -> None:
        """Progress must always grow, and one game can take minutes, so it is counted in seconds."""
        start = time.monotonic()
        while not call.is_over.wait(_PROGRESS_SECONDS):
            self._progress(token, round(time.monotonic() - start, 1))

    def _progress(self, token: int | str, seconds: float) -> None:
        params = {"progressToken": token, "progress": seconds, "message": self.activity}
        self._send({"method": "notifications/progress", "params": params})

    def _result(self, number: int | str, result: dict[str, Any]) -> None:
        """Clients of the older versions ignore the keys that the stateless one requires."""
        self._send({"id": number, "result": {**result, "resultType": "complete"} if result else {}})

    def _error(self, number: int | str | None, code: int, text: str) -> None:
        self._send({"id": number, "error": {"code": code, "message": text}})

    def _send(self, message: dict[str, Any]) -> None:
        with self._lock, suppress(BrokenPipeError):
            self._writing.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
            self._writing.flush()
