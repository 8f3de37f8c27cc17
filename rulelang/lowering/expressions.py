"""Lowers expressions."""

from abc import abstractmethod

from rulelang import limits
from rulelang.ir import build, ownership, values
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.conversions import expand, fits, fitted
from rulelang.ir.effects import IMPURE
from rulelang.ir.faults import Fault
from rulelang.ir.ops import Cost, Op
from rulelang.ir.types import BOOLEAN, INTEGER, NEVER
from rulelang.lowering import changes, costs, loops, metering, reductions
from rulelang.lowering.builder import Builder

NOTHING = ir.Const(NEVER, 0)
"""What is left of an operation that gives no value."""
_DEEPEST = 70
_LONGEST_SEARCH = 64
"""A longer constant list is searched as a set."""
_LONGEST_LITERAL = 256
"""A longer one gets a name, so that it is built once and reading it needs no fuel."""


class Expressions(Builder):
    @abstractmethod
    def outlined(self, node: ir.Expr) -> ir.Expr:
        """A call of a new function that evaluates the node."""

    def value(self, node: ir.Expr) -> ir.Expr:
        result = self.lower(node)
        if not self.is_impure(result):
            return result
        if result.type == NEVER:
            self.emit(ir.Do(self.line, result))
            return NOTHING
        return self.named(result)

    def is_impure(self, node: ir.Expr) -> bool:
        """Of its outermost operation."""
        match node:
            case ir.Call():
                return node.state is ir.State.TRIAL or bool(self.unit.effects.verbs(node.function) & IMPURE)
            case ir.Primitive(op=op):
                return op.row.acts
        return isinstance(node, ir.Mutate | ir.Create | ir.Draw) or (
            isinstance(node, ir.Host) and node.type == NEVER
        )

    def lower(self, node: ir.Expr, into: ir.Var | None = None) -> ir.Expr:
        # A new function could not change this one's locals.
        if self._is_too_deep(node) and not any(isinstance(one, ir.Var) for one in self.written([node])):
            return self.outlined(node)
        match node:
            case ir.Const() | ir.Local():
                return node
            case ir.StateField():
                return node.replace(state=loops.state_of(self, node))
            case ir.EntityField():
                return node.replace(ref=self.value(node.ref), state=loops.state_of(self, node))
            case ir.Member() | ir.Copy():
                return node.replace(value=self.value(node.value))
            case ir.Index():
                whole, index = self.operands([node.value, node.index])
                return node.replace(value=whole, index=build.as_index(index, node.index))
            case ir.Lookup():
                whole, key = self.operands([node.value, node.key])
                return node.replace(value=whole, key=self.hashed(key))
            case ir.Make():
                return self._make(node)
            case ir.Arithmetic():
                left, right = self.operands([node.left, node.right])
                return node.replace(left=left, right=right)
            case ir.Compare():
                return self._comparison(node)
            case ir.Logic():
                return self._logic(node, into)
            case ir.Conditional():
                return self.conditional(node)
            case ir.Bind():
                self.hold(self.value(node.value), self.written([node.body]), node.var)
                return self.lower(node.body, into)
            case ir.Preserving():
                return changes.preserving(self, node)
            case ir.Widen():
                return self._widened(node, into)
            case ir.Before():
                outer, self.state = self.state, ir.State.OLD
                result, self.state = self.value(node.value), outer
                return result
            case ir.Primitive():
                return self.primitive(node)
            case ir.Call():
                return self.call(node)
            case ir.Lazy():
                return loops.source(self, node, set())
            case ir.Reduce():
                return reductions.reduce(self, node, into)
            case ir.Mutate():
                return changes.mutate(self, node) or NOTHING
            case ir.Create():
                return changes.create(self, node)
            case ir.Draw():
                return self._draw(node)
            case ir.Host():
                return node.replace(arguments=list(map(self._deferred, node.arguments)))
        raise AssertionError(f"{type(node).__name__} cannot be lowered")

    def _is_too_deep(self, node: ir.Expr) -> bool:
        """CPython compiles only so many nested loops and blocks."""
        if isinstance(node, ir.Reduce):
            return self.depth >= _DEEPEST or 0 < self.loop_depth > limits.PYTHON_LOOPS - 3 - len(node.clauses)
        return self.depth >= _DEEPEST and not build.is_trivial(node) and self._has_steps(node)

    def _has_steps(self, node: ir.Expr) -> bool:
        return not self.is_impure(node) and node.type != NEVER and not ownership.is_place(node)

    def _comparison(self, node: ir.Compare) -> ir.Expr:
        """A comparison of lists ends where they differ, and any test of equality with the shorter side."""
        sides, type = self.operands([node.left, node.right]), node.left.type
        has_map = any(isinstance(part, t.Map) for part in t.closure(type))
        if not has_map and type == node.right.type and self._is_long_list(type):
            sides = self.repeatable(*sides)
            self._charge_up_to(build.primitive(_positions(type), Op.COMMON_PREFIX, *sides), type)
        elif node.operator not in ("==", "!=") or has_map or not costs.is_counted_at_once(type):
            sides = self.charged(Cost.SEARCH, *sides)
        elif self.is_costly(Cost.SEARCH, costs.most_items(type)):
            sides = self.repeatable(*sides)
            most = t.Int(0, min(costs.most_items(type), limits.INT_MAX))
            self.burn_for(Cost.SEARCH, build.primitive(most, Op.MIN, *map(costs.items, sides)))
        return node.replace(left=sides[0], right=sides[1])

    def _widened(self, node: ir.Widen, into: ir.Var | None) -> ir.Expr:
        value = node.value
        if self.unit.alike(value.type, node.type):
            lowered = node.replace(value=self.value(value))
            # Whatever is newly built has been paid for.
            if costs.is_repacked(node) and node not in self.lent and self.shares(lowered):
                lowered = node.replace(value=self.charged(Cost.COPY, lowered.value)[0])
                self.paid.add(lowered)
            return lowered
        if (known := build.fold(node)) is not build.UNKNOWN:
            is_long = costs.most_items(value.type) > _LONGEST_LITERAL
            return ir.Const(node.type, known, "LITERAL" if is_long else "")
        if self.is_costly(Cost.COMBINE, costs.most_items(value.type)):
            (value,) = self.charged(Cost.COMBINE, *self.repeatable(self.value(value)))
        return self.lower(expand(value, node.type), into)

    def _make(self, node: ir.Make) -> ir.Expr:
        if len(node.items) > _LONGEST_LITERAL and (known := build.fold(node)) is not build.UNKNOWN:
            return ir.Const(node.type, known, "LITERAL")
        if not isinstance(node.type, t.Map):
            items = self.operands(node.items, stored=True)
            return node.replace(items=self._keys(items, 1) if isinstance(node.type, t.Set) else items)
        written = [part for pair in node.items for part in build.members(pair)]
        parts = iter(self._keys(self.operands(written, stored=True), 2))
        return node.replace(items=[ir.Make(pair.type, [next(parts), next(parts)]) for pair in node.items])

    def _keys(self, parts: list[ir.Expr], every: int) -> list[ir.Expr]:
        """Charges for the keys among the parts of a set or a map."""
        if not (parts and self.is_costly(Cost.SORT, costs.most_items(parts[0].type))):
            return parts
        parts = self.repeatable(*parts)
        self.charged(Cost.SORT, *parts[::every])
        return parts

    def _logic(self, node: ir.Logic, into: ir.Var | None) -> ir.Expr:
        """An operand that needs statements runs them only if it is reached."""
        tests, result = [self.value(node.operands[0])], None

        def so_far() -> ir.Expr:
            return node.replace(operands=tests) if len(tests) > 1 else tests[0]

        for operand in node.operands[1:]:
            with self.nested() as statements:
                value = self.value(operand)
            if not statements:
                tests.append(value)
                continue
            if result is None:
                result = self.declare(into or ir.Var("holds", BOOLEAN, ir.Role.RESULT), so_far())
            elif len(tests) > 1:
                self.store(result, so_far())
            with self.when(result if node.operator == "and" else build.negate(result)):
                self.emit(*statements)
                self.store(result, value)
            tests = [result]
        if result is None or len(tests) == 1:
            return so_far()
        self.store(result, so_far())
        return result

    def conditional(self, node: ir.Conditional, *, branching: bool = False) -> ir.Expr:
        test, arms = self.value(node.test), []
        for side in (node.then, node.otherwise):
            with self.nested() as statements:
                arms.append((statements, self.value(side)))
        (first, then), (second, otherwise) = arms
        if not (first or second or branching):
            return ir.Conditional(node.type, test, then, otherwise)
        result = self.declare(ir.Var(build.name_for(then), node.type, ir.Role.VIEW))
        blocks = []
        for statements, value in arms:
            with self.nested() as block:
                self.emit(*statements)
                self.store(result, value)
            blocks.append(block)
        self.emit(ir.If(self.line, test, *blocks))
        return result

    def call(self, node: ir.Call) -> ir.Expr:
        """An argument is lent to the callee, unless that could change it."""
        lowered = node.replace(arguments=[], state=loops.state_of(self, node))
        self.lent.update(filter(costs.is_lent, node.arguments))
        arguments, written = self.operands(node.arguments), self.written([lowered])
        if any(self.shares(one) & written for one in arguments):
            arguments = [self.steady(one, written) for one in arguments]
        return lowered.replace(type=node.function.result, arguments=arguments)

    def primitive(self, node: ir.Primitive) -> ir.Expr:
        op, type = node.op, node.type
        if op is Op.CONTAINS:
            return self.contains(*node.arguments)
        given = node.arguments
        if op is Op.SLICE and isinstance(given[3].type, t.Int) and 0 in given[3].type:
            given = [*given[:3], build.nonzero_step(given[3])]
        arguments = self.operands(given)
        lowered = node.replace(arguments=arguments, state=loops.state_of(self, node))
        match op:
            case Op.CAN_ACT if self.unit.meters_probes:
                found = self.named(lowered)
                self.emit(ir.Burn(self.line, self.named(build.primitive(INTEGER, Op.PROBE_COST))))
                return found
            case Op.MATCHED:
                self.check(arguments[1], Fault(build.fold(arguments[2])))
                return arguments[0]
            case Op.POSITION if costs.is_counted_at_once(arguments[0].type):
                return self._position(lowered)
            case Op.CHARACTERS:
                return (
                    self._selected(lowered) if self.is_costly(Cost.COPY, self.unit.longest_text) else lowered
                )
            case Op.SLICE | Op.REPEAT:
                return self._selected(lowered)
            case Op.CONCATENATE | Op.UNION | Op.SYMMETRIC_DIFFERENCE if self._is_unbounded(type):
                return build.primitive(type, Op.FIT, self._charged(lowered))
        return self._charged(lowered)

    def _is_unbounded(self, type: t.Type) -> bool:
        return isinstance(type, t.Collection) and type.limit is None

    def _charged(self, node: ir.Primitive) -> ir.Expr:
        if not node.op.row.cost or metering.is_estimated(node):
            return node
        return node.replace(arguments=self.charged(node.op.row.cost, *node.arguments))

    def _position(self, node: ir.Primitive) -> ir.Expr:
        """A search costs as much as it has gone through."""
        items, _ = node.arguments
        if not self.is_costly(Cost.SEARCH, costs.most_items(items.type)):
            return node
        return self._charge_up_to(node, items.type)

    def _is_long_list(self, type: t.Type) -> bool:
        """Whether it is worth charging for, and its items are all of one size."""
        is_even = isinstance(type, t.List) and costs.is_counted_at_once(type)
        return is_even and self.is_costly(Cost.SEARCH, costs.most_items(type))

    def _charge_up_to(self, position: ir.Expr, type: t.Type) -> ir.Expr:
        """Burns what it costs to go through a list of that type as far as the position, which it names."""
        position, each = self.named(position), costs.most_items(t.parts(type)[0])
        self.burn_for(Cost.SEARCH, costs.times(build.arithmetic("+", position, 1), each))
        return position

    def _selected(self, node: ir.Primitive) -> ir.Expr:
        """It costs as much as its result is long."""
        if node.op is Op.REPEAT and self._is_unbounded(node.type):
            items, times = self.repeatable(*node.arguments)
            most = build.arithmetic("//", limits.COLLECTION, build.length(items))
            empty = build.negate(build.primitive(BOOLEAN, Op.NONEMPTY, items))
            self.check(
                ir.Logic(BOOLEAN, "or", [empty, build.compare("<=", times, most)]),
                Fault.FULL,
                limits.COLLECTION,
            )
            node = node.replace(arguments=[items, times])
        return node if metering.is_estimated(node) else self.charged(node.op.row.cost, node)[0]

    def contains(self, item: ir.Expr, collection: ir.Expr) -> ir.Expr:
        known = build.fold(collection)
        if (
            known is not build.UNKNOWN
            and isinstance(collection.type, t.List)
            and len(known) > _LONGEST_SEARCH
        ):
            members = tuple(sorted(set(known), key=values.sort_key))
            name = getattr(collection, "name", "") or "MEMBERS"
            collection = ir.Const(t.Set(collection.type.item, len(members)), members, f"{name}_SET")
        item, collection = self.operands([item, collection])
        if isinstance(collection, ir.Lazy):
            return self._among(self.steady(item, set()), collection)
        if known is build.UNKNOWN and isinstance(collection.type, t.List):
            if self._is_long_list(collection.type) and _is_held_as(item.type, collection.type.item):
                item, collection = self.repeatable(item, collection)
                found = build.primitive(_positions(collection.type), Op.FIND, collection, item)
                position = self._charge_up_to(found, collection.type)
                return build.compare("<", position, build.length(collection))
            item, collection = self.charged(Op.CONTAINS.row.cost, item, collection)
        else:
            item = self.hashed(item)
        return build.primitive(BOOLEAN, Op.CONTAINS, item, collection)

    def _among(self, item: ir.Expr, source: ir.Lazy) -> ir.Expr:
        if source.kind is ir.Source.RANGE:
            key: t.Type = item.type if isinstance(item.type, t.Int) else INTEGER
            test = ir.Primitive(BOOLEAN, Op.IN_RANGE, [fitted(item, key), *source.arguments])
        else:
            key = build.item_type(source)
            test = ir.Primitive(BOOLEAN, Op.EXISTS, [fitted(item, key)], source.state)
        return self.value(build.both(fits(item, key), test))

    def _draw(self, node: ir.Draw) -> ir.Expr:
        options = loops.source(self, node.options, self.written([node.weights] if node.weights else []))
        weights = self.steady(self.value(node.weights), set()) if node.weights else None
        if isinstance(options.type, t.Set | t.Map):
            self.charged_keys(Cost.SEARCH, options)
        if weights:
            self.charged(Cost.SORT, weights)
        return node.replace(options=options, weights=weights)

    def _deferred(self, node: ir.Expr) -> ir.Expr:
        """An expression with no statements before it, which an example's host evaluates when it likes."""
        with self.nested() as statements:
            value = self.lower(node)
        return self.outlined(node) if statements else value


def _positions(type: t.Type) -> t.Int:
    assert isinstance(type, t.List)
    return t.Int(0, t.capacity(type))


def _is_held_as(type: t.Type, item: t.Type) -> bool:
    """Whether a value can be compared with a list's items as it is. Any two integers can."""
    return type == item or (isinstance(type, t.Int) and isinstance(item, t.Int))
