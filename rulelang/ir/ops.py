"""The primitive operations, one row each.

A row has an operation's operands, whether it may fault, its cost, and its form in each back end. A form is
a template: `{0}` is the first operand, `{state}` the state that is read, `{low}` and `{high}` the result's
interval, and in C `{at}` the context and the spec's line, for a fault. `{0:atom}` and its like ask for
brackets around a looser operand. Where a form depends on how a type is stored, the back end has it instead.
"""

from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import NamedTuple

from rulelang.ir.types import REAL, Type


class Cost(IntEnum):
    """How many items an operation on a whole collection handles for one step of fuel.

    Each is about what the Python referee does in the time of one step.
    """

    SORT = 1
    COMBINE = 4
    SEARCH = 8
    SCAN = 16
    COPY = 32
    SHIFT = 1024


class Form(NamedTuple):
    """A template that is not a call or a name, and how tightly it binds."""

    template: str
    binds: str


@dataclass(frozen=True, eq=False)
class Row:
    operands: int
    python: str | Form | None = None
    c: str | Form | None = None
    may_fault: bool = False
    cost: Cost | None = None
    """None, if it takes the same time for any operand."""
    acts: bool = False
    """It changes something outside the state, so it keeps its place among the statements."""
    signature: tuple[Type, ...] = ()
    """The operands' types and then the result's, if a spec may call it by its name in lower case."""


def _on_reals(name: str, operand: str = "{0}", operands: int = 1) -> Row:
    """A function that both languages' mathematical libraries have."""
    python = f"rt.real(math.{name}, {', '.join(['{0}', '{1}'][:operands])})"
    c = f"real({{at}}, {name}({', '.join([f'opaque({operand})', 'opaque({1})'][:operands])}))"
    return Row(operands, python, c, may_fault=True, signature=(REAL,) * (operands + 1))


def _to_integer(python: str, c: str) -> Row:
    return Row(1, f"rt.i64({python}({{0}}))", f"whole({{at}}, {c}({{0}}))", may_fault=True)


def _action(
    operands: int, python: str | None = None, c: str | None = None, *, may_fault: bool = False
) -> Row:
    return Row(operands, python, c, may_fault, acts=True)


class Op(Enum):
    # Numbers and truth
    NOT = Row(1, Form("not {0:atom}", "not"), Form("!{0:unary}", "not"))
    NEGATE = Row(1, Form("-{0:atom}", "unary"), Form("-{0:atom}", "unary"))
    FLOAT = Row(1, "float({0})", Form("(double){0:unary}", "unary"))
    ORDINAL = Row(1, "int({0})", "{0}")
    NARROW = Row(1, "rt.narrow({0}, {low}, {high})", may_fault=True)
    """To the node's interval, with a check."""
    KNOWN = Row(1, "{0}", "{0}")
    """To the node's interval, which the value is known to lie in."""
    ABS = Row(1, "abs({0})", "magnitude({0})")
    CHECKED_ABS = Row(1, "rt.i64(abs({0}))", "checked_magnitude({at}, {0})", may_fault=True)
    MIN = Row(2, "min({0}, {1})", "least({0}, {1})")
    MAX = Row(2, "max({0}, {1})", "greatest({0}, {1})")
    REAL_ABS = Row(1, "abs({0})", "fabs({0})")
    REAL_MIN = Row(2, "min({0}, {1})", "least_real({0}, {1})")
    REAL_MAX = Row(2, "max({0}, {1})", "greatest_real({0}, {1})")
    INT = _to_integer("int", "trunc")
    FLOOR = _to_integer("math.floor", "floor")
    CEIL = _to_integer("math.ceil", "ceil")
    ROUND = _to_integer("round", "nearbyint")
    ROUND_TO = Row(2, "round({0}, {1})", "round_to({0}, {1})")
    ROUNDING_ERROR = Row(1, "rt.rounding_error({0})", "rounding_error({0})")
    """An integer, less the real that is nearest to it."""
    QUOTIENT = Row(2, Form("{0:product} / {1:unary}", "product"), "quotient({at}, {0}, {1})", may_fault=True)
    """The real that is nearest to the quotient of two integers."""
    GCD = Row(2, "rt.i64(math.gcd({0}, {1}))", "common_divisor({at}, {0}, {1})", may_fault=True)
    ISQRT = Row(1, "math.isqrt({0})", "whole_root({0})")
    NOT_NEGATIVE = Row(1, "rt.not_negative({0})", "not_negative({at}, {0})", may_fault=True)
    DIGIT = Row(1, "rt.digit({0})", "digit({at}, {0})", may_fault=True)
    SQRT = _on_reals("sqrt")
    EXP = _on_reals("exp")
    LOG = _on_reals("log", "positive({at}, {0})")
    SIN = _on_reals("sin")
    COS = _on_reals("cos")
    ATAN2 = _on_reals("atan2", operands=2)
    ACCUMULATE = Row(2, Form("{0} + {1:product}", "sum"), Form("{0} + {1:product}", "sum"))
    """Adds to a total that is wider than 64 bits."""
    FIT_64 = Row(1, "rt.i64({0})", "fit_64({at}, {0})", may_fault=True)
    FINITE = Row(1, "rt.finite({0})", "finite_real({at}, {0})", may_fault=True)

    # Ranges. The operands are a start, a stop and a step.
    STEP = Row(1, "rt.step({0})", "nonzero_step({at}, {0})", may_fault=True)
    RANGE_LENGTH = Row(
        3, "rt.range_length({0}, {1}, {2})", "range_length({at}, {0}, {1}, {2})", may_fault=True
    )
    RANGE_ITEM = Row(3, Form("{0:sum} + {1:product} * {2:unary}", "sum"), "range_item({0}, {1}, {2})")
    """Of a start, a position and a step."""
    IN_RANGE = Row(4, Form("{0:sum} in range({1}, {2}, {3})", "comparison"), "in_range({0}, {1}, {2}, {3})")

    # Optionals
    WRAP = Row(1, "{0}")
    UNWRAP = Row(1, "rt.some({0})", may_fault=True)
    HELD = Row(1, "rt.held({0})")
    """Of an optional that is known not to be None."""
    IS_NONE = Row(1)

    # Entities
    ID = Row(1, "{0}", "ID({0})")
    EXISTS = Row(1)

    # Collections
    LEN = Row(1, "len({0})")
    NONEMPTY = Row(1, "bool({0})")
    CONTAINS = Row(2, cost=Cost.SEARCH)
    POSITION = Row(2, "rt.position({0}, {1})", may_fault=True, cost=Cost.SEARCH)
    FIND = Row(2, "rt.find({0}, {1})")
    """The first position of an item in a list, or else its length. Lowering charges by the result."""
    COMMON_PREFIX = Row(2, "rt.common_prefix({0}, {1})")
    """How many items two lists of one type start with alike, which is how far a comparison goes."""
    MATCHED = Row(3, may_fault=True)
    """A key, if a test holds, and else a `Fault`. Lowering makes it a check."""
    CHECK_INDEX = Row(2, "rt.index({0}, {1})", "checked_index({at}, {0}, 0, {1}, {high})", may_fault=True)
    """Of an index and a length."""
    FROM_END = Row(2, "rt.from_end({0}, {1})", "checked_index({at}, {0}, 1, {1}, {high})", may_fault=True)
    """The same for a negative literal."""
    PRECEDES = Row(2, Form("rt.order({0}) < rt.order({1})", "comparison"), cost=Cost.SORT)
    """Key order, for sets, whose own `<` tests for a subset."""
    LOCATE = Row(2, may_fault=True)
    """The row of a map that holds a key."""
    NTH = Row(2)
    """An item of a set, or of `entities` or `every`, by its position."""
    CHARACTERS = Row(1, "list({0})", cost=Cost.COPY)
    HASH = Row(1, "rt.hashed({0})", cost=Cost.SORT)
    TABLE_HASH = Row(1, "rt.hashed({0})")
    """The same, with the share of each small word read from a table."""
    FIT = Row(1, "rt.fit({0})", may_fault=True)
    """Checks that a collection with no stated bound is within the limit."""
    CONCATENATE = Row(2, Form("{0:sum} + {1:product}", "sum"), cost=Cost.COPY)
    REPEAT = Row(2, "rt.repeat({0}, {1})", cost=Cost.COPY)
    SLICE = Row(4, cost=Cost.COPY)
    UNION = Row(2, cost=Cost.COMBINE)
    INTERSECTION = Row(2, cost=Cost.COMBINE)
    DIFFERENCE = Row(2, cost=Cost.COMBINE)
    SYMMETRIC_DIFFERENCE = Row(2, cost=Cost.COMBINE)
    SHIFT = Row(1)
    """The items of a set of integers that are of the node's type. Both sets have a bit for each key."""
    SORT = Row(3, cost=Cost.SORT)
    """A list, a list of its keys, and whether the order is descending. It is stable."""
    LIST_ENTITIES = Row(1, "list({0})", cost=Cost.COPY)
    LEND = Row(1)
    """A list with a bound, as an argument that has none."""
    EMPTY = Row(0)
    """A collection to add to. An array must be filled by `APPEND` before it is read."""

    # Changes to a collection, which is the first operand. After lowering, none of them can fail.
    APPEND = Row(2, "{0:atom}.append({1})")
    PUSH = Row(2)
    """Lowering makes it an `APPEND` with no check of the limit."""
    PUT = Row(3, "{0:atom}[{1}] = {2}", cost=Cost.SHIFT)
    INSERT = Row(3, "{0:atom}.insert({1}, {2})", cost=Cost.SHIFT)
    POP = Row(1, "{0:atom}.pop()")
    POP_AT = Row(2, "{0:atom}.pop({1})", cost=Cost.SHIFT)
    POP_KEY = Row(2, "{0:atom}.pop({1})", cost=Cost.SHIFT)
    POP_LEAST = Row(1, cost=Cost.SCAN)
    ADD = Row(2, "{0:atom}.add({1})", cost=Cost.SHIFT)
    REMOVE = Row(2, cost=Cost.SHIFT)
    """Lowering makes it a check and a `DISCARD`."""
    DISCARD = Row(2, "{0:atom}.discard({1})", cost=Cost.SHIFT)

    # The game
    CAN_ACT = Row(1, "{state}.probe({0})", "probe(cx, {state}, {0})", may_fault=True)
    PROBE_COST = _action(0, "self.run.probe_cost", "cx->probe_cost")
    """The fuel that the last `CAN_ACT` burnt, with a share for each candidate."""
    FUEL_LEFT = Row(0, "self.run.fuel", "cx->fuel")
    NOTE_ENDING = _action(1, "self.note_ending({0})", "cx->ending = {0}")
    """Which `terminal` block is running."""

    # Finding actions. The first operand of most is the action's position, and the second its fields.
    REFUEL = _action(0, "self.refuel()", "cx->fuel = FUEL")
    TALLY_FUEL = _action(0, "self.tally_fuel()", "cx->probe_cost += FUEL - cx->fuel")
    RESET_SEARCH = _action(0, "self.reset_search()", "cx->tried = cx->found = 0")
    COUNT_TRIES = _action(1, "self.count_tries({0})", "count_tries(cx, {0})", may_fault=True)
    TOO_MANY = _action(0, "rt.too_many()", "leave(cx, STATUS_TOO_MANY)", may_fault=True)
    OFFER = _action(2, "self.offer({0}, {1})", may_fault=True)
    """Adds an action to the list of the legal ones."""
    OFFERED = _action(0, "len(self.run.offered)", "cx->found")
    PICK = _action(2, "self.pick({0}, {1})")
    """Makes an action the result of a draw."""
    PICK_OFFERED = _action(1, "self.pick_offered({0})", "pick_offered(cx, {0})")
    FORGET = _action(1, "self.run.prefixes[{0}].clear()", "cx->prefixes[{0}].count = 0")
    KEEP = _action(2, "self.run.prefixes[{0}].append({1})", may_fault=True)
    KEPT_COUNT = _action(1, "len(self.run.prefixes[{0}])", "cx->prefixes[{0}].count")
    KEPT = _action(2, "self.run.prefixes[{0}][{1}]")
    BELOW = _action(1, "self.run.policy.below({0})", "below(&cx->policy, {0})")
    """A draw from the generator of a random policy, which is not the game's."""
    BEGIN_TRIAL = _action(0, "self.begin_trial()", "begin_trial(cx, s)")
    COPY_ENTITIES = _action(1)
    """Into the state of the trial."""
    END_TRIAL = _action(0, "self.end_trial()", "end_trial(cx)")

    # Memory, in a back end that manages it
    MARK = _action(0, None, "cx->top")
    RELEASE = _action(1, None, "release(cx, {0})")

    @property
    def row(self) -> Row:
        return self.value

    def __str__(self) -> str:
        return self.name.lower()


SET_OPERATORS = {"|": Op.UNION, "&": Op.INTERSECTION, "-": Op.DIFFERENCE, "^": Op.SYMMETRIC_DIFFERENCE}
PUBLIC = {str(op): op for op in Op if op.row.signature}
"""Those that the checker takes from their rows alone."""
