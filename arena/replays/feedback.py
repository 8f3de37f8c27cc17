"""What a bot's author may study of a game: one side of it, at a bounded size."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from arena.replays.narration import lines_of
from arena.replays.recording import Replay, rerun
from arena.storage.files import read_json, shaped
from arena.storage.records import json_text
from rulelang import Action, Game, State

FORMAT, VERSION = "arena-feedback", 1
MOST_BYTES = 256 * 2**10
_FRAMES = 32
_OWN_ACTIONS = 1000
_LINES = 12
_STRETCHES, _SETBACKS, _BEFORE = 12, 4, 3


@dataclass(frozen=True)
class Frame:
    """One of the player's decisions."""

    step: int
    before: list[str]
    """The last events that they were told of."""
    action: dict[str, Any]
    view: dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Side:
    format: str = FORMAT
    version: int = VERSION
    player: int
    scores: list[int | float] | None
    steps: int
    sampled: bool
    """Whether `frames` leaves out any decision."""
    actions: list[tuple[int, str]]
    """Each with its step."""
    setbacks: list[Frame]
    """The decisions just before the player's lead fell most."""
    frames: list[Frame]


def read_side(path: Path) -> Side:
    return shaped(Side, read_json(path, FORMAT, VERSION), path)


def one_side(replay: Replay, game: Game, player: int) -> Side:
    decisions: list[tuple[int, list[str], Action]] = []
    states: list[State] = []
    before, told = next(rerun(replay, game))[2], list[str]()
    for number, (step, events, state) in enumerate(rerun(replay, game)):
        if step and step[0] == player and not isinstance(step[1], str):
            decisions.append((number, told[-_LINES:], step[1]))
            states.append(before)
            told = []
        told += (line.text for line in lines_of(replay, number, step, events, game, player) if line.is_event)
        # All the movers of a simultaneous turn decide on the state in which it began.
        if not (player in state.to_move and set(state.to_move) < set(before.to_move)):
            before = state.clone()

    def frame(at: int) -> Frame:
        number, lines, action = decisions[at]
        return Frame(number, lines, action.to_json(), states[at].view(player))

    count, setbacks = min(_FRAMES, len(decisions)), _setbacks([*states, state], player)
    actions = [(number, str(action)) for number, _, action in decisions[:_OWN_ACTIONS]]
    while True:
        spaced = sorted({at * (len(decisions) - 1) // max(count - 1, 1) for at in range(count)})
        side = Side(
            player=player,
            scores=replay.scores,
            steps=len(replay.actions),
            sampled=count < len(decisions),
            actions=actions,
            setbacks=list(map(frame, setbacks)),
            frames=list(map(frame, spaced)),
        )
        if len(json_text(side)) < MOST_BYTES or not (count or setbacks or actions):
            return side
        if count > 3 or not (setbacks or actions):
            count //= 2
        else:
            setbacks, actions = setbacks[: len(setbacks) // 2], actions[: len(actions) * 3 // 4]


def _setbacks(states: list[State], player: int) -> list[int]:
    """Drawing a view is slow, so it takes the worst few stretches and halves each down to one decision."""

    @cache
    def lead(at: int) -> float:
        scores = [score or 0 for score in states[at].game.picture(states[at].view(player), player)["scores"]]
        return float(scores.pop(player) - max(scores, default=0))

    last = len(states) - 1
    marks = sorted({at * last // _STRETCHES for at in range(_STRETCHES + 1)})
    found: list[int] = []
    for start, end in sorted(pairwise(marks), key=lambda pair: (lead(pair[1]) - lead(pair[0]), -pair[0]))[
        :_SETBACKS
    ]:
        while end - start > 1:
            middle = (start + end) // 2
            start, end = (
                (start, middle) if lead(middle) - lead(start) < lead(end) - lead(middle) else (middle, end)
            )
        found += range(start, max(start - _BEFORE, -1), -1)
    return list(dict.fromkeys(found))
