"""A playout that goes on from an action's trial loses none of the effects that the trial left out."""

import rulelang

# The trial of each action leaves out its first statement, and has one of the same kind in its place.
SKIPPED = """
game skipped
players 1

event Seen:
  field count: Integer

state:
  field count: Integer
  field other: Integer

turn 0

rule counted() -> Integer:
  update count += 1
  return count

action Branch:
  when counted() > 2:
    emit Seen(count)
  when other > 1:
    ensure other != 7

action Loop:
  for number in range(counted()):
    emit Seen(number)
  for number in range(other):
    ensure number != 7

terminal:
  when count == 5:
    return [count]
"""


def test_a_statement_that_only_resembles_one_of_the_trial_is_run(tmp_path):
    (path := tmp_path / "skipped.rule").write_text(SKIPPED)
    assert rulelang.load(path, "native").new(0).playouts(20, max_decisions=50).decisions == 100
