"""Replays a trace, recorded from a game's own engine, on that game's spec.

A trace is JSON lines: a header with `initial`, one line for each decision, and a last line with `result`.
Step 0 is the header, so step n is line n + 1 of the file.

To add a game, write `adapters/NAME.py` with one subclass of `Adapter`:

    class Nim(Adapter):
        def start(self, game, initial):
            return edited(game.new(0), left=initial["heap"])

        def action(self, recorded):
            return {"action": "Take", "count": recorded["n"]}

        def state(self, position):
            return {"heap": position["left"], "to_move": position["mover"]}

        def result(self, state):
            return {"winner": state.ranks.index(1)}

An adapter translates names and layout, and holds no rule. It is made anew for each replay. After `start` it
is never given a recorded state or result, so it cannot re-sync. Every recorded key, at any depth, must come
back from `state`, `report` or `result`, unless it is named in `inputs` or `remarks`. Keys that a line does
not record are not compared, and a value may be a function, which is called only where it is recorded.
"""

import gzip
import importlib
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from rulelang.errors import IllegalAction, RuleError
from rulelang.runtime.actions import Event
from rulelang.runtime.chance import Chance
from rulelang.runtime.game import Game, State
from tests.conformance.errata import ERRATA, Erratum, corrected

Json = dict[str, Any]

_HERE = Path(__file__).resolve().parent
TRACES = Path(os.environ.get("RULELANG_TRACES") or _HERE.parents[2] / "shared" / "traces")
GAMES = sorted(path.stem for path in (_HERE / "adapters").glob("[!_]*.py"))
_DECISION_KEYS = {"player", "action", "actions", "legal", "chance", "forfeit"}


class Adapter:
    inputs: ClassVar[set[str]] = set()
    """Keys of `initial` that only `start` reads, and which `state` need not give back."""
    remarks: ClassVar[set[str]] = set()
    """Keys of a decision's line that the trace gives for information, such as the engine's own messages."""
    tolerances: ClassVar[dict[str, float]] = {}
    """For keys whose numbers were rounded in the trace, how far off they may be. All else is exact."""
    python_in_ci: ClassVar[set[str]] = set()
    """The traces, such as "02", that the Python referee replays in CI. With none, it takes the shortest."""

    def start(self, game: Game, initial: Json) -> State:
        """The first position: `game.new(chance=...)` where the draws are known, or else see `edited`."""
        raise NotImplementedError

    def action(self, recorded: Json) -> Json:
        """The action's JSON. Pass nonsense on as it is: refusing it is the referee's job."""
        raise NotImplementedError

    def moves(self, line: Json) -> list[tuple[int, Json]]:
        """Each seat and action of a line, in the order of play."""
        if "actions" in line:
            return [(seat, self.action(recorded)) for seat, recorded in enumerate(line["actions"])]
        return [(line["player"], self.action(line["action"]))]

    def chance(self, line: Json) -> Chance:
        """The draws of the line's last move. A list must be used up exactly; a function may check each."""
        return list(line.get("chance", ()))

    def unused_draws(self) -> int:
        """How many recorded draws the function from `chance` has left over."""
        return 0

    def penalized(self, line: Json) -> bool:
        """Whether an illegal line was really played, so that `on illegal` runs. If not, it was a probe."""
        return bool(line.get("forfeit"))

    def state(self, position: Json) -> Json:
        """A position (see `position_of`) in the trace's layout."""
        raise NotImplementedError

    def report(self, events: list[Event], state: State) -> Json:
        """A line's other recorded keys, from its events and the state after it."""
        return {}

    def result(self, state: State) -> Json:
        """The result of a game that is over. The harness itself checks an excerpt's `truncated`."""
        raise NotImplementedError


class Mismatch(AssertionError):
    def __init__(self, step: int, field: str, detail: str) -> None:
        super().__init__(f"step {step}, {field}: {detail}")
        self.step = step
        self.field = field


@dataclass
class Checked:
    legal: int = 0
    illegal: int = 0
    states: int = 0


def position_of(state: State) -> Json:
    """The state's fields; the list of each entity type as `Unit`, and `Unit.next_id`; and `$state` itself."""
    saved = state.to_json()
    position: Json = saved["fields"]
    for name, table in saved["entities"].items():
        position[name], position[f"{name}.next_id"] = table["all"], table["next_id"]
    position["$state"] = state
    return position


def xy(cell: Json | None) -> list[int] | None:
    return [cell["x"], cell["y"]] if cell else None


def cell_at(pair: list[int] | None) -> Json | None:
    return {"x": pair[0], "y": pair[1]} if pair else None


def edited(state: State, /, **changes: Any) -> State:
    """A copy with some values replaced. The keys are those of `position_of`."""
    saved = state.to_json()
    for key, value in changes.items():
        name, _, part = key.partition(".")
        if name in saved["entities"]:
            saved["entities"][name][part or "all"] = value
        else:
            saved["fields"][key] = value
    return state.game.from_json(saved)


def adapter_of(name: str) -> type[Adapter]:
    module = importlib.import_module(f"{__package__}.adapters.{name}")
    (found,) = (
        value
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Adapter) and value.__module__ == module.__name__
    )
    return found


def traces_of(name: str) -> list[Path]:
    return sorted(path for path in (TRACES / name).glob("[!.]*") if path.is_file())


def read(path: Path) -> Iterator[Json]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        yield from (json.loads(line) for line in file if line.strip())


def replay(game: Game, lines: Iterable[Json], errata: list[Erratum] = ERRATA) -> Checked:
    """Raises `Mismatch` at the first thing on which the referee and the trace differ."""
    adapter, checked, rest = adapter_of(game.name)(), Checked(), iter(lines)
    header = next(rest)
    initial = header["initial"]
    state = adapter.start(game, initial)
    recorded = {key: value for key, value in initial.items() if key not in adapter.inputs}
    _compare(adapter, 0, {"initial": recorded}, {"initial": adapter.state(position_of(state))})
    step = 0
    for step, line in enumerate(rest, 1):
        if "result" in line:
            _check_result(adapter, step, line, state)
            if next(rest, None) is not None:
                raise Mismatch(step, "result", "the trace goes on after it")
            return checked
        line = corrected(header, step, line, errata)
        events = _play(adapter, step, {key: line[key] for key in line.keys() & _DECISION_KEYS}, state)
        recorded = {
            key: line[key] for key in line if key not in _DECISION_KEYS and key not in adapter.remarks
        }
        found = adapter.report(events, state)
        if "state" in line:
            found["state"] = adapter.state(position_of(state))
            checked.states += 1
        _compare(adapter, step, recorded, found)
        checked.legal += line["legal"] * len(line.get("actions", [None]))
        checked.illegal += not line["legal"]
    raise Mismatch(step + 1, "result", "the trace has none")


def _play(adapter: Adapter, step: int, line: Json, state: State) -> list[Event]:
    try:
        return (_accept if line["legal"] else _refuse)(adapter, step, line, state)
    except IllegalAction as error:
        raise Mismatch(step, "legal", f"recorded as legal, but {error}") from error
    except RuleError as error:
        raise Mismatch(step, "action", f"the rules fault: {error}") from error
    except ValueError as error:
        raise Mismatch(step, "chance", str(error)) from error


def _accept(adapter: Adapter, step: int, line: Json, state: State) -> list[Event]:
    *first, (seat, action) = adapter.moves(line)
    events = [event for earlier in first for event in state.apply(earlier[1], earlier[0], chance=[])]
    events += state.apply(action, seat, chance=adapter.chance(line))
    if left := adapter.unused_draws():
        raise Mismatch(step, "chance", f"{left} recorded outcomes were not drawn")
    return events


def _refuse(adapter: Adapter, step: int, line: Json, state: State) -> list[Event]:
    moves = adapter.moves(line)
    for seat, action in moves:
        # Only the state itself can show that a refusal changes nothing.
        try:
            (state if len(moves) == 1 else state.clone()).apply(action, seat)
        except IllegalAction:
            return state.penalize(seat, chance=adapter.chance(line)) if adapter.penalized(line) else []
    raise Mismatch(step, "legal", f"recorded as illegal, but the referee accepts {moves}")


def _check_result(adapter: Adapter, step: int, line: Json, state: State) -> None:
    if state.is_over == bool(line["result"].get("truncated")):
        raise Mismatch(
            step, "result.truncated", f"the referee's game is {'' if state.is_over else 'not '}over"
        )
    if state.is_over:
        found = {"truncated": False, **adapter.result(state)}
    else:
        found = {"truncated": True, "rounds": step - 1}
    _compare(adapter, step, line, {"result": found})


def _compare(adapter: Adapter, step: int, recorded: Json, found: Json) -> None:
    if difference := _difference(recorded, found, adapter.tolerances, 0):
        path, detail = difference
        raise Mismatch(step, path.removeprefix("."), detail)


def _difference(
    recorded: Any, found: Any, tolerances: Mapping[str, float], tolerance: float
) -> tuple[str, str] | None:
    """The path to the first recorded value that was not found, and what is wrong there."""
    if callable(found):
        found = found()
    if recorded == found:
        return None
    if isinstance(recorded, dict) and isinstance(found, Mapping):
        for key, value in recorded.items():
            if key not in found:
                return f".{key}", f"recorded {_brief(value)}, but the referee has no such value"
            if inner := _difference(value, found[key], tolerances, tolerances.get(key, tolerance)):
                return f".{key}{inner[0]}", inner[1]
        return None
    if isinstance(recorded, list) and isinstance(found, list | tuple) and len(recorded) == len(found):
        for at, pair in enumerate(zip(recorded, found, strict=True)):
            if inner := _difference(*pair, tolerances, tolerance):
                return f"[{at}]{inner[0]}", inner[1]
        return None
    numbers = isinstance(recorded, int | float) and isinstance(found, int | float)
    if numbers and abs(recorded - found) <= tolerance:
        return None
    return "", f"recorded {_brief(recorded)}, but the referee has {_brief(found)}"


def _brief(value: Any) -> str:
    text = json.dumps(value, default=repr)
    return text if len(text) <= 600 else text[:600] + "..."
