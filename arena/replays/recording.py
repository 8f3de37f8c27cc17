"""The replay file, and running it again."""

import json
import operator
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from arena import releases
from arena.errors import ArenaError, UsageError
from arena.matches.forfeits import Forfeit
from arena.matches.runner import Match, Step, take_step
from arena.storage.files import digest, read_json, shaped
from arena.storage.rules import Rules, options_text, same_rules
from rulelang import Draw, Event, Game, IllegalAction, Pick, RuleError, Sources, SpecError, State

FORMAT, VERSION = "arena-replay", 2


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
    start: dict[str, Any] | None = None
    """The saved state that play began in, unless that was the game's own set-up."""
    draws: list[int] | None = None
    """Each outcome's position among its options, if the draws did not come from the seed."""
    rules: dict[str, Any] | None = None
    """The spec and its libraries. Version 1 has none."""
    first_move: int = 1
    """The number of the first move of a chess game that began from a FEN. A state does not hold it."""

    @property
    def final_forfeit(self) -> Forfeit | None:
        """The forfeit whose penalty was the last step, if there is one."""
        player, name, *_ = self.actions[-1] if self.actions else (None, None)
        own = [forfeit for forfeit in self.forfeits if forfeit.player == player]
        return own[-1] if own and name is None else None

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
        match.start.to_json() if match.start else None,
        None if match.draws is None else list(match.draws),
        rules.sources.to_json(),
    )


def _position(state: State) -> str:
    saved = state.to_json()
    return digest(saved["fields"], saved["entities"], saved["generator"])[:32]


def read_replay(path: Path, spec: str | None = None) -> tuple[Replay, Game]:
    """The game has the rules that the replay was played under, unless `spec` names others."""
    replay = shaped(Replay, read_json(path, FORMAT, VERSION), path)
    try:
        if spec:
            rules = Rules.read(spec, replay.options)
        elif replay.rules:
            rules = Rules(replay.spec, Sources.from_json(replay.rules), options_text(replay.options))
        else:
            rules = _find_rules(replay, path.parent)
        return replay, rules.game
    except SpecError as error:
        if spec or not replay.rules:
            raise
        raise ArenaError(
            f"the rules that {path} holds are damaged; name its spec with --spec\n{error}"
        ) from None
    except (UsageError, ValueError) as error:
        raise ArenaError(f"the spec of {path} cannot be loaded: {error}. Name it with --spec") from None


def _find_rules(replay: Replay, folder: Path) -> Rules:
    """For version 1: a spec that shipped then, or its path as it was given, or from the replay's folder."""
    if old := releases.spec(replay.game):
        rules = Rules(replay.spec, old, "{}")
        if rules.game.fingerprint == replay.spec_hash:
            return replace(rules, options=options_text(replay.options))
    problems = []
    places: list[str | Path] = [replay.spec, folder / replay.spec, folder / Path(replay.spec).name]
    for place in places:
        try:
            rules = Rules.read(place, replay.options)
        except UsageError as error:
            problems.append(error)
        else:
            return replace(rules, sources=rules.of_version_1(replay.spec_hash) or rules.sources)
    raise problems[0]


def has_other_rules(replay: Replay, spec: str) -> bool:
    """Whether a spec is known to have other rules than the replay. Version 1 may have lost its text."""
    given = Rules.read(spec, replay.options)
    if given.game.fingerprint == replay.spec_hash:
        return False
    played = Sources.from_json(replay.rules) if replay.rules else given.of_version_1(replay.spec_hash)
    return bool(played and not same_rules(played, given.sources))


def rerun(replay: Replay, game: Game) -> Iterator[tuple[Step | None, list[Event], State]]:
    """The set-up and then each step, with its events and the state after it, which the next step changes.

    Raises `ArenaError` where the game departs from the record.
    """
    is_own_text = game.fingerprint == replay.spec_hash
    changed = "" if is_own_text else "the spec has changed since this game was played, and "
    if len(replay.bots) != game.players:
        raise ArenaError(f"{changed}the replay has {len(replay.bots)} players, not {game.players}")
    draws, fields = deque(replay.draws or ()), game.action_fields

    def recorded(draw: Draw) -> Pick:
        if not draws:
            raise ValueError("the rules make more draws than it records")
        return Pick(draws.popleft())

    chance = None if replay.draws is None else recorded
    try:
        state = game.from_json(replay.start) if replay.start else game.new(replay.seed, chance=chance)
    except (RuleError, ValueError) as error:
        raise ArenaError(f"{changed}the replay cannot be started: {error}") from None
    yield None, state.setup_events, state
    for number, entry in enumerate(replay.actions, 1):
        try:
            seat, name, *values = entry
            if name is not None and len(values) != len(fields.get(name, values)):
                raise ValueError(f"{name} has {len(fields[name])} fields")
            given = {"action": name, **dict(zip(fields.get(name, ()), values, strict=False))}
            step = operator.index(seat), str(*values) if name is None else game.action(given)
            events = take_step(state, step, chance)
        except (IllegalAction, RuleError, ValueError, TypeError) as error:
            raise ArenaError(f"{changed}step {number} of the replay cannot be played: {error}") from None
        yield step, events, state
    found = state.scores and list(state.scores), state.ranks and list(state.ranks)
    if found != (replay.scores, replay.ranks):
        raise ArenaError(
            f"{changed}the replay has the scores {replay.scores} and ranks {replay.ranks}, "
            f"but its actions lead to {found[0]} and {found[1]}"
        )
    if draws:
        raise ArenaError(f"{changed}the replay records more draws than the rules make")
    if _position(state) != replay.position:
        raise ArenaError(f"{changed}the replay's actions lead to another last position than it records")
