"""Which values share storage. Everything but an entity is a value, so sharing must never be noticed."""

from collections.abc import Mapping

from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.effects import Root, root
from rulelang.ir.ops import SET_OPERATORS, Op

Aliases = Mapping[ir.Var, frozenset[Root]]
"""What each borrowed variable, and each view, is a part of."""

_CONSTANT: Root = ("", "constant")
_VIEWS = frozenset({Op.UNWRAP, Op.HELD, Op.WRAP, Op.FIT, Op.NTH})
_SHALLOW = frozenset({Op.SLICE, Op.CONCATENATE, Op.REPEAT, *SET_OPERATORS.values()})


def shares(value: ir.Expr, aliases: Aliases) -> frozenset[Root]:
    """What a lowered value may be a part of. Nothing, if it is newly built."""

    def of(*parts: ir.Expr) -> frozenset[Root]:
        return frozenset().union(*(shares(part, aliases) for part in parts))

    if isinstance(value, ir.Lazy):
        is_table = value.kind is ir.Source.ENTITIES
        return of(*value.arguments) | {(str(build.item_type(value)), "") if is_table else _CONSTANT}
    if t.is_scalar(value.type):
        return frozenset()
    match value:
        case ir.Const():
            return frozenset({_CONSTANT})
        case ir.Local(var=var):
            return aliases.get(var, frozenset()).union([var] if var.role is not ir.Role.RESULT else [])
        case ir.StateField():
            return frozenset(filter(None, [root(value)]))
        case ir.EntityField(ref=ref, name=name):
            return frozenset({(str(ref.type), name), (str(ref.type), "")})
        case ir.Member() | ir.Index() | ir.Lookup() | ir.Widen():
            return of(value.value)
        case ir.Conditional():
            return of(value.then, value.otherwise)
        case ir.Draw():
            return of(value.options)
        case ir.Primitive(op=op, arguments=arguments) if op in _VIEWS:
            return of(*arguments)
        case ir.Primitive(t.List(item) | t.Set(item), op, arguments) if op in _SHALLOW and t.has_collection(
            item
        ):
            # Even a new list may hold one item twice.
            return of(*arguments) | {_CONSTANT}
    return frozenset()


def needs_copy(value: ir.Expr, aliases: Aliases) -> bool:
    """Before it is stored. A value with no collection in it is copied by the store itself."""
    return t.has_collection(value.type) and bool(shares(value, aliases))


def is_place(value: ir.Expr) -> bool:
    """Whether it names storage that exists already."""
    match value:
        case ir.Member() | ir.Index() | ir.Lookup():
            return is_place(value.value)
        case ir.Widen() if not t.is_scalar(value.type):
            return is_place(value.value)
        case ir.Primitive(op=Op.HELD | Op.UNWRAP, arguments=[whole]):
            return is_place(whole)
    return isinstance(value, ir.Const | ir.Local | ir.StateField | ir.EntityField)
