"""The errors that users meet, and the source positions that they point at."""

from collections.abc import Iterable
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True, eq=False)
class Source:
    """A spec's text, with LF line ends and no byte-order mark."""

    path: str
    text: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Span:
    """A stretch of a source. Lines and columns count from 1; `end_column` is past the last character."""

    source: Source
    line: int
    column: int
    end_line: int
    end_column: int

    @property
    def text(self) -> str:
        lines = self.source.text.split("\n", self.end_line)[self.line - 1 : self.end_line]
        lines[-1] = lines[-1][: self.end_column - 1]
        lines[0] = lines[0][self.column - 1 :]
        return "\n".join(lines)


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One mistake in a spec."""

    span: Span
    title: str
    hint: str = ""

    def __str__(self) -> str:
        span = self.span
        return f"{span.source.path}:{span.line}:{span.column}: error: {self.title}"


class SpecError(Exception):
    """A spec cannot be read or does not check."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.diagnostics))


class IllegalAction(Exception):
    """An action was refused, and the state is as it was."""

    def __init__(self, message: str, reason: str = "") -> None:
        super().__init__(message)
        self.reason = reason or message


class RuleError(Exception):
    """The rules faulted while they ran, and the state is as it was."""

    def __init__(self, reason: str, file: str, line: int) -> None:
        super().__init__(reason, file, line)
        self.reason = reason
        self.file = file
        self.line = line

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.reason}"


class TooManyActions(Exception):
    """There are more actions than `legal` will list."""


class BackendUnavailable(Exception):
    """The native referee cannot be built on this machine."""
