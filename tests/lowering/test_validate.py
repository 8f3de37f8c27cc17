"""The validator refuses what a faulty lowering would give."""

import pytest

from rulelang.compiler import c_referee
from rulelang.ir.validate import InvalidIR
from rulelang.lowering.builder import Builder
from rulelang.lowering.expressions import Expressions
from rulelang.lowering.flattening import Flattener
from rulelang.reading import source_from_text

OUTLINE = """game case
players 1
turn 0
state:
  field xs: Sequence[Integer, 4]
  field ys: Sequence[Integer, 4]
  field n: Integer
rule drain(items: Sequence[Integer, 4]):
  apply xs.clear()
terminal:
  pass
action A:
"""


@pytest.mark.parametrize(
    ("owner", "method", "fault", "body", "problem"),
    [
        (Builder, "owned", lambda self, value: value, "update ys = xs", "shared collection is stored"),
        (Expressions, "is_impure", lambda self, node: False, "update n = 1 + xs.pop()", "has effects"),
        (Builder, "written", lambda self, code: set(), "apply drain(xs)", "a callee is lent it"),
        (
            Builder,
            "written",
            lambda self, code: set(),
            "for x in xs:\n    apply xs.pop()",
            "a loop runs over",
        ),
        (
            Builder,
            "written",
            lambda self, code: set(),
            "let a = xs\n  apply xs.pop()\n  update n = a[0]",
            "borrowed",
        ),
        (Flattener, "_unchecked", lambda self, node: node, "update xs[n] = 1", "is not inline"),
    ],
)
def test_a_fault_of_the_lowering_is_caught(owner, method, fault, body, problem, monkeypatch):
    source = source_from_text(f"{OUTLINE}  {body}\n")
    c_referee(source)
    monkeypatch.setattr(owner, method, fault)
    with pytest.raises(InvalidIR, match=problem):
        c_referee(source)
