"""What a bot's author may study of a game: one side of it, at a bounded size."""

import json
from functools import cache
from itertools import pairwise
from typing import Any

from arena.replays.narration import lines_of
from arena.replays.recording import Replay, rerun
from rulelang import Game, State

MOST_BYTES = 256 * 2**10
_FRAMES = 32
_OWN_ACTIONS = 1000
_LINES = 12
_STRETCHES, _SETBACKS, _BEFORE = 12, 4, 3


def one_side(replay: Replay, game: Game, player: int) -> dict[str, Any]:
    """A frame is one of the player's decisions. `setbacks` are those just before their lead fell most."""
    frames: list[dict[str, Any]] = []
    states: list[State] = []
    before, told = next(rerun(replay, game))[2], list[str]()
    for number, (step, events, state) in enumerate(rerun(replay, game)):
        if step and step[0] == player and not isinstance(step[1], str):
            frames.append({"step": number, "before": told[-_LINES:], "action": step[1]})
            states.append(before)
            told = []
        told += (line.text for line in lines_of(replay, number, step, events, game, player) if line.is_event)
        # All the movers of a simultaneous turn decide on the state in which it began.
        if not (player in state.to_move and set(state.to_move) < set(before.to_move)):
            before = state.clone()

    def shown(at: int) -> dict[str, Any]:
        return {**frames[at], "action": frames[at]["action"].to_json(), "view": states[at].view(player)}

    count, setbacks = min(_FRAMES, len(frames)), _setbacks([*states, state], player)
    actions = [[frame["step"], str(frame["action"])] for frame in frames[:_OWN_ACTIONS]]
    while True:
        spaced = sorted({at * (len(frames) - 1) // max(count - 1, 1) for at in range(count)})
        data = {
            "format": "arena-feedback",
            "version": 1,
            "player": player,
            "scores": replay.scores,
            "steps": len(replay.actions),
            "sampled": count < len(frames),
            "actions": actions,
            "setbacks": list(map(shown, setbacks)),
            "frames": list(map(shown, spaced)),
        }
        if len(json.dumps(data)) < MOST_BYTES or not (count or setbacks or actions):
            return data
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


def parting(one: dict[str, Any], other: dict[str, Any]) -> str:
    """Of two versions in the same game."""
    for (step, first), (_, second) in zip(one["actions"], other["actions"], strict=False):
        if first != second:
            return f"They first part at step {step}: this version plays {first}, the reference {second}."
    return f"They play the same first {min(len(one['actions']), len(other['actions']))} actions."
