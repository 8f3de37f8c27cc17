"""Checks expressions."""

from rulelang import limits
from rulelang.check import calls, loops, operators, places
from rulelang.check.context import Context, facts
from rulelang.check.errors import CheckError, Skip, unknown
from rulelang.check.modules import EnumValue
from rulelang.check.notation import named_value
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.conversions import convert
from rulelang.ir.subtyping import join
from rulelang.ir.types import BOOLEAN
from rulelang.syntax import tree

_EXAMPLE_NAMES = {
    "scores": t.Optional(t.List(t.REAL)),
    "ranks": t.Optional(t.List(t.INTEGER)),
    "to_move": t.List(t.INTEGER),
    "is_over": BOOLEAN,
}
_OUT_OF_REACH = {
    "actor": "`actor` is known in an action, `on` and `weigh`; pass it to a rule as an argument",
    "viewer": "`viewer` is known in `observation`, `visible when`, `sample` and `display`",
    "round": "the rules cannot read the `round` line; use its expression, or keep a field of this name",
}


class Expressions(Context):
    def expression(self, node: tree.Expr) -> ir.Expr:
        result = self._expression(node)
        if isinstance(result, ir.Mutate | ir.Create | ir.Primitive):
            self.noted(result, node)
        return result

    def _expression(self, node: tree.Expr) -> ir.Expr:
        match node:
            case tree.Name():
                return self._name(node)
            case tree.Literal(value=bool() | str() | None as value):
                return ir.Const(
                    t.NONE if value is None else t.TEXT if isinstance(value, str) else BOOLEAN, value
                )
            case tree.Literal(value=int() | float() as number):
                return operators.number(number, node)
            case tree.Attribute():
                return self._attribute(node)
            case tree.Subscript():
                if self._is_type(node.value):
                    return loops.stored(loops.every(self.annotations.read(node), node))
                return places.subscript(self, self.plain(node.value), node.index)
            case tree.Call():
                named = named_value(self.game, node)
                if named and not self.in_example:
                    hint = "`notation` is no part of the rules, so write the value itself here"
                    raise CheckError(node, "only an example can give a value by its name", hint)
                return named or calls.call(self, node)
            case tree.Create():
                return calls.create(self, node.value)
            case tree.Unary():
                return operators.unary(self, node)
            case tree.Binary():
                return operators.binary(
                    self, node.operator, self.value(node.left), self.value(node.right), node
                )
            case tree.Compare():
                return operators.comparison(self, node)
            case tree.Logical():
                return self._logical(node)
            case tree.Conditional():
                test = self.condition(node.test)
                sides = []
                for side, holds in ((node.then, True), (node.otherwise, False)):
                    with self.assuming(facts(test, holds)):
                        sides.append(self.value(side))
                type, sides = self.joined(sides, node, "the two sides of `if`")
                return ir.Conditional(type, test, *sides)
            case tree.Tuple():
                return build.tuple_of(*map(self.value, node.items))
            case tree.List() | tree.Set() | tree.Dict():
                return self._display(node)
            case tree.Comprehension():
                return loops.gathered(node.kind, loops.comprehended(self, node, self.value))
            case tree.Lambda():
                raise CheckError(node, "a lambda can only be the `key` of `sorted`, `min` or `max`")
        is_slice = isinstance(node, tree.Slice)
        raise CheckError(node, "a slice cannot stand here" if is_slice else "this is not an expression")

    def _display(self, node: tree.List | tree.Set | tree.Dict) -> ir.Expr:
        written = node.keys if isinstance(node, tree.Dict) else node.items
        if len(written) > limits.COLLECTION:
            raise CheckError(node, f"a collection holds at most {limits.COLLECTION:,} items")
        item, items = self.joined(list(map(self.value, written)), node, "the items")
        if isinstance(node, tree.List):
            return ir.Make(t.List(item, len(items), True), items)
        if isinstance(node, tree.Set):
            return ir.Make(t.set_of(item), items)
        value, held = self.joined(list(map(self.value, node.values)), node, "the values")
        return ir.Make(t.map_of(item, value), list(map(build.tuple_of, items, held)))

    def _logical(self, node: tree.Logical) -> ir.Expr:
        """As in Python, the result is one of the operands."""
        operands = []
        with self.assuming({}):
            for operand in node.operands:
                operands.append(self.value(operand))
                self.facts |= facts(operands[-1], node.operator == "and")
        if all(operand.type == BOOLEAN for operand in operands):
            return ir.Logic(BOOLEAN, node.operator, operands)

        def either(first: ir.Expr, rest: ir.Expr) -> ir.Expr:
            test, kept = self.truth(first, node), first
            if node.operator == "or" and isinstance(first.type, t.Optional) and first.type != t.NONE:
                kept = build.inner(first, checked=False)
            type = join(kept.type, rest.type)
            if type is None or (rest.type == BOOLEAN and not t.is_number(first.type)):
                return ir.Logic(BOOLEAN, node.operator, [test, self.truth(rest, node)])
            sides = [convert(kept, type), convert(rest, type)]
            return ir.Conditional(type, test, *(sides if node.operator == "or" else sides[::-1]))

        result = operands.pop()
        for earlier in reversed(operands):
            result = build.reuse(earlier, lambda it, rest=result: either(it, rest))  # type: ignore[misc]
        return result

    # Names

    def _is_type(self, node: tree.Expr) -> bool:
        if not isinstance(node, tree.Name) or node.text in self.names:
            return False
        for module in self.module.visible():
            if node.text in module.values or node.text in module.enum_values:
                return False
            if node.text in module.types:
                return True
        return self.annotations.names_type(node)

    def _attribute(self, node: tree.Attribute) -> ir.Expr:
        if not self._is_type(node.value):
            return places.attribute(self, self.plain(node.value), node.name)
        type = self.annotations.read(node.value)
        if not isinstance(type, t.Enum):
            raise CheckError(node, f"`{type}` is a type, not a value")
        if node.name.text not in type.values:
            raise unknown(node.name, f"value of {type}:", type.values, f"it has {', '.join(type.values)}")
        return self.game.enum_value(type, node.name)

    def _name(self, node: tree.Name) -> ir.Expr:
        name = node.text
        if name in self.names:
            found = self.names[name]
            if found is None:
                raise Skip
            if isinstance(found, ir.Var):
                self.game.refer(node, found.type, self.game.definitions.get(found))
                return self.read(found)
            self.game.refer(node, found.type, None)
            return found
        if name in self.liftable:
            chain, first = self.liftable[name]
            self.inference.lifted.setdefault(chain, {})[name] = first
            self.inference.changed = True
            raise Skip
        if self._is_type(node):
            return loops.stored(loops.every(self.annotations.read(node), node))
        for module in self.module.visible():
            declaration = module.values.get(name)
            if isinstance(declaration, tree.Constant):
                constant = self.game.constant(declaration)
                self.game.refer(node, constant.type, declaration.name.span)
                return constant
            if declaration:
                return ir.StateField(self.game.field(declaration, node), name)
            if name in module.enum_values:
                return self._enum_value(node, module.enum_values[name])
        if self.in_example and name in _EXAMPLE_NAMES:
            return ir.Host(_EXAMPLE_NAMES[name], name, (), [])
        if name in _OUT_OF_REACH:
            raise CheckError(node, f"unknown name `{name}`", _OUT_OF_REACH[name])
        if name in self.module.names("rules"):
            raise CheckError(node, f"`{name}` is a rule", f"call it: `{name}(...)`")
        known = [*self.names, *self.module.names("values", "enum_values", "types"), "True", "False", "None"]
        raise unknown(node, "name", known)

    def _enum_value(self, node: tree.Name, candidates: list[EnumValue]) -> ir.Expr:
        types = [self.game.named_type(candidate.enum) for candidate in candidates]
        if len(types) > 1:
            choices = " or ".join(f"`{type}.{node.text}`" for type in types)
            raise CheckError(node, f"more than one enum has a value `{node.text}`", f"write {choices}")
        assert isinstance(types[0], t.Enum)
        return self.game.enum_value(types[0], node)
