"""Random well-typed expressions give the same value, or the same fault, in both back ends.

Where Python itself can work one out, it must give that value too.
"""

import os
import re
from contextlib import suppress

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import rulelang
from rulelang import RuleError
from tests.referees.lockstep import agreed

TYPES = {
    "int": "Integer",
    "real": "Real",
    "bool": "Boolean",
    "list": "Sequence[Integer]",
    "set": "Set[Integer]",
    "pair": "Tuple[Integer, Integer]",
    "maybe": "Optional[Integer]",
    "map": "Map[Integer, Integer]",
}
LEAVES = {
    "int": ["a", "b", "n", "n", "0", "1", "2", "7", "-3", "64", "9223372036854775807"],
    "real": ["r", "0.5", "-2.25", "0.0", "1e308"],
    "bool": ["flag", "True", "False"],
    "list": ["xs", "row", "[1, 2, 3]", "[n, a]", "TABLE"],
    "set": ["bits", "keys", "{1, 5}", "{n}", "set(TABLE)"],
    "pair": ["(a, b)", "(n, 2)"],
    "maybe": ["slot"],
    "map": ["table", "{1: 2, n: a}"],
}
FORMS = {
    "int": [
        *(f"(<int> {operator} <int>)" for operator in ("+", "-", "*", "//", "%", "&", "|", "^")),
        *(
            "(<int> << n)",
            "(<int> >> n)",
            "(<int> ** n)",
            "(-<int>)",
            "abs(<int>)",
            "int(<bool>)",
            "gcd(<int>, <int>)",
        ),
        *(
            "min(<int>, <int>)",
            "max(<list>)",
            "min(<set>, default=<int>)",
            "sum(<list>)",
            "len(<list>)",
            "len(<set>)",
        ),
        *(
            "<list>[abs(<int>)]",
            "<list>[-1]",
            "<pair>[0]",
            "<map>[<int>]",
            "<map>.get(<int>, <int>)",
            "isqrt(<int>)",
        ),
        *("(<int> if <bool> else <int>)", "int(<real>)", "round(<real>)", "floor(<real>)", "(<maybe> + 1)"),
        *(
            "<list>.count(<int>)",
            "<list>.index(<int>)",
            "sum(x * <int> for x in <set> if <bool>)",
            "ladder(n)",
        ),
        *(
            "max(<list>, key=lambda x: x % 3)",
            "hash(<list>, <maybe>)",
            "hash(<set>, <real>)",
            "(<maybe> or <int>)",
        ),
    ],
    "real": [
        *(f"(<real> {operator} <real>)" for operator in ("+", "-", "*", "/", "//", "%")),
        *(
            "(<int> / <int>)",
            "float(<int>)",
            "(<real> * <int>)",
            "sqrt(<real>)",
            "abs(<real>)",
            "(<real> ** 2)",
        ),
        *("max(<real>, <real>)", "round(<real>, 1)", "exp(<real>)"),
    ],
    "bool": [
        *(
            "(<int> < <int>)",
            "(<int> == <int>)",
            "(<int> <= <int> < <int>)",
            "(<real> >= <real>)",
            "(not <bool>)",
        ),
        *(
            "(<bool> and <bool>)",
            "(<bool> or <bool>)",
            "(<int> in <list>)",
            "(<int> not in <set>)",
            "(<int> in <map>)",
        ),
        *(
            "(<list> == <list>)",
            "(<list> < <list>)",
            "(<pair> > <pair>)",
            "(<set> <= <set>)",
            "(<set> == <set>)",
        ),
        *(
            "(<maybe> is None)",
            "(<maybe> == <int>)",
            "any(x > <int> for x in <list>)",
            "all(x for x in <set>)",
        ),
        *("(<int> in range(n, 9, 2))", "(<pair> in PAIRS)", "(<int> in TABLE)", "<set>.isdisjoint(<set>)"),
    ],
    "list": [
        *(
            "(<list> + <list>)",
            "(<list> * (n % 3))",
            "<list>[n:]",
            "<list>[:n]",
            "<list>[::-1]",
            "sorted(<set>)",
        ),
        *("sorted(<list>, key=lambda x: x % 4, reverse=True)", "[x + <int> for x in <list> if <bool>]"),
        *("list(range(n, <int> % 9))", "[x - y for x, y in zip(<list>, <list>)]", "list(reversed(<list>))"),
        *(
            "[x * i for i, x in enumerate(<list>)]",
            "sorted(<map>.values())",
            "[<int>, <int>]",
            "multiples(n)",
        ),
    ],
    "set": [
        *(f"(<set> {operator} <set>)" for operator in "|&-^"),
        *("set(<list>)", "{x % 5 for x in <list>}", "{x + <int> for x in <set>}", "set(<map>)"),
    ],
    "pair": ["(<int>, <int>)", "divmod(<int>, <int>)", "max(<pair>, <pair>)"],
    "maybe": [
        "(None if <bool> else <int>)",
        "<map>.get(<int>)",
        "next((x for x in <list> if x > <int>), None)",
    ],
    "map": ["{x: x * <int> for x in <set>}", "{<int>: <int>}", "dict(zip(<list>, <list>))"],
}
SPEC = """game expressions
players 1
constant TABLE = [3, -1, 40, 7, 7, 1000]
constant PAIRS = [(0, 2), (1, 2), (-3, 7), (64, 0), (5, 5)]
state:
  field a: Integer
  field b: Integer
  field n: Range[-2, 6]
  field r: Real
  field flag: Boolean
  field xs: Sequence[Integer, 5]
  field row: Array[Range[0, 9], 3]
  field bits: Set[Index[70]]
  field keys: Set[Integer, 4]
  field slot: Optional[Range[0, 200]]
  field table: Map[Range[-1, 8], Integer]
turn 0
terminal:
  pass
rule ladder(top: Integer) -> Integer:
  return sum(60 // (step - 4) for step in range(top))
rule multiples(count: Integer) -> Sequence[Integer]:
  return [step * step for step in range(count) for _ in range(2)]
"""
RULES = {
    "TABLE": [3, -1, 40, 7, 7, 1000],
    "PAIRS": [(0, 2), (1, 2), (-3, 7), (64, 0), (5, 5)],
    "ladder": lambda top: sum(60 // (step - 4) for step in range(top)),
    "multiples": lambda count: [step * step for step in range(count) for _ in range(2)],
}
EDGES = [0, 1, -1, 2, 5, -7, 63, 2**31, 2**62, 2**63 - 1, -(2**63)]
EXAMPLES = int(os.environ.get("RULELANG_FUZZ", "6"))


def expression(generator, kind, depth):
    if depth == 0 or generator.random() < 0.15:
        return generator.choice(LEAVES[kind])
    form = generator.choice(FORMS[kind])
    return re.sub(r"<(\w+)>", lambda found: expression(generator, found[1], depth - 1), form)


def fields(generator):
    def integer():
        return generator.choice(EDGES) if generator.random() < 0.3 else generator.randint(-9, 9)

    return {
        "a": integer(),
        "b": integer(),
        "n": generator.randint(-2, 6),
        "r": generator.choice([0.0, -1.5, 2.5, 3.25, 1e19, -1e300, generator.random()]),
        "flag": generator.random() < 0.5,
        "xs": [integer() for _ in range(generator.randint(0, 5))],
        "row": [generator.randint(0, 9) for _ in range(3)],
        "bits": sorted(generator.sample([0, 1, 2, 5, 63, 64, 69], generator.randint(0, 4))),
        "keys": sorted({integer() for _ in range(generator.randint(0, 4))}),
        "slot": generator.choice([None, 0, 7, 200]),
        "table": [[key, integer()] for key in sorted(generator.sample(range(-1, 9), 4))],
    }


def python_values(text, values):
    """The JSON of Python's own value, or nothing where Python has none."""
    names = {
        **RULES,
        **values,
        "bits": set(values["bits"]),
        "keys": set(values["keys"]),
        "table": dict(values["table"]),
    }
    exec("from math import exp, floor, gcd, isqrt, sqrt", names)
    # The hash is our own, a map lists its keys in order, and Python divides huge integers exactly.
    with suppress(ArithmeticError, LookupError, TypeError, ValueError):
        if "hash" not in text and not (" / " in text and re.search(r"\b(a|b|xs|keys|table|\d{19})\b", text)):
            value = eval(text, names)
            value = (
                sorted(value.items() if isinstance(value, dict) else value)
                if isinstance(value, set | dict)
                else value
            )
            return [
                [list(item) if isinstance(item, tuple) else item for item in value]
                if isinstance(value, list | tuple)
                else value
            ]
    return []


@settings(max_examples=EXAMPLES, phases=[Phase.generate])
@given(st.randoms(use_true_random=True))
def test_back_ends_agree(tmp_path_factory, generator):
    cases = [(kind, expression(generator, kind, generator.randint(1, 3))) for kind in list(TYPES) * 8]
    path = tmp_path_factory.mktemp("spec") / "expressions.rule"
    events = "".join(f"event Got_{kind}:\n  field value: {type}\n" for kind, type in TYPES.items())
    actions = "".join(f"action A{at}:\n  emit Got_{kind}({text})\n" for at, (kind, text) in enumerate(cases))
    path.write_text(SPEC + events + actions)
    games = [rulelang.load(path, backend) for backend in ("native", "python")]
    for _ in range(12):
        values = fields(generator)
        states = [game.from_json({**game.new(0).to_json(), "fields": values}) for game in games]
        for at, (_, text) in enumerate(cases):
            try:
                result = agreed(states, lambda state, at=at: state.apply({"action": f"A{at}"}))
                if result[0] is not RuleError:
                    assert python_values(text, values) in ([], [result[0]["value"]])
            except AssertionError as error:
                error.add_note(f"{text} with {values}")
                raise
