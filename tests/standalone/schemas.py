"""Validates random games against their schema. The tests and `benchmarks/schemas.py` share it."""

import json
import random
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

import rulelang

EVERY_TYPE = Path(__file__).with_name("every_type.rule")

Message = tuple[str, Any]
"""The name of a definition, and a value that should fit it."""


def schema_of(spec: str | Path | rulelang.Sources) -> Any:
    (text,) = rulelang.standalone_files(spec, "schema").values()
    return json.loads(text)


def validators(schema: Any) -> dict[str, Draft202012Validator]:
    """By the name of a definition."""
    return {
        name: Draft202012Validator({"$defs": schema["$defs"], "$ref": f"#/$defs/{name}"})
        for name in ("View", "Action", "Event")
    }


def messages(game: rulelang.Game, seed: int, view_step: int = 1) -> Iterator[Message]:
    """The actions and events of a random game, and its views after every so many decisions."""
    generator, state, seats = random.Random(seed), game.new(seed), range(game.players)
    events, step = state.setup_events, 0
    while True:
        for event in events:
            forms = [event, *(event.seen_by(seat) for seat in seats)]
            yield from (("Event", form.to_json()) for form in forms if form)
        if step % view_step == 0 or state.is_over:
            yield from (("View", state.view(seat)) for seat in seats)
        if state.is_over:
            return
        player = generator.choice([seat for seat in state.to_move if state.can_act(seat)])
        action = state.random_action(player, generator.getrandbits(64), policy="fields")
        yield "Action", action.to_json()
        events, step = state.apply(action, player), step + 1


def distinct(found: Iterable[Message]) -> Iterable[Message]:
    return {repr(message): message for message in found}.values()
