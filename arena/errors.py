"""The errors that the arena's users meet."""

import difflib
import sys
from collections.abc import Iterable


class ArenaError(Exception):
    """A bot, a stored file or the machine is at fault."""


class UsageError(ValueError):
    """The request itself is wrong."""


class InfrastructureError(ArenaError):
    """The referee, the sandbox or a worker failed. That is never a game's result."""


class RefereeFault(InfrastructureError):
    """The rules faulted, as they will each time that this game is played."""


class CutOff(ArenaError):
    """A game that was to be rated did not end."""


def inert(text: str) -> str:
    """Text that is safe to print: control characters, which could drive a terminal, are spelt out."""
    return "".join(char if char.isprintable() or char in "\n\t" else ascii(char)[1:-1] for char in text)


def warn(text: str) -> None:
    print(f"warning: {inert(text)}", file=sys.stderr)


def one_line(text: str) -> str:
    """Inert text with no line break or tab."""
    return inert(" ".join(text.split()))


def hint(name: str, known: Iterable[str]) -> str:
    names = list(known)
    close = difflib.get_close_matches(name[:100], names, n=1)
    return f"did you mean {close[0]}?" if close else f"expected one of {', '.join(names[:12])}"
