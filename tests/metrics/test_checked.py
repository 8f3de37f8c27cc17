"""The graph of a spec that checks comes from the checker."""

import pytest

from rulelang.compiler import analyse
from rulelang.ir import nodes as ir
from rulelang.loading.sources import source_of
from rulelang.metrics import measure
from rulelang.syntax import parse, source_from_text

GAME = """
game siege
players 2
turn 0
record Armour:
  field hp: Integer
entity Unit, at most 2:
  field hp: Integer
  field armour: Armour
  field scars: Sequence[Integer, 3]
entity Tower, at most 2, visible when hp > 0:
  field hp: Integer
state:
  field hero: Unit
  field keep: Optional[Tower]
  field spare: Armour
setup:
  update hero = create Unit(hp=1)
action Heal:
  update hero.hp += 1
action Polish:
  update hero.armour.hp, spare.hp = 1, 2
  apply hero.scars.clear()
action Raze:
  require exists(keep)
  delete keep
action Compare:
  require health(hero) > health(next(Tower))
rule health[T](target: T) -> Integer:
  return target.hp
rule unused[T](target: T) -> Integer:
  return target.hp
terminal fallen:
  when all(tower.hp == 0 for tower in Tower):
    return [1, 0]
"""
BROKEN = GAME + "constant WRONG = 1 + None\n"


def measured(text):
    return measure(parse(source_from_text(text)))


def accesses(text):
    return {part.label: (set(part.reads), set(part.writes)) for part in measured(text).parts}


@pytest.mark.parametrize(
    ("label", "reads", "writes"),
    [
        ("state", set(), set()),
        ("entity Tower", {"Tower.hp"}, set()),
        ("setup", set(), {"hero", "Unit"}),
        ("action Heal", {"hero", "Unit.hp"}, {"Unit.hp"}),
        ("action Polish", {"hero", "Unit.scars"}, {"Unit.armour", "Unit.scars", "spare"}),
        ("action Raze", {"keep", "Tower"}, {"Tower"}),
        ("rule health", {"Unit.hp", "Tower.hp"}, set()),
        ("rule unused", {"Unit.hp", "Tower.hp"}, set()),
        ("terminal fallen", {"Tower", "Tower.hp"}, set()),
    ],
)
def test_a_field_belongs_to_the_type_that_it_is_taken_from(label, reads, writes):
    assert accesses(GAME)[label] == (reads, writes)


def test_a_spec_that_does_not_check_is_measured_by_its_names():
    assert accesses(BROKEN)["action Heal"] == ({"hero", "Unit.hp", "Tower.hp"}, {"Unit.hp", "Tower.hp"})
    assert [measured(text).to_json()["structure"]["typed"] for text in (GAME, BROKEN)] == [True, False]


def test_a_shared_field_name_ties_nothing():
    text = GAME[: GAME.index("setup:")] + "action Heal:\n  update hero.hp += 1\n"
    text += GAME[GAME.index("terminal") :]
    assert measured(text).structure.coupling == 0
    # Heal and the terminal block, among three with `turn`.
    assert measured(text + "constant WRONG = 1 + None\n").structure.coupling == pytest.approx(2 / 3)


def test_calls_and_dead_rules():
    game = measured(GAME)
    assert {part.label: part.calls for part in game.parts if part.calls} == {"action Compare": ("health",)}
    assert game.structure.dead_rules == ("unused",)


def test_blocks_of_one_name_are_tied_as_one():
    text = GAME + "terminal fallen:\n  when spare.hp > 9:\n    return [0, 1]\n"
    joined = GAME + "  when spare.hp > 9:\n    return [0, 1]\n"
    assert measured(text).structure.coupling == measured(joined).structure.coupling


@pytest.mark.parametrize("name", ["chess", "snakego", "miracle"])
def test_each_rule_has_the_fields_and_calls_of_its_compiled_code(name):
    source = source_of(name)
    compiled = {(each.span.source.path, each.span.line): each for each in analyse(source).functions()}
    parts = measure(parse(source)).parts
    # A rule that only constants call is not in the program.
    rules = [
        part for part in parts if part.kind == "rule" and (part.span.source.path, part.span.line) in compiled
    ]
    entities = {part.name for part in parts if part.kind == "entity"}
    assert len(rules) >= 8
    for rule in rules:
        nodes = list(compiled[rule.span.source.path, rule.span.line].walk())
        fields = {node.name for node in nodes if isinstance(node, ir.StateField)}
        fields |= {f"{node.ref.type}.{node.name}" for node in nodes if isinstance(node, ir.EntityField)}
        assert {*rule.reads, *rule.writes} - entities == fields
        called = {node.function.name for node in nodes if isinstance(node, ir.Call)}
        assert {call.rpartition(".")[2] for call in rule.calls} == called
