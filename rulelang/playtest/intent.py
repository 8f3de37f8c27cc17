"""The signs that a disclosure is meant: what the spec declares, and what its play suggests."""

import re
from collections.abc import Iterable
from enum import Enum

from rulelang.ir.program import Program, Shape
from rulelang.playtest.twins import Channel

_DECLARATION = re.compile(r"\bReveals\b((?:`[^`]*`|[^.`])*)")


class Sign(Enum):
    """Why a disclosure that is not declared may still be meant. Each value ends a sentence about it."""

    ADDRESSED = "it goes to chosen players"
    ANSWER = "it answers what a player asked"
    OCCASIONAL = "play decides when it is told"
    CONSEQUENCE = "the secret only follows from what is told"
    FACE_UP = "it looks like something that lies face up on the table"
    KNOWN = "no game showed that the player could not know it"
    SIZE = "it tells only how much is there"
    UNCONFIRMED = "it was seen too seldom to judge"


class Declarations:
    def __init__(self, program: Program) -> None:
        self._shapes: dict[str | None, Shape] = {one.type.name.split()[-1]: one for one in program.events}
        self._shapes[None] = program.observation
        self._state = program.state

    def reveals(self, channel: Channel, secrets: Iterable[str]) -> bool:
        """Whether a docstring says "Reveals `name`" of one of the secrets, or of what holds it."""
        shape = self._shapes[channel.event]
        docs = [shape.doc if channel.event else ""]
        for fields in (shape.field_docs, {} if channel.event else self._state.field_docs):
            docs += [doc for name, doc in fields.items() if channel.field in (name, None)]
        declared = [
            f".{name}."
            for sentence in _DECLARATION.findall(".".join(docs))
            for name in re.findall(r"`([^`]+)`", sentence)
        ]
        return any(name in f".{secret}." for name in declared for secret in secrets)

    def is_addressed(self, channel: Channel) -> bool:
        shape = self._shapes[channel.event]
        return bool(shape.visible) or channel.field in shape.field_visible
