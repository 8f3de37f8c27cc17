"""The replay file, and running it again."""

import json
import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from arena.errors import ArenaError, UsageError
from arena.files import digest, read_json, shaped
from arena.matches.forfeits import Forfeit
from arena.matches.runner import Match, Step, take_step
from arena.rules import Rules
from rulelang import Event, Game, IllegalAction, RuleError, State

FORMAT, VERSION = "arena-replay", 1


@dataclass(frozen=True)
class Replay:
    game: str
    spec: str
    spec_hash: str
    options: dict[str, Any]
    seed: int
    bots: list[str]
    scores: list[int | float] | None
    ranks: list[int] | None
    forfeits: list[Forfeit]
    position: str
    """A hash of the last state."""
    actions: list[list[Any]]
    """Each is the seat, the action's name and its fields in order; or the seat, None and a penalty."""

    def to_json(self) -> dict[str, Any]:
        forfeits = [{**vars(one), "reason": str(one.reason)} for one in self.forfeits]
        return {"format": FORMAT, "version": VERSION, **vars(self), "forfeits": forfeits}

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Replay":
        return shaped(Replay, data, "the replay")


def replay_text(data: dict[str, Any]) -> str:
    return json.dumps(data, separators=(",", ":")) + "\n"


def record(match: Match, rules: Rules, bots: Sequence[str]) -> Replay:
    game = rules.game
    return Replay(
        game.name,
        rules.spec,
        game.fingerprint,
        json.loads(rules.options),
        match.seed,
        list(bots),
        None if match.scores is None else list(match.scores),
        None if match.ranks is None else list(match.ranks),
        list(match.forfeits),
        _position(match.state),
        [
            [seat, None, move] if isinstance(move, str) else [seat, move.name, *move.fields.values()]
            for seat, move in match.steps
        ],
    )


def _position(state: State) -> str:
    saved = state.to_json()
    return digest(saved["fields"], saved["entities"], saved["generator"])[:32]


def read_replay(path: Path, spec: str | None = None) -> tuple[Replay, Game]:
    """A spec's path is tried as it was given, and then from the replay's folder."""
    replay = shaped(Replay, read_json(path, FORMAT, VERSION), path)
    problem = None
    places: list[str | Path] = [replay.spec, path.parent / replay.spec, path.parent / Path(replay.spec).name]
    for place in [spec] if spec else places:
        try:
            return replay, Rules.read(place, replay.options).game
        except UsageError as error:
            problem = problem or error
    raise ArenaError(f"the spec of {path} cannot be loaded: {problem}. Name it with --spec")


def rerun(replay: Replay, game: Game) -> Iterator[tuple[Step | None, list[Event], State]]:
    """The set-up and then each step, with its events and the state after it, which the next step changes.

    Raises `ArenaError` where the game departs from the record.
    """
    changed = "the spec has changed since this game was played, and " * (game.fingerprint != replay.spec_hash)
    if len(replay.bots) != game.players:
        raise ArenaError(f"{changed}the replay has {len(replay.bots)} players, not {game.players}")
    state, fields = game.new(replay.seed), game.action_fields
    yield None, state.setup_events, state
    for number, entry in enumerate(replay.actions, 1):
        try:
            seat, name, *values = entry
            if name is not None and len(values) != len(fields.get(name, values)):
                raise ValueError(f"{name} has {len(fields[name])} fields")
            given = {"action": name, **dict(zip(fields.get(name, ()), values, strict=False))}
            step = operator.index(seat), str(*values) if name is None else game.action(given)
            events = take_step(state, step)
        except (IllegalAction, RuleError, ValueError, TypeError) as error:
            raise ArenaError(f"{changed}step {number} of the replay cannot be played: {error}") from None
        yield step, events, state
    found = state.scores and list(state.scores), state.ranks and list(state.ranks)
    if found != (replay.scores, replay.ranks):
        raise ArenaError(
            f"{changed}the replay has the scores {replay.scores} and ranks {replay.ranks}, "
            f"but its actions lead to {found[0]} and {found[1]}"
        )
    if _position(state) != replay.position:
        raise ArenaError(f"{changed}the replay's actions lead to another last position than it records")
