"""Calls of rules, and the making of records, entities and events."""

from collections.abc import Callable

from rulelang.check import loops, methods
from rulelang.check.annotations import Annotations, declared_type
from rulelang.check.arguments import match_arguments, positional
from rulelang.check.context import Context
from rulelang.check.errors import CheckError, unknown
from rulelang.check.modules import fields_of
from rulelang.check.primitives import PRIMITIVES
from rulelang.check.sight import TESTS_OF_SIGHT
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.subtyping import join
from rulelang.ir.types import NEVER, Type
from rulelang.syntax import tree


def call(cx: Context, node: tree.Call) -> ir.Expr:
    name = node.function
    if isinstance(name, tree.Attribute):
        return methods.query(cx, node, name)
    if not isinstance(name, tree.Name):
        raise CheckError(name, "only a rule, a primitive, a method or a record can be called")
    passed_over = isinstance(name, tree.Inherited) and name.in_library
    if passed_over and name.text in PRIMITIVES:
        return PRIMITIVES[name.text](cx, name.text, node)
    for module in cx.module.visible()[passed_over:]:
        if name.text in module.rules:
            return _rule(cx, node, module.rules[name.text])
        if name.text in module.types:
            return _construct(cx, node, name)
        # A library never takes over a primitive's name.
        if name.text in PRIMITIVES:
            return PRIMITIVES[name.text](cx, name.text, node)
    if name.text == "Player":
        return _construct(cx, node, name)
    if name.text in TESTS_OF_SIGHT:
        if not cx.in_example:
            raise CheckError(name, f"`{name.text}` can only be used in an example")
        return TESTS_OF_SIGHT[name.text](cx, node)
    if name.text == "inherited":
        hint = "it calls the rule or action that `override` has replaced"
        raise CheckError(name, "`inherited` can stand only in a rule or action that overrides another", hint)
    for space, hint in (("events", "use it after `emit`"), ("actions", "put what they share in a rule")):
        if name.text in cx.module.names(space):
            raise CheckError(name, f"`{name.text}` is an {space[:-1]}, and cannot be called", hint)
    raise unknown(name, "rule", [*PRIMITIVES, *cx.module.names("rules", "types")])


def _in_order(
    given: dict[str, ir.Expr], names: list[str], use: Callable[[dict[str, ir.Expr]], ir.Expr]
) -> ir.Expr:
    """Arguments that may have effects are evaluated as written, whatever the parameters' order."""
    in_place = list(given) == [name for name in names if name in given]
    if in_place or not build.may_act(*given.values()):
        return use(given)
    held = {
        name: ir.Var(name, value.type) for name, value in given.items() if not isinstance(value, ir.Const)
    }
    result = use(given | {name: build.local(var) for name, var in held.items()})
    for name, var in reversed(held.items()):
        result = ir.Bind(result.type, var, given[name], result)
    return result


def _rule(cx: Context, node: tree.Call, rule: tree.Rule) -> ir.Expr:
    parameters = {parameter.name.text: parameter for parameter in rule.parameters}
    required = [name for name, parameter in parameters.items() if parameter.default is None]
    called = "inherited" if isinstance(node.function, tree.Inherited) else rule.name.text
    nodes = match_arguments(node, called, list(parameters), required)
    given = {name: cx.value(argument) for name, argument in nodes.items()}
    function = cx.game.rule(rule, _type_arguments(cx, rule, given, node))
    assert isinstance(node.function, tree.Name)
    cx.game.refer(node.function, function, rule.name.span)
    types = {var.name: var.type for var in function.parameters}
    given = {name: cx.coerce(value, types[name], nodes[name]) for name, value in given.items()}
    defaults = {
        name: cx.game.evaluate(cx.game.homes[rule], parameter.default, types[name])
        for name, parameter in parameters.items()
        if parameter.default and name not in given
    }

    def invoke(arguments: dict[str, ir.Expr]) -> ir.Expr:
        result = ir.Call(function.returns, function, [(defaults | arguments)[name] for name in parameters])
        cx.noted(result, node)
        return result

    return _in_order(given, list(parameters), invoke)


def _type_arguments(
    cx: Context, rule: tree.Rule, given: dict[str, ir.Expr], node: tree.Call
) -> tuple[Type, ...]:
    found = dict.fromkeys((name.text for name in rule.type_parameters), NEVER)

    def unify(written: tree.Expr | None, type: Type) -> None:
        match written:
            case tree.Name(text=name) if name in found:
                found[name] = join(found[name], type) or found[name]  # type: ignore[assignment]
            case tree.Subscript(value=tree.Name(text=form), index=index):
                arguments = index.items if isinstance(index, tree.Tuple) else (index,)
                parts = t.parts(t.optional(type) if form == "Optional" else type)
                for argument, part in zip(arguments, parts, strict=False):
                    unify(argument, part)

    for parameter in rule.parameters:
        if found and parameter.name.text in given:
            unify(parameter.type, given[parameter.name.text].type)
    for name, type in found.items():
        if type == NEVER:
            raise CheckError(node, f"the arguments do not show what `{name}` stands for")
    return tuple(found.values())


def fields(
    cx: Context, node: tree.Call, group: tree.Group, make: Callable[[list[ir.Expr]], ir.Expr]
) -> ir.Expr:
    """A field that is left out takes its default."""
    assert group.name
    cx.game.refer_to_group(node, group)
    lines = {line.name.text: line for line in fields_of(group)}
    nodes = match_arguments(node, group.name.text, list(lines))
    given = {name: cx.typed(value, cx.game.field_type(lines[name])) for name, value in nodes.items()}

    def complete(values: dict[str, ir.Expr]) -> ir.Expr:
        return make(
            [values[name] if name in values else cx.game.default(line) for name, line in lines.items()]
        )

    return _in_order(given, list(lines), complete)


def _construct(cx: Context, node: tree.Call, name: tree.Name) -> ir.Expr:
    type = Annotations(cx.game, cx.module, {}).read(name)
    if isinstance(type, t.Ref):
        raise CheckError(node, f"`{name.text}` is an entity", f"write `create {name.text}(...)`")
    if isinstance(type, t.Tuple) and type.name:
        return fields(cx, node, cx.game.groups[type.name], lambda items: ir.Make(type, items))
    (argument,) = positional(node, name.text, "value")
    if isinstance(type, t.Enum):
        return ir.Index(
            type, ir.Const(loops.every(type, node).type, tuple(range(len(type.values)))), cx.integer(argument)
        )
    return cx.typed(argument, type)


def as_call(node: tree.Expr, what: str) -> tuple[tree.Call, tree.Name]:
    """`Name(...)`, where the brackets may be left out."""
    if isinstance(node, tree.Name):
        node = tree.Call(node.span, node, (), ())
    if not isinstance(node, tree.Call) or not isinstance(node.function, tree.Name):
        raise CheckError(node, f"expected the name of an {what}, and its fields in brackets")
    return node, node.function


def create(cx: Context, written: tree.Expr) -> ir.Expr:
    node, name = as_call(written, "entity")
    group = declared_type(cx.module, name.text)
    if group is None:
        raise unknown(name, "entity", cx.module.names("types"))
    type = cx.game.named_type(group)
    if not isinstance(type, t.Ref):
        raise CheckError(name, f"`{name.text}` is not an entity", "a record is made without `create`")
    return fields(cx, node, cx.game.groups[type.entity], lambda items: ir.Create(type, items))


def event(cx: Context, written: tree.Expr) -> ir.Expr:
    node, name = as_call(written, "event")
    group = next((home.events[name.text] for home in cx.module.visible() if name.text in home.events), None)
    if group is None:
        raise unknown(name, "event", cx.module.names("events"), f"declare it with `event {name.text}:`")
    return fields(cx, node, group, lambda items: ir.Make(cx.game.event_type(group), items))
