"""Brings the lowered form to the flat form, for a language that leaves the order of operands open.

Whatever may fault, calls a function or builds a value gets a statement of its own, and the checks of places
become `Check`s. An expression that remains can be evaluated in any order, or twice.
"""

from collections.abc import Sequence

from rulelang import limits
from rulelang.ir import build, ownership
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.conversions import fits, fitted
from rulelang.ir.effects import Root, faults_itself, root
from rulelang.ir.faults import Fault
from rulelang.ir.ops import Op
from rulelang.ir.subtyping import widens
from rulelang.ir.types import BOOLEAN, NEVER
from rulelang.ir.validate import is_inline
from rulelang.lowering import loops
from rulelang.lowering.expressions import NOTHING
from rulelang.lowering.statements import Lowerer

_POSITION = t.Int(0, limits.INT_MAX)


class Flattener(Lowerer):
    def _is_too_deep(self, node: ir.Expr) -> bool:
        return False

    def value(self, node: ir.Expr) -> ir.Expr:
        result = self.lower(node)
        return result if is_inline(result) else self.named(result)

    def hold(self, value: ir.Expr, written: set[Root], target: ir.Pattern) -> None:
        """Only a place is borrowed, and a pattern is taken apart into one variable at a time."""
        if isinstance(target, tuple):
            whole = self._repeatable(value)
            for part, member in zip(target, build.members(whole), strict=True):
                self.hold(member, written, part)
        elif (shared := self.shares(value)) and not ownership.is_place(value):
            view = ir.Var(target.name, value.type, ir.Role.VIEW)
            self.aliases[view] = shared
            super().hold(self.declare(view, value), written, target)
        else:
            super().hold(value, written, target)

    def named(
        self, value: ir.Expr, written: set[Root] | None = None, role: ir.Role = ir.Role.RESULT
    ) -> ir.Expr:
        if written or ownership.is_place(value) or not (shared := self.shares(value)):
            return super().named(value, written, role)
        view = ir.Var(build.name_for(value), value.type, ir.Role.VIEW)
        self.aliases[view] = shared
        return self.declare(view, value)

    def owned(self, value: ir.Expr) -> ir.Expr:
        if not ownership.needs_copy(value, self.aliases):
            return value
        copy = ir.Copy(value.type, value if is_inline(value) else self.named(value))
        return copy if is_inline(copy) else self.temp(copy)

    def lower(self, node: ir.Expr, into: ir.Var | None = None) -> ir.Expr:
        if not isinstance(node, ir.Local | ir.Const) and (known := build.fold(node)) is not build.UNKNOWN:
            return ir.Const(node.type, known)
        match node:
            case ir.Mutate():
                return self._mutate(node)
            case ir.Create():
                return node.replace(values=self.operands(node.values, stored=True))
            case ir.Primitive(op=Op.CONTAINS, arguments=[item, collection]):
                return self._contains(*self.operands([item, collection]))
            case ir.Primitive():
                return self._unchecked(node.replace(arguments=self._arguments(node)))
            case ir.Compare():
                return self._compare(node)
            case ir.Call():
                return node.replace(arguments=list(map(self._lent, node.arguments)))
            case ir.Conditional():
                return self.conditional(node, branching=bool(t.parts(node.type)))
        return self._unchecked(super().lower(node, into))

    def _arguments(self, node: ir.Primitive) -> list[ir.Expr]:
        arguments = list(map(self.value, node.arguments))
        # An operation on a collection reads it several times.
        return arguments if node.op.row.c else [*self.repeatable(*arguments)]

    def _compare(self, node: ir.Compare) -> ir.Expr:
        """An optional integer is tested for equality with a plain one as it is, with no conversion."""
        sides = [side.value if isinstance(side, ir.Widen) else side for side in (node.left, node.right)]
        are_integers = all(isinstance(t.optional(side.type).inner, t.Int) for side in sides)
        optional = [isinstance(side.type, t.Optional) for side in sides]
        if node.operator in ("==", "!=") and are_integers and sum(optional) == 1:
            left, right = self.repeatable(*self.operands(sides))
            return (
                node.replace(left=left, right=right) if optional[0] else node.replace(left=right, right=left)
            )
        left, right = self.operands([node.left, node.right])
        return node.replace(left=left, right=right)

    def _lent(self, node: ir.Expr) -> ir.Expr:
        """A list with a bound is lent, not converted, to a parameter that has none."""
        if isinstance(node, ir.Widen) and isinstance(node.type, t.List) and node.type.limit is None:
            given = node.value.type
            assert isinstance(given, t.List)
            if given.limit and self.unit.alike(t.List(given.item), node.type):
                return self.named(
                    build.primitive(node.type, Op.LEND, *self.repeatable(self.value(node.value)))
                )
        return self.value(node)

    def _contains(self, item: ir.Expr, collection: ir.Expr) -> ir.Expr:
        (item, collection), key = self.repeatable(item, collection), build.item_type(collection)
        if item.type == key or (
            isinstance(item.type, t.Int) and widens(item.type, key) and isinstance(key, t.Int)
        ):
            return build.primitive(BOOLEAN, Op.CONTAINS, item, collection)
        test = build.primitive(BOOLEAN, Op.CONTAINS, fitted(item, key), collection)
        return self.value(build.both(fits(item, key), test))

    def _unchecked(self, node: ir.Expr) -> ir.Expr:
        """Moves the check of one step of a place, or of a range, into a statement."""
        match node:
            case ir.Index(value=whole) if faults_itself(node):
                if not build.is_array(whole.type):
                    (whole,) = self.repeatable(whole)
                at = self.temp(build.position(node.replace(value=whole)), "position")
                return ir.Index(node.type, whole, at, checked=False)
            case ir.Lookup():
                whole, key = self.repeatable(node.value, node.key)
                at = self.temp(build.primitive(_POSITION, Op.LOCATE, whole, key), "row")
                return ir.Index(node.type, whole, at, checked=False)
            case ir.EntityField(checked=True):
                (ref,) = self.repeatable(node.ref)
                self.check(ir.Primitive(BOOLEAN, Op.EXISTS, [ref], node.state), Fault.DELETED)
                return node.replace(ref=ref, checked=False)
            case ir.Primitive(op=Op.UNWRAP, arguments=[maybe]):
                self.check(build.negate(build.is_none(maybe)), Fault.NONE)
                return node.replace(op=Op.HELD)
            case ir.Primitive(t.Int(low, high), Op.NARROW, [number]):
                self.check(fits(number, node.type), Fault.RANGE, number, low, high)
                return node.replace(op=Op.KNOWN)
            case ir.Primitive(op=Op.FIT, arguments=[items]):
                most = limits.COLLECTION
                self.check(build.compare("<=", build.length(items, 2 * most), most), Fault.FULL, most)
                return items
        return node

    def _place(self, node: ir.Expr) -> ir.Expr:
        """Like a value, but its steps stay one expression, so that a change through it is seen."""
        match node:
            case ir.Member():
                return node.replace(value=self._place(node.value))
            case ir.Index():
                step = node.replace(value=self._place(node.value), index=self.value(node.index))
                return self._unchecked(step.replace(index=build.as_index(step.index, node.index)))
            case ir.Lookup():
                return self._unchecked(node.replace(value=self._place(node.value), key=self.value(node.key)))
            case ir.Primitive(arguments=[whole]):
                return self._unchecked(node.replace(arguments=[self._place(whole)]))
        return self.value(node)

    def repeatable(self, *values: ir.Expr) -> list[ir.Expr]:
        """A flat place is short, and must not be replaced by a name that hides what it is a part of."""
        return list(map(self._repeatable, values))

    def _repeatable(self, value: ir.Expr) -> ir.Expr:
        return value if ownership.is_place(value) else super().repeatable(value)[0]

    def _mutate(self, node: ir.Mutate) -> ir.Expr:
        """An argument is held, since the change may move what it is a part of."""
        whole, written = self._place(node.place), set(filter(None, [root(node.place)]))
        stores = node.op in (Op.APPEND, Op.ADD, Op.INSERT, Op.PUT)
        arguments = [self._apart(one, written) for one in self.operands(node.arguments, stored=stores)]
        return node.replace(arguments=arguments, place=whole)

    def _apart(self, value: ir.Expr, written: set[Root]) -> ir.Expr:
        # What is newly built stays a result, which can be stored without a copy.
        is_new = t.has_collection(value.type) and not self.shares(value) and not isinstance(value, ir.Local)
        if is_new or isinstance(value, ir.Copy | ir.Make):
            return self.temp(value)
        return self.steady(value, written)

    def let(self, node: ir.Let, rest: Sequence[ir.Stmt]) -> None:
        target, value = (
            node.target,
            self.lower(node.value, node.target if isinstance(node.target, ir.Var) else None),
        )
        if isinstance(value, ir.Local) and value.var is target:
            return
        # Whether it is borrowed is settled. A constant that folding has made is the one thing to copy anew.
        self.hold(value, set() if node.borrowed else set(ir.bound_vars(target)), target)
        self._owners.update(var for var in ir.bound_vars(target) if var not in self.aliases)

    def statement(self, node: ir.Stmt) -> None:
        match node:
            case ir.Assign(place=ir.Local(var=ir.Var(role=ir.Role.VIEW))):
                self.store(node.place, self.value(node.value))
            case ir.Assign():
                value = self.owned(self.value(node.value))
                self.store(self._place(node.place), value)
            case ir.Do():
                value = self.lower(node.value)
                if value.type == NEVER and value is not NOTHING:
                    self.emit(ir.Do(self.line, value))
                elif not is_inline(value):
                    self.named(value)
            case ir.For(clause=clause):
                self._for(node, loops.source(self, clause.source, self.written(node.body)))
            case ir.Return(value=ir.Expr() as value):
                result = self.value(value)
                self.emit(
                    ir.Return(
                        self.line, result if self.shares(result) <= self._owners else self.owned(result)
                    )
                )
            case ir.Check():
                self.check(self.value(node.test), node.fault, *map(self.value, node.numbers))
            case ir.Burn():
                self.emit(ir.Burn(self.line, self.value(node.steps)))
            case ir.Emit():
                self.emit(ir.Emit(self.line, *self.repeatable(self.value(node.value))))
            case ir.Delete():
                self.emit(ir.Delete(self.line, self.value(node.ref)))
            case ir.Declare():
                self.emit(node)
            case _:
                super().statement(node)

    def _for(self, node: ir.For, items: ir.Expr) -> None:
        """Its target is a variable, or for a map's items a pair of them."""
        target, type, line = node.clause.target, build.item_type(items), self.line
        is_pair = isinstance(items, ir.Lazy) and items.kind is ir.Source.ITEMS
        wanted = (
            list(zip(target, t.parts(type), strict=True))
            if is_pair and isinstance(target, tuple)
            else [(target, type)]
        )
        given = [
            part if isinstance(part, ir.Var) else ir.Var("item", part_type) for part, part_type in wanted
        ]
        self.aliases.update(dict.fromkeys(given, self.shares(items)))
        with self.nested() as body:
            for var, (part, _) in zip(given, wanted, strict=True):
                if part is not var:
                    self.hold(build.local(var), set(), part)
            self.block(node.body)
        clause = node.clause.replace(target=tuple(given) if is_pair else given[0], source=items)
        self.emit(ir.For(line, clause, body))
