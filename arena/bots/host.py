"""The process of a Python bot: `python -m arena.bots.host BUNDLE`, in the bot's folder.

It speaks the protocol, and calls the bot's `act`.
"""

import json
import numbers
import os
import random
import sys
import time
import traceback
from collections import deque
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

import rulelang
from arena.bots.decision import Decision
from arena.bots.own_modules import import_first_from
from arena.bots.seeding import seed_everything

_REMEMBERED = 8


class _Runner:
    def __init__(self, game: rulelang.Game) -> None:
        self.game = game
        # The bot's own `print` and `input` must not touch the protocol.
        self._lines, self._replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._known: dict[str, rulelang.Action] = {}
        self._listed: tuple[list[Any], list[rulelang.Action]] = [], []
        self._told: dict[str, Any] = {}
        self._used = deque[set[str]]([set(), set()], _REMEMBERED)
        """The parts that the bot read in each of its latest decisions."""

    def send(self, text: str) -> None:
        self._replies.write(f"{text}\n".encode())
        self._replies.flush()

    def receive(self) -> Any:
        return json.loads(self._lines.readline().decode() or os._exit(0))

    def next_decision(self, player: int, generator: random.Random) -> Decision:
        line, arrived = self._lines.readline(), time.monotonic()
        self._told = json.loads(line or os._exit(0))
        self._used.append(set())
        events, left = list(map(self.game.event, self._told["events"])), self._told["time_left"]
        return Decision(self, player, events, generator, None if left is None else arrived + left)

    def wants(self) -> list[str]:
        """What the bot is likely to read comes unasked, which saves a round trip.

        A view costs less than that trip, and a list of actions can cost far more.
        """
        view = any("view" in used for used in self._used)
        legal = "legal" in self._used[-1] and "legal" in self._used[-2]
        return [part for part, wanted in (("view", view), ("events", True), ("legal", legal)) if wanted]

    def _part(self, name: str) -> Any:
        self._used[-1].add(name)
        if name not in self._told:
            self.send(json.dumps({"ask": name}))
            self._told[name] = self.receive()[name]
        return self._told[name]

    def view(self, player: int) -> dict[str, Any]:
        return dict(self._part("view"))

    def legal(self, player: int) -> list[rulelang.Action]:
        if (listed := self._part("legal")) is None:
            raise rulelang.TooManyActions
        if listed != self._listed[0]:
            known = self._known = self._known if len(self._known) < 100_000 else {}
            actions = [
                known.get(key := repr(one)) or known.setdefault(key, self.game.action(one)) for one in listed
            ]
            self._listed = listed, actions
        return list(self._listed[1])


def _plain(value: Any) -> Any:
    """An answer as JSON. What has no such form goes as its text, for the referee to refuse."""
    if isinstance(value, rulelang.Action):
        return value.to_json()
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {_key(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    # NumPy's scalars and arrays have this method. A long double gives itself.
    if hasattr(value, "tolist") and type(listed := value.tolist()) is not type(value):
        return _plain(listed)
    if hasattr(type(value), "__index__"):
        return value.__index__()
    return float(value) if isinstance(value, numbers.Real) else repr(value)[:100]


def _key(key: Any) -> str:
    return key if isinstance(key, str) else repr(key)[:100]


def _load_bot() -> ModuleType:
    import_first_from(os.getcwd())
    sys.argv = ["bot.py"]
    # A helper that is itself called `bot` comes as a package, and keeps that name.
    name = "__bot__" if Path("bot", "__init__.py").is_file() else "bot"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = os.path.abspath("bot.py")
    exec(compile(Path("bot.py").read_bytes(), "bot.py", "exec", dont_inherit=True), vars(module))
    return module


def _serve(runner: _Runner) -> None:
    start = runner.receive()
    generator = random.Random(start["seed"])
    seed_everything(start["seed"])
    module = _load_bot()
    if not callable(act := getattr(module, "act", None)):
        sys.exit("the bot has no function `act(decision)`")
    runner.send('{"ready": true, "wants": ["events"]}')
    while True:
        answer = act(runner.next_decision(start["player"], generator))
        runner.send(json.dumps({"play": _plain(answer), "wants": runner.wants()}))


def main() -> None:
    if "--drop-pythonpath" in sys.argv:
        # The `python` that this bot would start is a granted one, with packages of its own.
        os.environ.pop("PYTHONPATH", None)
    runner = _Runner(rulelang.load(sys.argv[1]))
    runner.send("")
    try:
        _serve(runner)
    except Exception as error:
        # The log is the author's, so it starts at the first frame that is not the host's.
        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        if limit := {MemoryError: "memory", BlockingIOError: "processes"}.get(type(error)):
            runner.send(json.dumps({"exceeded": limit}))
        os._exit(1)


if __name__ == "__main__":
    main()
