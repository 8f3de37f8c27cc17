"""The errors that users meet, and the source positions that they point at."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

_EXCERPT_LENGTH = 120

FILE_LINES = 1_000_000
"""A *spec line* names a file and a line of it in one integer: the file's number times this, plus the line."""


@dataclass(frozen=True, slots=True, eq=False)
class Source:
    """A spec's text, with LF line ends and no byte-order mark."""

    path: str
    text: str = field(repr=False)
    libraries: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Texts that take the place of the installed libraries of these names."""
    files: Mapping[str, "Source | SpecError"] = field(default_factory=dict, repr=False)
    """Every file of the spec, or why it could not be read, by the key that `reading.files` gives it."""
    key: str = ""
    number: int | None = 0
    """0 for the spec's own file, and None for a standard library."""

    @property
    def others(self) -> list["Source"]:
        """The files that `use` and `extends` lead to, in the order of their numbers."""
        return [one for one in self.files.values() if isinstance(one, Source) and one.number]


@dataclass(frozen=True, slots=True)
class Span:
    """A stretch of a source. Lines and columns count from 1; `end_column` is past the last character."""

    source: Source
    line: int
    column: int
    end_line: int
    end_column: int

    @property
    def spec_line(self) -> int:
        """0 in a standard library, whose faults are reported at the call."""
        return 0 if self.source.number is None else self.source.number * FILE_LINES + self.line

    def seen_from(self, other: "Span") -> str:
        """Its line, for a message about `other`."""
        elsewhere = "" if self.source is other.source else f" of {self.source.path}"
        return f"line {self.line}{elsewhere}"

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
    is_warning: bool = False
    """The spec loads all the same."""

    def __str__(self) -> str:
        span, kind = self.span, "warning" if self.is_warning else "error"
        lines = [
            inert(f"{span.source.path}:{span.line}:{span.column}: {kind}: {self.title}"),
            *_excerpt(span),
        ]
        if self.hint:
            lines.append(f"hint: {inert(self.hint)}")
        return "\n".join(lines)


def inert(text: str) -> str:
    """Text that is safe to print: control characters, which could drive a terminal, are spelt out."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def _excerpt(span: Span) -> list[str]:
    """The span's first line, clipped to fit a terminal, and an underline."""
    line = "".join(span.source.text.split("\n", span.line)[span.line - 1 : span.line])
    if not line.strip():
        return []
    start = span.column - 1
    end = span.end_column - 1 if span.end_line == span.line else len(line)
    left = 0 if len(line) <= _EXCERPT_LENGTH else max(0, start - _EXCERPT_LENGTH // 2)
    right = left + _EXCERPT_LENGTH
    before, marked, after = (
        inert(part.replace("\t", "    "))
        for part in (line[left:start], line[start : min(end, right)], line[end:right])
    )
    before = ("  ..." if left else "  ") + before
    shown = before + marked + after + ("..." if len(line) > right else "")
    return [shown, " " * _width(before) + "^" * max(1, _width(marked))]


def _width(text: str) -> int:
    """Terminal columns: none for a combining mark, two for a wide character."""
    spacing = (char for char in text if unicodedata.category(char) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in spacing)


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

    def __str__(self) -> str:
        return (
            "there are too many actions to list; use `is_legal`, `choices`, "
            'or `random_action` and `playouts` with policy="fields"'
        )


class BackendUnavailable(Exception):
    """The native referee cannot be built on this machine."""
