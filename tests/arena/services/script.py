"""What a scripted model is to do, and what it heard."""

import json
from dataclasses import dataclass, field

OUTPUT_TOKENS = 20
"""Of every reply."""


@dataclass
class Say:
    text: str = ""
    calls: list = field(default_factory=list)
    """Each is a name, and its arguments as data or as raw text."""
    cut: str = ""
    """`closed` ends the stream early, and `reset` breaks the connection."""
    stop: str = ""
    """`truncated` or `refusal`, in place of the usual reason."""


@dataclass
class Refuse:
    status: int
    message: str = "not now"
    headers: dict = field(default_factory=dict)


class Rejected(Exception):
    """The request breaks a rule of the real service, which would answer 400."""


def require(holds, message):
    if not holds:
        raise Rejected(message)


def call(name, **arguments):
    return Say(calls=[(name, arguments)])


@dataclass
class Heard:
    body: dict
    system: str
    texts: list
    """Of the user and the tools, in order."""
    most_output: int
    effort: str | None

    @property
    def tokens(self):
        return len(json.dumps(self.body)) // 4

    @property
    def cached(self):
        return self.tokens // 2


def halves(arguments):
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return text[: len(text) // 2], text[len(text) // 2 :]


def text_of(content):
    return content if isinstance(content, str) else "".join(part["text"] for part in content)
