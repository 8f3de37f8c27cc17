"""Checks the `notation` blocks, and turns their expressions into tables of texts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulelang import limits
from rulelang.check.annotations import declared_type
from rulelang.check.declarations import Declarations
from rulelang.check.errors import CheckError, unknown
from rulelang.check.modules import Module, fields_of
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir import values
from rulelang.ir.notation import Form, Notation, Texts
from rulelang.ir.types import TEXT, Type
from rulelang.syntax import tree


def notation(game: Declarations) -> Notation:
    names, spellings = {}, {}
    for line in _lines(game):
        with game.log.recover():
            if isinstance(line, tree.Naming):
                _only_once(line, _naming(game, line.type.text), f"`{line.type.text}` has names already")
                names[line.type.text] = _names(game, line)
            elif isinstance(line, tree.Spelling):
                _only_once(line, _spelling(game, line.action.text), f"`{line.action.text}` is written twice")
                spellings[line.action.text] = _parts(game, line)
            elif not isinstance(line, tree.Docstring) and getattr(line, "keyword", "") != "pass":
                raise CheckError(line, "only `name` and `write` lines can stand in `notation`")
    return Notation(names, spellings)


def with_forms(game: Declarations, written: Notation) -> Notation:
    """Must follow the check of every rule, since an event may be emitted in only one."""
    if not written.names:
        return written
    owners = {name: group for name, group in game.groups.items() if group.keyword == "event"}
    forms = {name: _record_form(game, group) for name, group in (owners | game.main.actions).items()}
    return replace(written, forms={name: form for name, form in forms.items() if form})


def named_value(game: Declarations, call: tree.Call) -> ir.Const | None:
    """The value of `Square("e4")`. None, if the call is not of that kind."""
    match call:
        case tree.Call(function=tree.Name(text=type), arguments=[tree.Literal(value=str(text)) as given]):
            if type not in game.main.rules and (line := _naming(game, type)):
                table = _names(game, line)
                if text not in table.texts:
                    raise CheckError(given, f"no {type} has this name", f"the first is {table.texts[0]}")
                return ir.Const(table.type, list(values.every(table.type))[table.texts.index(text)])
    return None


def _lines(game: Declarations) -> list[tree.Line]:
    return [line for group in game.main.groups("notation") for line in group.body]


def _naming(game: Declarations, type: str) -> tree.Naming | None:
    return next((one for one in _lines(game) if isinstance(one, tree.Naming) and one.type.text == type), None)


def _spelling(game: Declarations, action: str) -> tree.Spelling | None:
    lines = (one for one in _lines(game) if isinstance(one, tree.Spelling))
    return next((one for one in lines if one.action.text == action), None)


def _only_once(line: tree.Line, first: tree.Line | None, problem: str) -> None:
    if first and first is not line:
        raise CheckError(line, problem, f"the first is on {first.span.seen_from(line.span)}")


# Tables


def _names(game: Declarations, line: tree.Naming) -> Texts:
    def resolve() -> Texts:
        module = game.homes[line]
        type = game.annotation(module, line.type)
        if not _is_small(type):
            raise CheckError(line.type, f"{type} has too many values to name", _SMALL)
        texts = _texts(game, module, line.parts, [(line.variable, line.type)])
        if "" in texts:
            raise CheckError(line.parts, f"a {line.type.text} has an empty name")
        if len(set(texts)) < len(texts):
            repeated = next(text for at, text in enumerate(texts) if texts.index(text) < at)
            raise CheckError(line.parts, f"two values of {line.type.text} have the name {repeated}")
        return Texts(type, texts)

    return game.once(line, line.type, resolve)


def _parts(game: Declarations, line: tree.Spelling) -> tuple[Texts | str, ...]:
    if line.action.text not in game.main.actions:
        raise unknown(line.action, "action", game.main.actions)
    action = game.main.actions[line.action.text]
    assert action.name
    game.refer(line.action, f"action {line.action.text}", action.name.span)
    parts = line.parts.items if isinstance(line.parts, tree.Tuple) else (line.parts,)
    for field in fields_of(action):
        if not _mentions(line.parts, field):
            hint = "the text must tell all of its values apart"
            raise CheckError(line.parts, f"this leaves out the field `{field.name.text}`", hint)
    return tuple(
        _part(game, game.homes[line], part, [field for field in fields_of(action) if _mentions(part, field)])
        for part in parts
    )


def _mentions(node: tree.Expr, field: tree.Field) -> bool:
    members = {part.name for part in node.walk() if isinstance(part, tree.Attribute | tree.Keyword)}
    names = (part for part in node.walk() if isinstance(part, tree.Name) and part not in members)
    return any(name.text == field.name.text for name in names)


def _part(game: Declarations, module: Module, node: tree.Expr, fields: list[tree.Field]) -> Texts | str:
    type = game.record_of("part", fields)
    is_field = isinstance(node, tree.Name) and bool(fields)
    form = _form(game, game.homes[fields[0]], fields[0].type) if is_field else None
    if is_field and not form and isinstance(t.optional(type.items[0]).inner, t.Int | t.Ref):
        return type.fields[0]
    if not _is_small(type):
        hint = f"{_SMALL}; an integer or an entity can be a part by itself"
        raise CheckError(node, "the fields in this part have too many values", hint)
    return Texts(type, _texts(game, module, node, [(field.name, field.type) for field in fields], form))


_SMALL = f"the most is {limits.FINITE_KEYS:,}"


def _is_small(type: Type) -> bool:
    return 0 < (t.cardinality(type) or 0) <= limits.FINITE_KEYS


def _texts(
    game: Declarations,
    module: Module,
    node: tree.Expr,
    variables: Sequence[tuple[tree.Name, tree.Expr]],
    form: Form = None,
) -> tuple[str, ...]:
    """The expression's text for all values of the variables, whose types are given, by rank."""
    if not variables:
        known = game.evaluate(module, node)
        return (_text(game, known.value, known.type, node, form),)
    span = node.span
    names, types = zip(*variables, strict=True)
    source = tree.Subscript(span, tree.Name(span, "Tuple"), tree.Tuple(span, types))
    clause = tree.Clause(span, tree.Tuple(span, names), source, ())
    known = game.evaluate(module, tree.Comprehension(span, "list", node, None, (clause,)))
    return tuple(_text(game, value, t.parts(known.type)[0], node, form) for value in known.value)


def _text(game: Declarations, value: Any, type: Type, node: tree.Expr, form: Form) -> str:
    if value is None:
        return ""
    type = t.optional(type).inner
    if isinstance(node, tree.Call) and isinstance(node.function, tree.Name):
        form = form or (node.function.text if _naming(game, node.function.text) else None)
    if line := _naming(game, form if isinstance(form, str) else getattr(type, "name", "")):
        table = _names(game, line)
        return table.texts[values.rank(value, table.type)]
    if isinstance(type, t.Tuple) and not type.name:
        nodes = node.items if isinstance(node, tree.Tuple) else [node] * len(value)
        forms = form if isinstance(form, list) else [None] * len(value)
        return "".join(_text(game, *part) for part in zip(value, type.items, nodes, forms, strict=True))
    if isinstance(type, t.Enum):
        return type.values[value]  # type: ignore[no-any-return]
    if type != TEXT and not isinstance(type, t.Int):
        hint = "a part is a text, an integer, an enum, a value that has a name, or None"
        raise CheckError(node, f"{type} cannot be written", hint)
    if not str(value).isprintable():
        raise CheckError(node, "a name must be printable, and on one line")
    return str(value)


# Forms


def _record_form(game: Declarations, group: tree.Group) -> Form:
    forms = {line.name.text: _form(game, game.homes[line], line.type) for line in fields_of(group)}
    return {"fields": forms} if any(forms.values()) else None


def _form(game: Declarations, module: Module, node: tree.Expr) -> Form:
    """Follows the type as it is written, since `Square` has names and an equal `Index[64]` has none."""
    if isinstance(node, tree.Name):
        declaration = declared_type(module, node.text)
        if (line := _naming(game, node.text)) and declared_type(game.homes[line], node.text) is declaration:
            return node.text
        if isinstance(declaration, tree.Alias):
            return _form(game, game.homes[declaration], declaration.type)
        return _record_form(game, declaration) if declaration and declaration.keyword == "record" else None
    if isinstance(node, tree.Tuple):
        forms = [_form(game, module, item) for item in node.items]
        return forms if any(forms) else None
    assert isinstance(node, tree.Subscript) and isinstance(node.value, tree.Name)
    kind, type = node.value.text, game.annotation(module, node)
    arguments = node.index.items if isinstance(node.index, tree.Tuple) else (node.index,)
    if kind in ("Range", "Index"):
        return None
    if kind in ("Tuple", "Map"):
        form = _form(game, module, tree.Tuple(node.span, arguments[: len(t.parts(type))]))
        return form and (form if kind == "Tuple" else {"items": form})
    item = game.annotation(module, arguments[0])
    if kind != "Array" and t.optional(t.parts(type)[0]) != t.optional(item):
        arguments = (node.index,)  # `Set[(A, B)]` parses as `Set[A, B]`.
    form = _form(game, module, arguments[0])
    while form and kind != "Optional" and type != item:
        form, type = {"items": form}, t.parts(type)[0] if kind == "Array" else item
    return form
