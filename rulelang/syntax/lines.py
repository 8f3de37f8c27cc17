"""Builders for the grammar's line rules. A line that opens a block is built with an empty body."""

import inspect
import re
from dataclasses import replace
from typing import NamedTuple

from rulelang.errors import Diagnostic, SpecError
from rulelang.reading.files import PATH
from rulelang.syntax import tree
from rulelang.syntax.parts import Parts

Header = tree.Group | tree.Rule | tree.On | tree.Example | tree.When | tree.For | tree.While | tree.Choose

_MODIFIERS = {"at": "at most", "numbered": "numbered from", "visible": "visible when"}


class Opening(NamedTuple):
    """A line that ends in a colon, and so takes the indented lines below it."""

    header: Header


def block(parts: Parts) -> tree.Line | Opening:
    header: Header = replace(parts[0], span=parts.between(0, 1), body=parts.built()[1:])
    return header if header.body else Opening(header)


def modifier(parts: Parts) -> tuple[str, tree.Expr]:
    return _MODIFIERS[parts[0]], parts[2]


def group(parts: Parts) -> tree.Group:
    prefix = parts[0] if parts[0] in ("hidden", "unlisted") else None
    modifiers: dict[str, tree.Expr] = {}
    for words, expression in parts.built():
        if words in modifiers:
            raise SpecError([Diagnostic(expression.span, f"`{words}` is given twice", "keep one")])
        modifiers[words] = expression
    name = next(iter(parts.names()), None)
    keyword = parts[1 if prefix else 0]
    return tree.Group(parts.span, keyword, name, (), prefix, *map(modifiers.get, _MODIFIERS.values()))


def type_parameters(parts: Parts) -> tuple[tree.Name, ...]:
    return parts.names()


def parameter(parts: Parts) -> tree.Parameter:
    return tree.Parameter(parts.span, parts.names()[0], parts.after(":"), parts.after("="))


def rule(parts: Parts) -> tree.Rule:
    generic = () if parts[2] == "(" else parts[2]
    parameters = tuple(item for item in parts.built() if isinstance(item, tree.Parameter))
    return tree.Rule(parts.span, parts.names()[0], generic, parameters, parts.after("->"), ())


def on(parts: Parts) -> tree.On:
    return tree.On(parts.span, parts.names(), ())


def example(parts: Parts) -> tree.Example:
    return tree.Example(parts.span, parts[1].value if parts.built() else "", ())


def when(parts: Parts) -> tree.When:
    return tree.When(parts.span, parts.has("otherwise"), parts.after("when"), ())


def for_loop(parts: Parts) -> tree.For:
    return tree.For(parts.span, parts[1], parts[3], ())


def while_loop(parts: Parts) -> tree.While:
    return tree.While(parts.span, parts[1], ())


def choose(parts: Parts) -> tree.Choose:
    return tree.Choose(parts.span, parts[1], parts[3], parts.after("weighted"), None)


def docstring(parts: Parts) -> tree.Docstring:
    return tree.Docstring(parts.span, inspect.cleandoc(parts[0].value).strip())


def game(parts: Parts) -> tree.Game:
    return tree.Game(parts.span, parts.names()[0])


def use(parts: Parts) -> tree.Use:
    return tree.Use(parts.span, _file_name(parts), parts.has("STRING"))


def extends(parts: Parts) -> tree.Extends:
    return tree.Extends(parts.span, _file_name(parts), parts.has("STRING"))


def _file_name(parts: Parts) -> tree.Name:
    if not parts.has("STRING"):
        return parts.names()[0]
    span = parts.between(1, 1)
    if not re.fullmatch(PATH, parts[1]):
        hint = f'write a path that ends in .rule, with `/` between folders: `{parts[0]} "folder/name.rule"`'
        raise SpecError([Diagnostic(span, "this is not the path of a spec's file", hint)])
    return tree.Name(span, parts[1][1:-1])


def without(parts: Parts) -> tree.Without:
    return tree.Without(parts.span, parts.names())


def override(parts: Parts) -> tree.Line | Opening:
    line: tree.Line = parts[1].header if isinstance(parts[1], Opening) else parts[1]
    span = replace(line.span, line=parts.span.line, column=parts.span.column)
    if isinstance(parts[1], Opening):
        return Opening(replace(parts[1].header, span=span, overrides=True))
    return replace(line, span=span, overrides=True)


def setting(parts: Parts) -> tree.Setting:
    return tree.Setting(parts.span, parts[0], parts[1])


def constant(parts: Parts) -> tree.Constant:
    return tree.Constant(parts.span, parts[0], parts.names()[0], parts.after(":"), parts[-1])


def alias(parts: Parts) -> tree.Alias:
    return tree.Alias(parts.span, parts.names()[0], parts[-1])


def value(parts: Parts) -> tree.Value:
    return tree.Value(parts.span, parts.names()[0], parts.after("="))


def field(parts: Parts) -> tree.Field:
    return tree.Field(
        parts.span,
        parts.names()[0],
        type=parts.after(":"),
        default=parts.after("="),
        domain=parts.after("from") or parts.after("suggest"),
        suggested=parts.has("suggest"),
        hidden=parts.has("hidden"),
        visible_when=parts.after("when"),
    )


def naming(parts: Parts) -> tree.Naming:
    variable, type = parts.names()
    return tree.Naming(parts.span, variable, type, parts[-1])


def spelling(parts: Parts) -> tree.Spelling:
    return tree.Spelling(parts.span, parts.names()[0], parts[-1])


def search_setting(parts: Parts) -> tree.SearchSetting:
    return tree.SearchSetting(parts.span, parts[0], parts[1])


def weighing(parts: Parts) -> tree.Weighing:
    return tree.Weighing(parts.span, parts.names()[0], parts[-1])


def let(parts: Parts) -> tree.Let:
    return tree.Let(parts.span, parts[1], parts.after(":"), parts.after("="))


def update(parts: Parts) -> tree.Update:
    return tree.Update(parts.span, parts[1], parts[2].removesuffix("=") or None, parts[3])


def command(parts: Parts) -> tree.Command:
    return tree.Command(parts.span, parts[0], parts[1])


def condition(parts: Parts) -> tree.Condition:
    return tree.Condition(parts.span, parts[0], parts[1], _message(parts))


def return_line(parts: Parts) -> tree.Return:
    return tree.Return(parts.span, next(iter(parts.built()), None))


def jump(parts: Parts) -> tree.Jump:
    return tree.Jump(parts.span, parts[0])


def play(parts: Parts) -> tree.Play:
    return tree.Play(parts.span, parts.built()[0], parts.after("by"), parts.has("illegal"), _message(parts))


def draw(parts: Parts) -> tree.Draw:
    return tree.Draw(parts.span, parts.built())


def _message(parts: Parts) -> str | None:
    return parts[-1].value if parts.has(",") else None
