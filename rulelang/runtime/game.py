"""A loaded game."""

import json
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from rulelang.runtime import picture, saved
from rulelang.runtime.actions import Action, ActionTable, Event, read_events
from rulelang.runtime.chance import Chance, Decider
from rulelang.runtime.codec import Codec, Invalid
from rulelang.runtime.engine import Engine
from rulelang.runtime.state import State, seed_word


class Game:
    """The rules of one game with one set of options, on one back end. `rulelang.load` makes it."""

    def __init__(self, engine: Engine, backend: str) -> None:
        interface = engine.interface
        self._engine = engine
        self._codec = Codec(interface)
        self._actions = ActionTable(self._codec)
        self._legal, self._step = engine.calls(self._actions)
        self._origin: tuple[Any, ...] = ()
        """A function and its arguments, which load the game again after pickling."""
        self._referee: Path | str = ""
        """The native library, or the Python referee's code."""
        self.backend = backend
        self.name = interface.name
        self.doc = interface.doc
        self.players = interface.players
        self.fingerprint = interface.fingerprint
        """Changes when the spec's text does, or that of a library it uses."""

    @property
    def options(self) -> dict[str, Any]:
        return dict(self._engine.interface.options)

    @cached_property
    def constants(self) -> dict[str, Any]:
        """The spec's own constants and options, as JSON."""
        return dict(json.loads(self._engine.interface.constants))

    @property
    def action_fields(self) -> dict[str, tuple[str, ...]]:
        """Each action's fields, in order."""
        return {info.name: info.type.fields for info in self._engine.interface.actions}

    @property
    def has_secrets(self) -> bool:
        """Whether a view may leave out a part of the state."""
        interface = self._engine.interface
        types = [interface.state, *(entity.type for entity in interface.entities)]
        return any(map(interface.has_secrets, types)) or any(entity.secret for entity in interface.entities)

    @property
    def has_chance(self) -> bool:
        return bool(self._engine.interface.draws)

    @property
    def can_sample(self) -> bool:
        return not self.has_secrets or "sample" in self._engine.interface.hooks

    def __repr__(self) -> str:
        return f"<Game {self.name} ({self.backend})>"

    def __reduce__(self) -> tuple[Any, ...]:
        return self._origin

    def __deepcopy__(self, memo: object) -> "Game":
        return self

    def new(self, seed: int | None = None, *, chance: Chance | None = None) -> State:
        """Runs `setup`. With no seed, each game gets a random one."""
        decider = None if chance is None else Decider(self._codec, chance)
        handle, movers, events = self._engine.new(seed_word(seed), decider)
        if decider:
            decider.finish()
        return State(self, handle, movers, setup_events=events)

    def from_json(self, data: Mapping[str, Any] | str | bytes) -> State:
        """Restores what `State.to_json` gave, or its text. Anything else raises `ValueError`."""
        try:
            words, forfeit = saved.state_from_json(
                self._codec, json.loads(data) if isinstance(data, str | bytes) else data
            )
        except RecursionError:
            raise Invalid("this is not a saved state") from None
        handle, movers, _ = self._engine.load(words)
        return State(self, handle, movers, forfeit)

    def sample(self, view: Mapping[str, Any], player: int, seed: int | None = None) -> State:
        """A state that could lie behind a player's view, for look-ahead."""
        return self.sampler(view, player)(seed)

    def sampler(self, view: Mapping[str, Any], player: int) -> Callable[[int | None], State]:
        """`sample` as a function of the seed, which reads the view only once."""
        if not self.can_sample:
            raise ValueError(
                f"{self.name} hides a part of its state and has no `sample` block, so look-ahead is refused"
            )
        engine, seat = self._engine, self._seat(player)
        _, *rest = saved.view_from_json(self._codec, view)

        def sample(seed: int | None) -> State:
            words = [seed_word(seed), *rest]
            hooked = "sample" in engine.interface.hooks
            handle, movers, _ = engine.from_view("sample", seat, words) if hooked else engine.load(words)
            return State(self, handle, movers)

        return sample

    def display(self, view: Mapping[str, Any], player: int) -> list[Event]:
        """What the spec's `display` block emits for a view; nothing, if it has none."""
        if "display" not in self._engine.interface.hooks:
            return []
        words = saved.view_from_json(self._codec, view)
        return read_events(self._codec, self._engine.from_view("display", self._seat(player), words)[2])

    def picture(self, view: Mapping[str, Any], player: int) -> dict[str, Any]:
        """The boards, tables and scores that show a view. With no `display` block, they are guessed."""
        if "display" in self._engine.interface.hooks:
            return picture.from_events(self.display(view, player), self.players)
        return picture.from_view(view, self._engine.interface)

    def action(self, given: str | Action | Mapping[str, Any], /, **fields: Any) -> Action:
        """Builds an action from its JSON, or its name and fields, whether or not it is legal."""
        return self._actions.parse({**fields, "action": given} if isinstance(given, str) else given)

    def event(self, data: Mapping[str, Any]) -> Event:
        """Restores an event from its JSON."""
        fields = {key: value for key, value in data.items() if key != "event"}
        for info in self._engine.interface.events:
            if info.name == data.get("event") and fields.keys() <= set(info.type.fields):
                return Event(info, fields)
        raise ValueError(f"this is no event of {self.name}")

    def coverage(self) -> dict[int, bool]:
        """Whether each statement's line has run. Empty, unless the game was loaded with `coverage=True`."""
        reached = self._engine.reached()
        return {line: line in reached for line in self._engine.interface.marked_lines}

    def _seat(self, player: int) -> int:
        if isinstance(player, bool) or player not in range(self.players):
            raise ValueError(f"there is no player {player!r}; the seats are 0..{self.players - 1}")
        return int(player)
