"""Parts of values: reading them, and finding the ones that a statement changes."""

from rulelang.check.context import Context
from rulelang.check.errors import CheckError, unknown
from rulelang.check.modules import fields_of
from rulelang.check.operators import contains, listed, sought
from rulelang.check.primitives import ordinal
from rulelang.ir import build, values
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.effects import may_fault, root
from rulelang.ir.faults import Fault
from rulelang.ir.ops import Op
from rulelang.ir.subtyping import growable, join
from rulelang.ir.types import BOOLEAN, NEVER
from rulelang.syntax import tree


def attribute(cx: Context, whole: ir.Expr, name: tree.Name) -> ir.Expr:
    type = whole.type
    if isinstance(type, t.Ref):
        if name.text == "id":
            return build.primitive(t.Int(-1, 2**47), Op.ID, whole)
        lines = {line.name.text: line for line in fields_of(cx.game.groups[type.entity])}
        if name.text not in lines:
            raise unknown(name, f"field of {type}:", [*lines, "id"], f"it has {', '.join(['id', *lines])}")
        return ir.EntityField(cx.game.field(lines[name.text], name), whole, name.text)
    if isinstance(type, t.Tuple) and type.name:
        if name.text not in type.fields:
            raise unknown(name, f"field of {type}:", type.fields, f"it has {', '.join(type.fields)}")
        at = type.fields.index(name.text)
        return ir.Member(cx.game.field(fields_of(cx.game.groups[type.name])[at], name), whole, at)
    if isinstance(type, t.Enum) and name.text == "name":
        return ir.Index(t.TEXT, ir.Const(t.List(t.TEXT, len(type.values), True), type.values), ordinal(whole))
    if isinstance(type, t.Enum) and name.text == "value":
        return _enum_value(cx, whole, name)
    raise CheckError(name, f"{type} has no field `{name.text}`")


def _enum_value(cx: Context, whole: ir.Expr, name: tree.Name) -> ir.Expr:
    group = cx.game.groups[str(whole.type)]
    given = [line.value for line in group.body if isinstance(line, tree.Value)]
    if not any(given):
        return ordinal(whole)
    if not all(given):
        raise CheckError(name, f"some values of {whole.type} have no `= ...`")
    table = cx.game.evaluate(cx.game.homes[group], tree.List(group.span, tuple(filter(None, given))))
    table = ir.Const(values.tightest([table.value], table.type), table.value)
    return ir.Index(build.item_type(table), table, ordinal(whole))


def subscript(cx: Context, whole: ir.Expr, node: tree.Expr) -> ir.Expr:
    """`a[x, y]` is `a[x][y]`, and so is `a[cell]`."""
    if isinstance(node, tree.Slice):
        return _slice(cx, whole, node)
    if isinstance(whole.type, t.Map):
        return ir.Lookup(whole.type.value, whole, sought(cx, node, whole.type.item, Fault.KEY))
    if isinstance(node, tree.Tuple) and node.items:
        for at, part in enumerate(node.items):
            whole = cx.unwrapped(whole, part)
            if isinstance(whole.type, t.Map) and at + 1 < len(node.items) and _is_compound(whole.type.item):
                return subscript(cx, whole, tree.Tuple(node.span, node.items[at:]))
            whole = subscript(cx, whole, part)
        return whole
    return item(cx, whole, cx.plain(node), node)


def _is_compound(key: t.Type) -> bool:
    return isinstance(key, t.Tuple) and not key.name


def item(cx: Context, whole: ir.Expr, index: ir.Expr, node: tree.Node) -> ir.Expr:
    if isinstance(index.type, t.Tuple) and index.type.items:

        def each_dimension(outer: ir.Expr, whole_index: ir.Expr) -> ir.Expr:
            for part in build.members(whole_index):
                outer = item(cx, cx.unwrapped(outer, node), part, node)
            return outer

        if build.is_repeatable(index):
            return each_dimension(whole, index)
        return build.reuse(whole, lambda outer: build.bind(index, lambda it: each_dimension(outer, it)))
    if isinstance(index.type, t.Enum) or index.type == BOOLEAN:
        index = ordinal(index)
    if not isinstance(index.type, t.Int):
        raise CheckError(node, f"an index must be an integer or an enum, not {index.type}")
    literal = index.value if isinstance(index, ir.Const) and not index.name else None
    if isinstance(whole.type, t.Tuple) and (known := build.fold(index)) is not build.UNKNOWN:
        count = len(whole.type.items)
        if not (-count if literal else 0) <= known < count:
            raise CheckError(node, f"{whole.type} has no item {known}")
        return ir.Member(whole.type.items[known], whole, known % count)
    if not (isinstance(whole.type, t.List | t.Tuple) or whole.type == t.TEXT):
        raise CheckError(node, f"{whole.type} cannot be indexed")
    whole = listed(cx, whole, node)
    assert isinstance(whole.type, t.List)
    if literal and whole.type.fixed and -t.capacity(whole.type) <= literal < 0:
        index = build.integer(t.capacity(whole.type) + literal)
    return ir.Index(whole.type.item, whole, index)


def _slice(cx: Context, whole: ir.Expr, node: tree.Slice) -> ir.Expr:
    whole = listed(cx, whole, node)
    if not isinstance(whole.type, t.List):
        raise CheckError(node, f"{whole.type} cannot be sliced")
    bounds = [
        cx.integer(part) if part else ir.Const(t.NONE, None) for part in (node.start, node.stop, node.step)
    ]
    known = list(map(build.fold, bounds))
    most, exact = whole.type.limit, whole.type.fixed and build.UNKNOWN not in known and known[2] != 0
    if exact:
        most = len(range(t.capacity(whole.type))[slice(*known)])
    return build.primitive(build.list_type(whole.type.item, most, exact), Op.SLICE, whole, *bounds)


class Places:
    """Finds the places that a statement or a call changes.

    What is costly in them is evaluated first, in `prelude`. So is all that could change, if any part of
    `code` may have effects.
    """

    def __init__(self, cx: Context, line: int, *code: tree.Node) -> None:
        self.cx = cx
        self.line = line
        self._volatile = cx.may_act(*code)
        self.prelude: list[ir.Stmt] = []

    def held(self, value: ir.Expr, name: str = "it") -> ir.Expr:
        if build.is_stable(value) if self._volatile else build.is_repeatable(value):
            return value
        return self.named(value, name)

    def named(self, value: ir.Expr, name: str) -> ir.Expr:
        var = ir.Var(name, value.type)
        self.prelude.append(ir.Let(self.line, var, value))
        return build.local(var)

    def find(self, node: tree.Expr, *, adding: bool = False) -> ir.Expr:
        """`adding`: a map's key may be new."""
        place = self._find(node, adding)
        var = root(place)
        if var is None:
            hint = (
                "a constant never changes"
                if _is_constant(place)
                else "only the state, an entity or a `let` can"
            )
            raise CheckError(node, "this cannot be changed", hint)
        if isinstance(var, ir.Var) and var not in self.cx.writable:
            raise CheckError(
                node,
                f"`{var.name}` is read-only, as all parameters and loop variables are",
                "they are values: change the original through its index, or take a copy with `let`",
            )
        return place

    def receiver(self, node: tree.Expr) -> ir.Expr:
        """The collection that a method changes."""
        return self.cx.unwrapped(self.pinned(self.find(node)), node)

    def pinned(self, place: ir.Expr) -> ir.Expr:
        """Resolves a negative index now, since what runs later could change the list's length."""
        if self._volatile and isinstance(place, ir.Index) and build.from_end(place):
            return place.replace(index=self.named(build.position(place), "position"))
        return place

    def _find(self, node: tree.Expr, adding: bool = False) -> ir.Expr:
        cx = self.cx
        match node:
            case tree.Attribute(value=tree.Attribute() | tree.Subscript() | tree.Call()):
                whole = cx.unwrapped(self.pinned(self._find(node.value)), node.value)
                return attribute(cx, self.held(whole) if isinstance(whole.type, t.Ref) else whole, node.name)
            case tree.Subscript():
                whole = cx.unwrapped(self.pinned(self._find(node.value)), node.value)
                if isinstance(node.index, tree.Slice):
                    raise CheckError(node.index, "a slice cannot be changed", "build the new list with `+`")
                return self._step(whole, node.index, adding)
            case tree.Call(
                function=tree.Attribute(name=tree.Name(text="setdefault")) as method, arguments=(key, new)
            ):
                return self.set_default(self.receiver(method.value), key, new)
        value = cx.value(node)
        if isinstance(value, ir.EntityField):
            return value.replace(ref=self.held(value.ref, build.name_for(value.ref)))
        return build.local(value.var) if isinstance(value, ir.Local) else value

    def _step(self, whole: ir.Expr, node: tree.Expr, adding: bool) -> ir.Expr:
        cx = self.cx
        if isinstance(whole.type, t.Collection) and may_fault(whole) and cx.may_act(node):
            # It must be there before its index runs, which could put it there.
            self.named(build.length(whole), "length")
        if isinstance(whole.type, t.Map):
            return ir.Lookup(whole.type.value, whole, self.key(whole, node, adding))
        if isinstance(node, tree.Tuple) and node.items:
            for part in node.items[:-1]:
                whole = cx.unwrapped(self.pinned(self._step(whole, part, False)), part)
            return self._step(whole, node.items[-1], adding)
        return item(cx, whole, self.held(cx.plain(node), "index"), node)

    def key(self, whole: ir.Expr, node: tree.Expr, adding: bool) -> ir.Expr:
        if not adding:
            return self.held(sought(self.cx, node, build.item_type(whole), Fault.KEY), "key")
        key = self.cx.value(node)
        self.make_room(whole, key.type)
        return self.held(self.cx.coerce(key, build.item_type(whole), node), "key")

    def make_room(self, whole: ir.Expr, item_type: t.Type) -> None:
        """Lets an inferred collection take one more item."""
        type = whole.type
        assert isinstance(type, t.Collection)
        wider = join(type.item, item_type) or type.item
        grown = t.Map(wider, type.value, None) if isinstance(type, t.Map) else type.__class__(wider, None)
        self.cx.make_room(whole, growable(grown))

    def store(self, place: ir.Expr, value: ir.Expr, node: tree.Node) -> ir.Stmt:
        self.cx.make_room(place, value.type)
        if place.type == NEVER:
            raise CheckError(node, "this collection is always empty")
        return ir.Assign(self.line, self.cx.coerce(value, place.type, node), place)

    def set_default(self, whole: ir.Expr, key_node: tree.Expr, new: tree.Expr) -> ir.Expr:
        if not isinstance(whole.type, t.Map):
            raise CheckError(key_node, f"{whole.type} has no method `setdefault`")
        place = ir.Lookup(whole.type.value, whole, self.key(whole, key_node, True))
        value = self.cx.value(new)
        value = self.named(value, "default") if build.may_act(value) or may_fault(value) else value
        absent = build.negate(contains(self.cx, place.key, whole, key_node))
        store = self.store(place, value, new)
        self.cx.noted(store, new)
        self.prelude.append(ir.If(self.line, absent, [store], []))
        return place

    def around(self, value: ir.Expr, node: tree.Node) -> ir.Expr:
        """The prelude and then `value`, as one expression."""
        for statement in reversed(self.prelude):
            if not isinstance(statement, ir.Let) or not isinstance(statement.target, ir.Var):
                raise CheckError(node, "`setdefault` can only be used by `apply` or `update`")
            value = ir.Bind(value.type, statement.target, statement.value, value)
        return value


def _is_constant(place: ir.Expr) -> bool:
    while isinstance(place, ir.Index | ir.Lookup | ir.Member):
        place = place.value
    return isinstance(place, ir.Const)
