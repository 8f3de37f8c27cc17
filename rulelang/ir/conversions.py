"""Spells out a conversion between two types as simpler nodes."""

from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.ops import Op
from rulelang.ir.subtyping import converts, widens
from rulelang.ir.types import BOOLEAN, NEVER, REAL, Type


def convert(value: ir.Expr, target: Type) -> ir.Expr:
    """`value` as a `target`. The types must satisfy `converts`."""
    if value.type == target:
        return value
    if isinstance(value, ir.Conditional) and converts(value.then.type, target):
        return ir.Conditional(
            target, value.test, convert(value.then, target), convert(value.otherwise, target)
        )
    if isinstance(value, ir.Widen) and converts(value.value.type, target) and not _changes_numbers(value):
        return convert(value.value, target)
    # A value that is being built is built in the right type at once.
    if widens(value.type, target) and not isinstance(value, ir.Make | ir.Reduce):
        return ir.Widen(target, value)
    return expand(value, target)


def _changes_numbers(node: ir.Widen) -> bool:
    return REAL in t.closure(node.type)


def expand(value: ir.Expr, target: Type) -> ir.Expr:
    """One level of the conversion."""
    source = value.type
    match source, target:
        case _ if source == NEVER or (source == t.NONE and isinstance(target, t.Optional)):
            return build.bind(value, lambda _: build.zero(target))
        case t.Optional(), t.Optional():
            return build.bind(
                value,
                lambda it: ir.Conditional(
                    target,
                    build.is_none(it),
                    build.zero(target),
                    expand(build.inner(it, checked=False), target),
                ),
            )
        case t.Optional(), _:
            return convert(build.inner(value, checked=True), target)
        case _, t.Optional(inner):
            return build.primitive(target, Op.WRAP, convert(value, inner))
        case t.Tuple(), t.Tuple(items):
            if isinstance(value, ir.Make):
                return ir.Make(target, list(map(convert, value.items, items)))
            return build.bind(value, lambda it: ir.Make(target, list(map(convert, build.members(it), items))))
        case t.Tuple(items), t.List(item):
            listed = t.List(item, len(items), True)
            made = build.bind(
                value, lambda it: ir.Make(listed, [convert(x, item) for x in build.members(it)])
            )
            return convert(made, target)
        case t.List(item), t.Tuple(items):
            return build.bind(
                convert(value, t.List(item, len(items), True)),
                lambda it: ir.Make(
                    target, [convert(ir.Index(item, it, build.integer(at)), x) for at, x in enumerate(items)]
                ),
            )
        case (t.List() | t.Set() | t.Map(), t.List() | t.Set() | t.Map()):
            return _collection(value, source, target)
    if target == REAL:
        return build.primitive(REAL, Op.FLOAT, value)
    if source == BOOLEAN:
        return convert(build.primitive(t.Int(0, 1), Op.ORDINAL, value), target)
    return ir.Widen(target, value) if widens(source, target) else build.primitive(target, Op.NARROW, value)


def _collection(value: ir.Expr, source: t.Collection, target: t.Collection) -> ir.Expr:
    item = t.Tuple((target.item, target.value)) if isinstance(target, t.Map) else target.item
    if isinstance(target, t.List) and target.fixed:
        fits = isinstance(value, ir.Make) and len(value.items) == target.limit
    else:
        fits = isinstance(value, ir.Make) and (t.never_full(target) or len(value.items) <= t.capacity(target))
    if fits and isinstance(value, ir.Make):
        return ir.Make(target, [convert(part, item) for part in value.items])
    if source.limit == 0 and type(source) is not type(target):
        return build.bind(value, lambda _: build.zero(target))
    # Retyping a collection that may itself be too small would drop the check that it stands for.
    if (
        isinstance(value, ir.Reduce)
        and value.kind == ir.Reduction.COLLECT
        and (source.limit is None or not build.may_misfit(value))
    ):
        return ir.Reduce(target, ir.Reduction.COLLECT, value.clauses, convert(value.element, item))
    clauses, element = build.each(build.pairs(value) if isinstance(source, t.Map) else value)
    return ir.Reduce(target, ir.Reduction.COLLECT, clauses, convert(element, item))


def fits(value: ir.Expr, target: Type) -> ir.Expr:
    """Tests whether the trivial `value` converts without a fault."""
    source = value.type
    match source, target:
        case _ if widens(source, target):
            return build.TRUE
        case t.Optional(), t.Optional(inner):
            held = fits(build.inner(value, checked=False), inner)
            return ir.Logic(BOOLEAN, "or", [build.is_none(value), held])
        case t.Optional(), _:
            return build.both(
                build.negate(build.is_none(value)), fits(build.inner(value, checked=False), target)
            )
        case _, t.Optional(inner):
            return fits(value, inner)
        case t.Int(), t.Int(low, high):
            above = ir.Compare(BOOLEAN, "<=", build.integer(low), value)
            below = ir.Compare(BOOLEAN, "<=", value, build.integer(high))
            return build.both(
                above if source.low < low else build.TRUE, below if source.high > high else build.TRUE
            )
        case _, t.Int():
            return fits(build.primitive(t.Int(0, 1), Op.ORDINAL, value), target)
        case t.Tuple(), t.Tuple(items):
            return build.both(*map(fits, build.members(value), items))
        case (t.List() | t.Set() | t.Map(), t.List() | t.Set() | t.Map()):
            return _collection_fits(value, source, target)
    return build.TRUE


def _collection_fits(value: ir.Expr, source: t.Collection, target: t.Collection) -> ir.Expr:
    length = build.primitive(t.Int(0, t.capacity(source)), Op.LEN, value)
    exact = isinstance(target, t.List) and target.fixed
    room = ir.Compare(BOOLEAN, "==" if exact else "<=", length, build.integer(t.capacity(target)))
    clauses, element = build.each(build.pairs(value) if isinstance(source, t.Map) else value)
    item = t.Tuple((target.item, target.value)) if isinstance(target, t.Map) else target.item
    return build.both(room, ir.Reduce(BOOLEAN, ir.Reduction.ALL, clauses, fits(element, item)))


def fitted(value: ir.Expr, target: Type) -> ir.Expr:
    """`convert`, for a value that `fits` has passed: the checks on numbers are left out."""
    source = value.type
    match source, target:
        case _ if widens(source, target):
            pass
        case t.Optional(), _ if not isinstance(target, t.Optional):
            return fitted(build.inner(value, checked=False), target)
        case t.Int(), t.Int():
            return build.primitive(target, Op.KNOWN, value)
        case t.Tuple(), t.Tuple(items):
            return ir.Make(target, list(map(fitted, build.members(value), items)))
    return convert(value, target)


def same_shape(source: Type, target: Type) -> bool:
    """Whether widening changes only intervals and bounds, so that a value need not be built anew."""
    match source, target:
        case _ if source == NEVER or (source == BOOLEAN and isinstance(target, t.Int)):
            return True
        case _, t.Optional(inner):
            return same_shape(t.optional(source).inner, inner)
        case t.Tuple(), t.Tuple(name=""):
            return all(map(same_shape, source.items, target.items))
    return _shape(source) == _shape(target)


def _shape(type: Type) -> object:
    if isinstance(type, t.Int):
        return t.Int
    if isinstance(type, t.Collection | t.Optional) or (isinstance(type, t.Tuple) and not type.name):
        return type.__class__, *map(_shape, t.parts(type))
    return type
