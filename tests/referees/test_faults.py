"""A fault names its line, is the same in every referee, and leaves the state as it was."""

import time

import pytest

import rulelang

HEAD = """game faults
players 2
entity Unit, at most 1:
  field hp: Integer
state:
  field big: Integer = 9223372036854775807
  field small: Range[0, 3]
  field row: Array[Integer, 2]
  field short: Sequence[Integer, 1]
  field table: Map[Index[3], Integer]
  field maybe: Optional[Integer]
  field real: Real = 1e308
turn 0
terminal:
  pass
"""
FAULTS = {
    "overflow": "update big += 1",
    "real overflow": "update real *= 10",
    "division by zero": "update big //= small",
    "value 4 is out of range": "update small += 4",
    "index 2 is out of range": "update row[small + 2] = 1",
    "index -1 is out of range": "update big = row[small - 1]",
    "collection is full": "apply short.extend([1, 2])",
    "no such key": "update big = table[small]",
    "None is used": "update big = maybe + 1",
    "deleted": "let unit = create Unit()\n  delete unit\n  update big = unit.hp",
    "entity type is full": "create Unit()\n  create Unit()",
    "is empty": "choose item from short",
    "weights": "choose item from [1, 2] weighted [0, small]",
    "out of fuel": "while big:\n    update small = 0",
    "out of fuel after": "for _ in range(big):\n    update row[0] = costly(small)",
    "recursion": "update big = forever(0)",
}
TAIL = """rule forever(depth: Integer) -> Integer:
  return forever(depth + 1)
rule costly(start: Range[0, 3]) -> Integer:
  return sum(x * x % 7 for x in range(start, 3000))
"""


@pytest.fixture(scope="module")
def referees(tmp_path_factory):
    path = tmp_path_factory.mktemp("spec") / "faults.rule"
    actions = "".join(
        f"action A{at}:\n  update row[1] = 5\n  {body}\n" for at, body in enumerate(FAULTS.values())
    )
    path.write_text(HEAD + actions + TAIL)
    native = [rulelang.load(path, "native", optimisations=chosen) for chosen in (None, ())]
    return path.read_text().split("\n"), [*native, rulelang.load(path, "python")]


@pytest.mark.parametrize(("number", "words"), list(enumerate(FAULTS)))
def test_fault(referees, number, words):
    lines, games = referees
    errors = set()
    for game in games:
        state, start = game.new(0), time.process_time()
        before = state.to_json()
        with pytest.raises(rulelang.RuleError, match=words) as caught:
            state.apply({"action": f"A{number}"})
        assert time.process_time() - start < 2
        assert state.to_json() == before
        errors.add((caught.value.file, caught.value.line, caught.value.reason))
    ((file, line, _),) = errors
    assert file.endswith("faults.rule")
    assert lines[line - 1].strip() in FAULTS[words] + TAIL


@pytest.mark.parametrize("backend", ["native", "python"])
def test_nobody_able_to_move_is_a_fault(tmp_path, backend):
    (tmp_path / "stuck.rule").write_text(HEAD + "action Wait:\n  require small > 0\n")
    state = rulelang.load(tmp_path / "stuck.rule", backend).new(0)
    for ask in (state.legal, lambda: state.playouts(1), lambda: state.perft(1)):
        with pytest.raises(rulelang.RuleError, match="nobody can move"):
            ask()
