"""A small game, and a way to write specs of several files."""

from pathlib import Path
from textwrap import dedent

BASE = '''"""Count to the goal."""
game race
players 2

option GOAL = 10
"""Where it ends."""
constant MOST = 3

state:
  field total: Integer
  """The count so far."""
  field mover: Player
  field log: Sequence[Integer, 8]

event Added:
  field amount: Integer

setup:
  apply log.append(1)

turn mover

rule doubled(amount: Integer) -> Integer:
  return 2 * amount

rule worth(amount: Integer) -> Integer:
  """Twice the amount."""
  return doubled(amount)

action Add:
  """Add to the count."""
  field amount: Range[1, MOST]
  require total + amount != 13, "unlucky"
  update total += worth(amount)
  emit Added(amount)
  update mover = 1 - actor

action Crash:
  require total == 6
  update total //= total - 6

terminal goal:
  when total >= GOAL:
    return [int(player != mover) for player in Player]

on illegal, failure:
  update total += 1

example "one is worth two":
  play Add(1)
  expect total == 2
'''


def line_of(words, text=BASE):
    return text[: text.index(words)].count("\n") + 1


def write(folder, files):
    """Gives the path of the first."""
    for name, text in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return Path(folder, next(iter(files)))


def variant(folder, text, base=BASE, **others):
    """Writes `variant.rule`, `base.rule`, and a file for each keyword."""
    heading = 'game variant\nextends "base.rule"\n'
    files = {"variant.rule": heading + dedent(text).lstrip("\n"), "base.rule": base}
    return write(folder, files | {f"{name}.rule": text for name, text in others.items()})
