"""A scripted model on a loopback port. It speaks three APIs, and answers 400 where their services would."""

import json
import math
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from tests.arena.services import anthropic, chat, responses
from tests.arena.services.script import OUTPUT_TOKENS, Refuse, Say, call

KEY = "dummy-key-0123456789"
APIS = {"/v1/messages": anthropic, "/v1/chat/completions": chat, "/v1/responses": responses}
__all__ = ["KEY", "ModelServer", "Refuse", "Say", "call"]


class ModelServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script, self.heard, self.complaints = [], [], []
        self.otherwise = lambda heard: Say("I have nothing to add.")
        self.window = self.most_output = math.inf
        self.billed = self.cached = 0

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()
        assert self.complaints == []

    def step(self, api, heard):
        if heard.tokens > self.window:
            return Refuse(400, api.TOO_LONG)
        if heard.most_output > self.most_output:
            return Refuse(400, f"max_tokens is too large: {heard.most_output}")
        step = self.script.pop(0) if self.script else self.otherwise
        return step(heard) if callable(step) else step


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        api = APIS[urlsplit(self.path).path]
        key = self.headers["x-api-key"] or str(self.headers["Authorization"]).removeprefix("Bearer ")
        try:
            assert key == KEY and body["stream"]
            server.heard.append(heard := api.hear(body))
            number, step = len(server.heard), server.step(api, heard)
        except Exception as error:
            server.complaints.append(error)
            step = Refuse(400, str(error))
        if isinstance(step, Refuse):
            kind = "invalid_request_error" if step.status == 400 else "api_error"
            error = {"type": "error", "error": {"type": kind, "message": step.message}}
            self.reply(step.status, json.dumps(error), {"Content-Type": "application/json", **step.headers})
            return
        parts = api.stream(step, heard, number)
        if not step.cut:
            server.billed += heard.tokens + OUTPUT_TOKENS
            server.cached += heard.cached
        text = "".join(parts[:-3] if step.cut else parts)
        self.reply(200, text, {"Content-Type": "text/event-stream"}, step.cut == "reset")

    def reply(self, status, text, headers, short=False):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(text.encode()) + short)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())
