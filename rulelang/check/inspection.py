"""What an editor asks of a spec."""

from dataclasses import dataclass

from rulelang.check.declarations import Declarations
from rulelang.errors import Diagnostic, Span
from rulelang.ir import nodes as ir
from rulelang.ir.types import NEVER
from rulelang.syntax import tree


@dataclass(frozen=True)
class NameInfo:
    type: str
    """For a rule, its signature."""
    definition: Span | None
    """It may lie in another file. None for what is built in."""


@dataclass(frozen=True)
class Inspection:
    diagnostics: tuple[Diagnostic, ...]
    names: dict[Span, NameInfo]
    """The names of the spec, where they are defined and where they are used, on the lines that check."""
    warnings: tuple[Diagnostic, ...] = ()
    """They are looked for only in a spec with no mistakes."""


def names_in(game: Declarations) -> dict[Span, NameInfo]:
    return {
        name.span: NameInfo(_signature(meaning) if isinstance(meaning, ir.Function) else str(meaning), where)
        for name, (meaning, where) in game.references.items()
        # The checker makes up a few names, and gives them the span of something else.
        if name.span.source is game.main.spec.source
        and name.span.line == name.span.end_line
        and (isinstance(name, tree.Inherited) or name.span.end_column - name.span.column == len(name.text))
    }


def _signature(rule: ir.Function) -> str:
    parameters = ", ".join(f"{var.name}: {var.type}" for var in rule.parameters)
    return f"rule {rule.name}({parameters})" + ("" if rule.returns == NEVER else f" -> {rule.returns}")
