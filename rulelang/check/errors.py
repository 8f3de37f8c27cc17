"""How the checker stops at a mistake and goes on with the next line."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rulelang import stdlib
from rulelang.errors import Diagnostic, Span
from rulelang.syntax import tree


class CheckError(Exception):
    def __init__(self, where: tree.Node | Span, title: str, hint: str = "") -> None:
        self.diagnostic = Diagnostic(where if isinstance(where, Span) else where.span, title, hint)


class Skip(Exception):
    """The line cannot be checked, for a reason that is reported elsewhere or that inference will remove."""


class Log:
    def __init__(self) -> None:
        self.diagnostics: list[Diagnostic] = []
        self.failures = 0

    @contextmanager
    def recover(self) -> Iterator[None]:
        try:
            yield
        except CheckError as mistake:
            self.add(mistake)
        except Skip:
            self.failures += 1

    def add(self, mistake: CheckError) -> None:
        self.diagnostics.append(mistake.diagnostic)
        self.failures += 1


def unknown(name: tree.Name, what: str, candidates: Iterable[str], hint: str = "") -> CheckError:
    known = sorted(set(candidates))
    close = [other for other in known if other.lower() == name.text.lower()]
    if not close and (library := stdlib.library_with(what, name.text)):
        hint = f"a library has it: add `use {library}`"
    else:
        close = close or difflib.get_close_matches(name.text, known, n=1)
    return CheckError(name, f"unknown {what} `{name.text}`", f"did you mean `{close[0]}`?" if close else hint)
