"""Prints the expressions of the flat form as C. None of them writes a statement."""

from rulelang.backends.c import collections, layout, numbers
from rulelang.backends.c.emitter import STATES, Emitter
from rulelang.backends.c.layout import by_value, held, is_none, is_unboxed
from rulelang.backends.forms import Binds, Code, fill
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.ops import Op
from rulelang.ir.types import REAL

_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


class Expressions(Emitter):
    def code(self, node: ir.Expr) -> Code:
        match node:
            case ir.Const():
                return Code(self.layout.constant(node.value, node.type, node.name))
            case ir.Local():
                return Code(self.vars[node.var])
            case ir.StateField():
                return Code(f"{STATES[node.state]}->{self.layout.field('', node.name)}")
            case ir.EntityField(ref=ref):
                row = f"{self.table(ref.type, node.state)}.row[SLOT({self.text(ref)})]"
                return Code(f"{row}.{self.layout.field(str(ref.type), node.name)}")
            case ir.Member(value=whole):
                return Code(f"{self.atom(whole)}.{self.layout.member(whole.type, node.position)}")
            case ir.Index(value=ir.Expr(type=t.Map() as table)):
                return Code(collections.held_at(self.atom(node.value), self.text(node.index), table))
            case ir.Index():
                return Code(f"{self.atom(node.value)}.v[{self.text(node.index)}]")
            case ir.Make():
                items = ", ".join(map(self.text, node.items)) or "0"
                return Code(f"MAKE({self.layout.storage(node.type)}, {items})")
            case ir.Arithmetic():
                return numbers.arithmetic(self, node)
            case ir.Compare():
                return self._compare(node)
            case ir.Logic():
                sign, binds = (" && ", Binds.AND) if node.operator == "and" else (" || ", Binds.OR)
                return Code(sign.join(self.text(part, Binds.NOT) for part in node.operands), binds)
            case ir.Conditional():
                test, then, otherwise = (
                    self.text(part, Binds.OR) for part in (node.test, node.then, node.otherwise)
                )
                return Code(f"{test} ? {then} : {otherwise}", Binds.CONDITIONAL)
            case ir.Widen() | ir.Copy():
                return self.code(node.value)
            case ir.Primitive():
                return self._primitive(node)
            case ir.Call():
                return Code(self.call(node))
        raise AssertionError(f"{type(node).__name__} is not of the flat form")

    def call(self, node: ir.Call, *extra: str) -> str:
        line = [self.line] if node.function.in_library else []
        given = [self.text(one) if by_value(one.type) else f"&{self.atom(one)}" for one in node.arguments]
        arguments = ["cx", STATES[node.state], *line, *given, *extra]
        return f"{self.unit.function(node.function)}({', '.join(arguments)})"

    def _compare(self, node: ir.Compare) -> Code:
        operator, left, right, type = node.operator, node.left, node.right, node.left.type
        if t.is_number(type) and (type == REAL) != (right.type == REAL):
            number, real = (right, left) if type == REAL else (left, right)
            order = f"order_exactly({self.text(number)}, {self.text(real)})"
            return Code(
                f"0 {operator} {order}" if type == REAL else f"{order} {operator} 0", Binds.COMPARISON
            )
        if isinstance(type, t.Optional) and isinstance(right.type, t.Int):
            maybe = self.atom(left)
            same = f"{held(maybe, type)} == {self.text(right, Binds.SUM)}"
            # No plain integer of a narrower storage can equal what stands for None.
            if not (is_unboxed(type) and t.integer_bytes(right.type.low, 0) <= t.byte_size(type) < 8):
                same = f"!{is_none(maybe, type)} && {same}"
            return Code(same, Binds.AND) if operator == "==" else Code(f"!({same})", Binds.NOT)
        if is_unboxed(type) and not isinstance(t.optional(type).inner, t.Ref):
            return Code(
                f"{self.text(left, Binds.SUM)} {operator} {self.text(right, Binds.SUM)}", Binds.COMPARISON
            )
        a, b = self.atom(left), self.atom(right)
        if operator in ("==", "!="):
            same = self.helpers.equal(a, b, type)
            return Code(same) if operator == "==" else Code(f"!{same}", Binds.NOT)
        if isinstance(type, t.Set):
            subset = self.helpers.subset(*((a, b) if operator[0] == "<" else (b, a)), type)
            is_proper = not operator.endswith("=")
            return (
                Code(f"{subset} && !{self.helpers.equal(a, b, type)}", Binds.AND)
                if is_proper
                else Code(subset)
            )
        return Code(f"{self.helpers.order(a, b, type)} {operator} 0", Binds.COMPARISON)

    def _primitive(self, node: ir.Primitive) -> Code:
        op, operands = node.op, node.arguments
        match op, operands:
            case Op.NOT, [ir.Compare(left=left) as test] if t.is_number(left.type):
                return self._compare(test.replace(operator=_OPPOSITES[test.operator]))
            case _ if op.row.c:
                return fill(
                    op.row.c, list(map(self.code, operands)), node.type, at=self.at, state=STATES[node.state]
                )
            case Op.IS_NONE, [maybe]:
                return Code(is_none(self.atom(maybe), maybe.type))
            case Op.HELD, [maybe]:
                return Code(held(self.atom(maybe), maybe.type))
            case Op.WRAP, [value]:
                struct = f"MAKE({self.layout.storage(node.type)}, true, {self.text(value)})"
                return self.code(value) if is_unboxed(node.type) else Code(struct)
            case Op.EXISTS, [ref]:
                return Code(f"EXISTS({self.table(ref.type, node.state)}, {self.text(ref)})")
            case Op.LEN, [items]:
                return Code(collections.size(self, items))
            case Op.NONEMPTY, [items]:
                return collections.nonempty(self.atom(items), collections.collection(items))
            case Op.CONTAINS, [item, items]:
                return collections.contains(self, item, items)
            case Op.NTH, [items, at]:
                return Code(collections.nth(self, items, self.atom(at)))
            case Op.POSITION, [items, item]:
                first = self.helpers.find(self.atom(items), self.atom(item), collections.collection(items))
                return Code(f"found_before({self.at}, {first}, {collections.size(self, items)})")
            case Op.FIND, [items, item]:
                type = collections.collection(items)
                return Code(self.helpers.find(self.atom(items), self.atom(item), type))
            case Op.COMMON_PREFIX, [a, b]:
                return Code(f"{self.helpers.need('common_prefix', a.type)}(&{self.atom(a)}, &{self.atom(b)})")
            case Op.LOCATE, [table, key]:
                return Code(
                    self.helpers.locate(
                        self.at, self.atom(table), self.atom(key), collections.collection(table)
                    )
                )
            case Op.PRECEDES, [a, b]:
                return Code(f"{self.helpers.order(self.atom(a), self.atom(b), a.type)} < 0", Binds.COMPARISON)
            case Op.HASH | Op.TABLE_HASH, [value]:
                return Code(self.helpers.hash(self.atom(value), value.type, op is Op.TABLE_HASH))
        return self._moves(node)

    def _moves(self, node: ir.Primitive) -> Code:
        """The operations of move generation that depend on an action's type."""
        match node.op, node.arguments:
            case Op.COPY_ENTITIES, [entities]:
                ref = collections.collection(entities).item
                return Code(f"{self.table(ref, ir.State.TRIAL)} = {self.table(ref)}")
            case Op.OFFER | Op.PICK, [ir.Const(value=kind), fields]:
                action = "offered" if node.op is Op.OFFER else "picked"
                member = layout.action_member(self.unit.program, kind)
                return Code(f"{action}(cx, {kind})->{member} = {self.text(fields)}")
            case Op.KEEP, [kind, fields]:
                struct = self.layout.storage(fields.type)
                room = f"push(cx, &cx->prefixes[{self.text(kind)}], sizeof({struct}))"
                return Code(f"*({struct} *){room} = {self.text(fields)}")
            case Op.KEPT, [kind, at]:
                items = f"cx->prefixes[{self.text(kind)}].items"
                return Code(f"(({self.layout.storage(node.type)} *){items})[{self.text(at)}]")
        raise AssertionError(f"{node.op} has no form in C")
