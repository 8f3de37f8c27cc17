"""Small games that only the adapters' tests need."""

from functools import cache

import rulelang
from tests.specs import SPECS


@cache
def compiled(text):
    return rulelang.load(rulelang.Sources("test.rule", text), backend="python")


@cache
def interpreted(name):
    return rulelang.load(SPECS[name], backend="python")


def picking(result, players=2, teams=None):
    """Each seat in turn picks 0, 1 or 2, and the game ends with `result`."""
    return compiled(f"""\
game picking
players {players}
{f"teams {teams}" if teams else ""}
state:
  field picks: Sequence[Index[3], {players}]
turn len(picks) % {players}
action Pick:
  field n: Index[3]
  apply picks.append(n)
terminal:
  when len(picks) == {players}:
    return {result}
""")


def one_action(*lines):
    """The first seat plays one action, whose fields and conditions are `lines`."""
    body = "\n  ".join(lines)
    return compiled(f"""\
game one_action
players 2
state:
  field done: Boolean
turn 0
action Play:
  {body}
  update done = True
terminal:
  when done:
    return [1, 0]
""")


ORDERS = """\
game orders
players 2
state:
  field round: Index[4]
  field ready: Set[Player]
  hidden field totals: Array[Integer, Player]
observation:
  field total: Integer = totals[viewer]
turn set(Player) - ready
rule finish(player: Player, gain: Integer):
  update totals[player] += gain
  apply ready.add(player)
  when len(ready) == 2:
    apply ready.clear()
    update round += 1
action Long:
  field a: Index[3]
  field b: Index[3]
  field c: Index[3]
  require a + b + c == 5
  apply finish(actor, a)
action Short:
  apply finish(actor, 0)
terminal:
  when round == 3:
    return totals
sample:
  choose guess from range(7)
  update totals = [total if player == viewer else guess for player in Player]
"""
"""Both seats give a secret order at once, of no field or of three."""

RACE = """\
game race
players 2
state:
  field ready: Set[Player]
  field taken: Set[Index[2]]
turn set(Player) - ready
action Take:
  field prize: Index[2]
  require prize not in taken
  apply taken.add(prize)
  apply ready.add(actor)
terminal:
  when len(ready) == 2:
    return [0, 0]
"""
"""The first seat's action can make the second's illegal."""
