"""What an editor asks of a spec."""

from dataclasses import dataclass

from rulelang.errors import Diagnostic, Span


@dataclass(frozen=True)
class NameInfo:
    type: str
    """For a rule, its signature."""
    definition: Span | None
    """It may lie in a library. None for what is built in."""


@dataclass(frozen=True)
class Inspection:
    diagnostics: tuple[Diagnostic, ...]
    names: dict[Span, NameInfo]
    """The names of the spec, where they are defined and where they are used, on the lines that check."""
