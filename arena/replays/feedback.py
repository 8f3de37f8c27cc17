"""What a bot's author may study of a game: one side of it, at a bounded size."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from arena.replays.decisions import moments
from arena.replays.leads import Leads
from arena.replays.recording import Replay
from arena.storage.files import read_json, shaped
from arena.storage.records import json_text
from rulelang import Action, Game

FORMAT, VERSION = "arena-feedback", 1
MOST_BYTES = 256 * 2**10
_FRAMES = 32
_OWN_ACTIONS = 1000
_LINES = 12
_SETBACKS, _BEFORE = 4, 3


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
    *decisions, end = [one for one in moments(replay, game, player) if not isinstance(one.action, str)]

    def frame(at: int) -> Frame:
        moment = decisions[at]
        assert isinstance(moment.action, Action)
        told = [event.text for event in moment.events[-_LINES:]]
        return Frame(moment.step, told, moment.action.to_json(), moment.state.view(player))

    falls = Leads([one.state for one in (*decisions, end)], player).sharpest(_SETBACKS, -1)
    setbacks = list(dict.fromkeys(at for fall in falls for at in range(fall, max(fall - _BEFORE, -1), -1)))
    count = min(_FRAMES, len(decisions))
    actions = [(one.step, str(one.action)) for one in decisions[:_OWN_ACTIONS]]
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
