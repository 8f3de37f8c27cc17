"""How types relate: which convert to which, and what two have in common."""

from functools import cache

from rulelang.ir import types as t
from rulelang.ir.types import BOOLEAN, NEVER, REAL, Type

_BIT = t.Int(0, 1)


def _pairs(source: t.Tuple, target: t.Tuple) -> list[tuple[Type, Type]] | None:
    """A plain tuple and a record of its length convert to each other; two records never do."""
    if len(source.items) != len(target.items) or (source.name and target.name and source != target):
        return None
    return list(zip(source.items, target.items, strict=True))


@cache
def converts(source: Type, target: Type) -> bool:
    """Whether values convert, perhaps with a check at run time."""
    match source, target:
        case _ if source in (target, NEVER):
            return True
        case t.Optional(a), t.Optional(b):
            return converts(a, b)
        case t.Optional(inner), _:
            return inner != NEVER and converts(inner, target)
        case _, t.Optional(inner):
            return converts(source, inner)
        case t.Tuple(), t.Tuple():
            pairs = _pairs(source, target)
            return pairs is not None and all(converts(a, b) for a, b in pairs)
        case t.Tuple(items, ""), t.List(item):
            return converts(t.List(NEVER, len(items), True), target) and all(converts(a, item) for a in items)
        case t.List(item, limit, fixed), t.Tuple(items):
            return (not fixed or limit == len(items)) and all(converts(item, b) for b in items)
        case t.List(a), t.List(b):
            return converts(a, b) and not (source.fixed and target.fixed and source.limit != target.limit)
        case (t.Set(a), t.Set(b)):
            return converts(a, b)
        case t.Map(), t.Map():
            return converts(source.item, target.item) and converts(source.value, target.value)
        case (t.List(limit=0) | t.Map(limit=0), t.Set()):
            return True
    return t.is_number(source) and source != REAL and (isinstance(target, t.Int) or target == REAL)


@cache
def widens(source: Type, target: Type) -> bool:
    """Whether every value converts, with no check."""
    match source, target:
        case _ if source in (target, NEVER):
            return True
        case t.Int(), t.Int():
            return source.low in target and source.high in target
        case t.Optional(a), t.Optional(b):
            return widens(a, b)
        case _, t.Optional(inner):
            return widens(source, inner)
        case t.Tuple(), t.Tuple():
            pairs = _pairs(source, target)
            return pairs is not None and all(widens(a, b) for a, b in pairs)
        case t.List(a), t.List(b):
            if target.fixed:
                return source.fixed and source.limit == target.limit and widens(a, b)
            return _has_room(source, target) and widens(a, b)
        case t.Set(a), t.Set(b):
            return _has_room(source, target) and widens(a, b)
        case t.Map(a, x), t.Map(b, y):
            return _has_room(source, target) and widens(a, b) and widens(x, y)
        case (t.List(limit=0) | t.Map(limit=0), t.Set()):
            return True
    if source == BOOLEAN:
        return widens(_BIT, target)
    return isinstance(source, t.Int) and target == REAL


def _has_room(source: t.Collection, target: t.Collection) -> bool:
    return t.never_full(target) or t.capacity(source) <= t.capacity(target)


@cache
def join(a: Type, b: Type) -> Type | None:
    """The least type that both widen to."""
    match a, b:
        case _ if b in (a, NEVER):
            return a
        case _ if a == NEVER:
            return b
        case t.Int(), t.Int():
            if widens(a, b) or widens(b, a):
                return b if widens(a, b) else a
            return t.Int(min(a.low, b.low), max(a.high, b.high))
        case (t.Optional(), _) | (_, t.Optional()):
            inner = join(t.optional(a).inner, t.optional(b).inner)
            return inner and t.optional(inner)
        case t.Tuple(), t.Tuple() if (pairs := _pairs(a, b)) is not None:
            for record, other in ((a, b), (b, a)):
                if record.name and widens(other, record):
                    return record
            items = [item for x, y in pairs if (item := join(x, y))]
            return t.Tuple(tuple(items)) if len(items) == len(pairs) else None
        case t.List(), t.List() if item := join(a.item, b.item):
            return t.List(item, _larger(a, b), a.fixed and b.fixed and a.limit == b.limit)
        case t.Set(), t.Set() if item := join(a.item, b.item):
            return _roomy(t.set_of(item), a, b)
        case t.Map(), t.Map() if (item := join(a.item, b.item)) and (value := join(a.value, b.value)):
            return _roomy(t.map_of(item, value), a, b)
        case t.Set(), t.Map(limit=0):
            return a
        case t.Map(limit=0), t.Set():
            return b
    if t.is_number(a) and t.is_number(b):
        return REAL if REAL in (a, b) else join(_BIT, a if b == BOOLEAN else b)
    return None


def _larger(a: t.Collection, b: t.Collection) -> int | None:
    return None if a.limit is None or b.limit is None else max(a.limit, b.limit)


def _roomy(joined: t.Set | t.Map, a: t.Collection, b: t.Collection) -> Type:
    """Keeps a stated bound where one side's type will do, which saves a conversion."""
    return next((side for side in (a, b) if widens(a, side) and widens(b, side)), joined)


def loosen(old: Type, new: Type) -> Type:
    """`new`, with no bound left on the parts that grew since `old`. This makes inference end."""
    match old, new:
        case _ if old == new:
            return new
        case t.Int(), t.Int():
            return t.INTEGER
        case t.Optional(a), t.Optional(b):
            return t.Optional(loosen(a, b))
        case t.Tuple(), t.Tuple() if not new.name:
            return t.Tuple(tuple(map(loosen, old.items, new.items)))
        case t.List(), t.List():
            item = loosen(old.item, new.item)
            return t.List(item, new.limit, new.fixed) if old.limit == new.limit else t.List(item)
        case t.Set(), t.Set():
            return t.set_of(loosen(old.item, new.item))
        case t.Map(), t.Map():
            return t.map_of(loosen(old.item, new.item), loosen(old.value, new.value))
    return new


def growable(type: t.Collection) -> t.Collection:
    """The same collection with no stated bound."""
    if isinstance(type, t.List):
        return t.List(type.item)
    return t.set_of(type.item) if isinstance(type, t.Set) else t.map_of(type.item, type.value)
