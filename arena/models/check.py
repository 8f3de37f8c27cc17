"""Tries a model's key, name and use of tools, in two small requests."""

import json

from arena.errors import ArenaError
from arena.models.messages import Message, Request
from arena.models.model import Model

_SYSTEM = "You are testing a connection."
_QUESTION = "Call the tool `echo` with the word `ready`. When it has answered, say that it did."
_SCHEMA = {"type": "object", "properties": {"word": {"type": "string"}}, "required": ["word"]}
_TOOLS = [("echo", "Gives back its word.", _SCHEMA)]
_PATIENCE_SECONDS = 10
"""A wrong address fails like a service that is down, and the user is waiting."""


def check_model(model: Model) -> None:
    """The second request shows that the service accepts its own thinking back."""
    model.patience = _PATIENCE_SECONDS
    messages: list[Message] = [{"role": "user", "text": _QUESTION}]
    reply = model.reply(Request(_SYSTEM, messages, _TOOLS))
    if not reply["calls"]:
        raise ArenaError(
            f"the key and the model work, but it called no tool and said {reply['text'][:200]!r}"
        )
    for call in reply["calls"]:
        try:
            json.loads(call["arguments"])["word"]
        except (ValueError, LookupError, TypeError):
            raise ArenaError(f"the model's call is malformed: {call['arguments'][:200]!r}") from None
    results = [{"role": "tool", "id": one["id"], "text": "ready", "failed": False} for one in reply["calls"]]
    model.reply(Request(_SYSTEM, [*messages, reply, *results], _TOOLS))
