import re
from pathlib import Path

import pytest

from rulelang.loading import catalog
from rulelang.metrics import count, measure
from rulelang.syntax import parse, read_source, source_from_text

ROOT = Path(__file__).parents[2]
EVERY_FORM = (ROOT / "tests/syntax/every_form.rule").read_text().replace("use grid\n", "")
DOCUMENTED = re.findall(r"\| `([^`]+)` \| (\d+) ", (ROOT / "docs/complexity.md").read_text())


def counts(text):
    return count(parse(source_from_text(text)).body)


@pytest.mark.parametrize(("expression", "nodes"), DOCUMENTED)
def test_the_documented_expressions(expression, nodes):
    assert counts(f"return {expression}").ast_nodes == 1 + int(nodes)


@pytest.mark.parametrize(
    ("text", "ast_nodes", "closed_nodes", "atoms"),
    [
        ("update board[x, y] += 1", 2, 7, {"transition": 1}),
        ("let a, b: Set[Cell]", 1, 4, {"transition": 1}),
        ("let u = create Unit(hp=1)", 6, 6, {"transition": 1}),
        ("return (a and b) and c", 6, 6, {"transition": 1}),
        ("rule f[T](x: T, n: Integer = 0) -> T: pass", 2, 9, {"transition": 1}),
        ("type Square = Index[64]", 1, 4, {"state": 1}),
        ("turn mover", 2, 2, {"action": 1}),
        ("entity U, at most 8, visible when a:\n  field hp: Integer = 1", 4, 6, {"state": 2}),
        ('action A:\n  field x: T from xs\n  require x, "no"', 5, 6, {"action": 2, "condition": 1}),
        ("event E:\n  field x: T", 2, 3, {"observation": 2}),
        ("choose x from xs weighted ws", 3, 3, {"condition": 1}),
        ("when a: pass\notherwise when b: break", 6, 6, {"condition": 2, "transition": 2}),
        ("on illegal, failure:\n  pass", 2, 2, {"transition": 1}),
        ("terminal:\n  when a:\n    return 1", 5, 5, {"outcome": 2}),
        ("setup s:\n  reveal x\nhide y", 5, 5, {"setup": 1, "observation": 1}),
        ("rule f(any cell, b):\n  update the score = 1", 3, 7, {"transition": 1}),
        ('game g\n"Doc."\nexample "e": play A()\nsample: pass\ndisplay: return 1', 0, 0, {}),
    ],
)
def test_lines(text, ast_nodes, closed_nodes, atoms):
    found = counts(text)
    assert (found.ast_nodes, found.closed_nodes) == (ast_nodes, closed_nodes)
    assert {category: n for category, n in found.atoms.items() if n} == atoms


def test_branches_and_nesting():
    found = counts("""
rule f():
  for x in [a for a in b if a or c or d]:
    when x: return 1 if x else 2
    otherwise: pass
""")
    assert (found.branches, found.nesting) == (7, 2)


CHANGES = {
    "renaming": lambda text: re.sub(r"\b(orders|Trap|origin|SIZE|first)\b", r"\1_renamed", text),
    "comments": lambda text: text.replace(":\n", ":  # note\n\n"),
    "parentheses": lambda text: text.replace("origin != 0", "((origin) !=\n(0))"),
    "one-line blocks": lambda text: text.replace(": continue", ":\n      continue"),
    "messages": lambda text: text.replace(', "not the corner"', ""),
    "order": lambda text: "\n".join(reversed(re.split(r"\n(?=[a-z])", text))),
}


@pytest.mark.parametrize("change", CHANGES)
def test_what_changes_no_measure(change):
    changed = CHANGES[change](EVERY_FORM)
    assert changed != EVERY_FORM
    old, new = (measure(parse(source_from_text(text))) for text in (EVERY_FORM, changed))
    assert old.counts == new.counts
    assert (old.structure.coupling, old.structure.depth) == (new.structure.coupling, new.structure.depth)


@pytest.mark.parametrize("name", catalog.shipped())
def test_a_shipped_game_is_closed_and_is_the_sum_of_its_parts(name):
    game = measure(parse(read_source(catalog.locate(name))))
    assert game.undefined == ()
    for size in ("ast_nodes", "closed_nodes", "rule_atoms"):
        assert sum(getattr(part.counts, size) for part in game.parts) == getattr(game.counts, size)
