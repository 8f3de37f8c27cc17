"""Small games and bots for the ladder's tests. The bots are trusted, so they play in this process."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from arena.cli import common
from arena.jobs import fixtures
from arena.ladder import pools
from tests.arena.helpers import as_json, write

_PICKS = """game picks
players {players}
{teams}
state:
  field picks: Sequence[Index[100], {players}]
  hidden field lucky: Player
setup:
  choose one from Player
  update lucky = one
turn len(picks) % {players}
action Pick:
  field n: Index[100]
  apply picks.append(n)
terminal:
  when len(picks) == {players}:
    return [{score} for player in Player]
"""


def picks(players, score="picks[player]", teams=""):
    """Each seat picks a number once. `lucky` is a seat that the seed chooses."""
    text = _PICKS.format(players=players, score=score, teams=teams and f"teams {teams}")
    return write("picks.rule", text)


def picker(low, high=None):
    """A bot that picks a number from `low` to `high`."""
    number = f"decision.random.randint({low}, {high or low})"
    return f"def act(decision):\n    return {{'action': 'Pick', 'n': {number}}}\n"


def folder_of(bots, folder="pool"):
    for name, code in bots.items():
        write(f"{folder}/{name}.py", code)
    return Path(folder)


def rated(spec, bots, *flags, folder="pool"):
    return as_json("pool", spec, folder_of(bots, folder), "--workers", 1, *flags)


def by_name(pool):
    return {entry["name"]: entry for entry in pool["entries"]}


@pytest.fixture
def played(monkeypatch):
    """Trusts every bot, and lists the names in each game that is played."""
    games, attempt, read = [], fixtures._attempt, pools.read_program

    def noted(fixture, on_decision):
        games.append([program.name for program in fixture.programs])
        return attempt(fixture, on_decision)

    def trusted(*given, **named):
        return replace(read(*given, **named), trusted=True)

    # Compiling each small game would take longer than playing it.
    monkeypatch.setattr(common, "read_rules", partial(common.read_rules, backend="python"))
    monkeypatch.setattr(fixtures, "_attempt", noted)
    for module in ("arena.ladder.pools", "arena.cli.match"):
        monkeypatch.setattr(f"{module}.read_program", trusted)
    return games
