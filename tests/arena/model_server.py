"""A scripted model on a loopback port. It speaks the streaming formats of both makers, and is as strict as
they are about a conversation's order."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "dummy-key-0123456789"


@dataclass
class Say:
    text: str = ""
    calls: list = field(default_factory=list)
    """Each is a name, and its arguments as data or as raw text."""
    cut: str = ""
    """`closed` ends the stream early, and `reset` breaks the connection."""


@dataclass
class Refuse:
    status: int
    message: str = "not now"
    headers: dict = field(default_factory=dict)


def call(name, **arguments):
    return Say(calls=[(name, arguments)])


@dataclass
class Heard:
    body: dict
    system: str
    texts: list
    """Of the user and the tools, in order."""

    @property
    def tokens(self):
        return len(json.dumps(self.body)) // 4


class ModelServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script, self.heard, self.complaints = [], [], []
        self.otherwise = lambda heard: Say("I have nothing to add.")
        self.billed = 0

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()
        assert self.complaints == []


def hear_anthropic(body):
    turns, texts, waiting = body["messages"], [], []
    assert [turn["role"] for turn in turns] == (["user", "assistant"] * len(turns))[: len(turns)] and len(
        turns
    ) % 2
    for turn in turns:
        blocks = turn["content"]
        assert [block.get("tool_use_id") for block in blocks[: len(waiting)]] == waiting
        assert sum(block["type"] == "tool_result" for block in blocks) == len(waiting)
        assert all(
            block.get("text", "a").strip() and isinstance(block.get("input", {}), dict) for block in blocks
        )
        assert all(block["signature"] == "sealed" for block in blocks if block["type"] == "thinking")
        waiting = [block["id"] for block in blocks if block["type"] == "tool_use"]
        texts += [block.get("text") or block["content"] for block in blocks if turn["role"] == "user"]
    return Heard(body, body["system"], texts)


def hear_openai(body):
    (system, *messages), waiting = body["messages"], []
    for message in messages:
        assert message["tool_call_id"] == waiting.pop(0) if message["role"] == "tool" else not waiting
        waiting += [
            one["id"]
            for one in message.get("tool_calls", [])
            if json.loads(one["function"]["arguments"]) != 0
        ]
    assert not waiting and system["role"] == "system" and body["stream_options"] == {"include_usage": True}
    return Heard(body, system["content"], [one["content"] for one in messages if one["role"] != "assistant"])


def halves(arguments):
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return text[: len(text) // 2], text[len(text) // 2 :]


def anthropic_stream(say, tokens, number):
    usage = {"input_tokens": 3, "cache_read_input_tokens": tokens - 3, "output_tokens": 1}
    blocks = [
        (
            {"type": "thinking", "thinking": "", "signature": ""},
            [{"type": "signature_delta", "signature": "sealed"}],
        )
    ]
    blocks += [
        ({"type": "text", "text": ""}, [{"type": "text_delta", "text": part} for part in halves(say.text)])
    ]
    for at, (name, arguments) in enumerate(say.calls):
        deltas = [{"type": "input_json_delta", "partial_json": part} for part in halves(arguments)]
        blocks.append(({"type": "tool_use", "id": f"toolu_{number}_{at}", "name": name, "input": {}}, deltas))
    message = {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": "m",
        "content": [],
        "usage": usage,
    }
    events = [{"type": "message_start", "message": message}, {"type": "ping"}]
    for index, (block, deltas) in enumerate(blocks):
        events.append({"type": "content_block_start", "index": index, "content_block": block})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    stop = {"stop_reason": "tool_use" if say.calls else "end_turn", "stop_sequence": None}
    events += [
        {"type": "message_delta", "delta": stop, "usage": {"output_tokens": 20}},
        {"type": "message_stop"},
    ]
    return [f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events]


def openai_stream(say, tokens, number):
    deltas = [{"role": "assistant", "content": part} for part in halves(say.text)]
    for at, (name, arguments) in enumerate(say.calls):
        first, second = halves(arguments)
        opening = {
            "index": at,
            "id": f"call_{number}_{at}",
            "type": "function",
            "function": {"name": name, "arguments": first},
        }
        deltas += [
            {"tool_calls": [opening]},
            {"tool_calls": [{"index": at, "function": {"arguments": second}}]},
        ]
    chunks = [{"choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas]
    chunks.append(
        {"choices": [{"index": 0, "delta": {}, "finish_reason": "tool_calls" if say.calls else "stop"}]}
    )
    chunks.append(
        {
            "choices": [],
            "usage": {"prompt_tokens": tokens, "completion_tokens": 20, "total_tokens": tokens + 20},
        }
    )
    head = {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 1, "model": "m"}
    return [*(f"data: {json.dumps(head | chunk)}\n\n" for chunk in chunks), "data: [DONE]\n\n"]


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        hear, stream = {
            "/v1/messages": (hear_anthropic, anthropic_stream),
            "/v1/chat/completions": (hear_openai, openai_stream),
        }[self.path]
        key = self.headers["x-api-key"] or str(self.headers["Authorization"]).removeprefix("Bearer ")
        try:
            assert key == KEY and body["stream"]
            server.heard.append(heard := hear(body))
            step = server.script.pop(0) if server.script else server.otherwise
            step = step(heard) if callable(step) else step
        except Exception as error:
            server.complaints.append(error)
            step = Refuse(400, "the request is malformed")
        if isinstance(step, Refuse):
            error = {"type": "error", "error": {"type": "api_error", "message": step.message}}
            self.reply(step.status, json.dumps(error), {"Content-Type": "application/json", **step.headers})
            return
        parts = stream(step, heard.tokens, len(server.heard))
        server.billed += (heard.tokens + 20) * (not step.cut)
        self.reply(
            200,
            "".join(parts[:-3] if step.cut else parts),
            {"Content-Type": "text/event-stream"},
            step.cut == "reset",
        )

    def reply(self, status, text, headers, short=False):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(text.encode()) + short)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())
