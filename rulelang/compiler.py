"""From a spec's text to a program, and from that to a referee's code. Nothing here touches a file."""

import sys
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress

from rulelang import check
from rulelang.backends import c, python
from rulelang.backends.describe import describe
from rulelang.check import Inspection
from rulelang.errors import Diagnostic, Source, Span, SpecError
from rulelang.ir.effects import Effects
from rulelang.ir.passes.copies import insert_copies
from rulelang.ir.passes.coverage import mark_statements
from rulelang.ir.passes.fuel import meter
from rulelang.ir.program import Program, reachable
from rulelang.optimiser import OPTIMISATIONS
from rulelang.runtime.interface import Interface
from rulelang.syntax import parse, tree
from rulelang.syntax.parser import parse_partly

_RECURSION = 8000


@contextmanager
def _deep(source: Source) -> Iterator[None]:
    """Each level of a spec's nesting takes many Python frames."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION))
    try:
        yield
    except RecursionError:
        hint = "shorten the chain of constants, rules or `otherwise when` arms that depend on each other"
        raise SpecError(
            [Diagnostic(Span(source, 1, 1, 1, 2), "the spec is nested too deeply", hint)]
        ) from None


def analyse(source: Source, options: Mapping[str, object] | None = None) -> Program:
    """Parses and checks a spec. Raises `SpecError`."""
    with _deep(source):
        return check.check(parse(source), options or {}, python.PythonEvaluator())


def resolve(spec: tree.Spec) -> check.Bindings:
    """What the names of a spec refer to. Raises `SpecError` if it does not check."""
    with _deep(spec.source):
        return check.resolve(spec, python.PythonEvaluator())


def inspect(source: Source) -> Inspection:
    """A spec's mistakes, and what its names mean. After a syntax error, the other lines still give names."""
    try:
        with _deep(source):
            return check.inspect(parse(source), python.PythonEvaluator())
    except SpecError as error:
        diagnostics = error.diagnostics
    with suppress(SpecError), _deep(source):
        return Inspection(diagnostics, check.inspect(parse_partly(source), python.PythonEvaluator()).names)
    return Inspection(diagnostics, {})


def _lower(program: Program, coverage: bool) -> None:
    roots = [*program.entry_points(), *program.examples.values()]
    meter(roots)
    insert_copies(Effects(roots), reachable(roots))
    if coverage:
        mark_statements(program)


def python_referee(
    source: Source,
    options: Mapping[str, object] | None = None,
    *,
    coverage: bool = False,
    examples: bool = False,
) -> tuple[str, Interface]:
    """With `examples`, the module also lists them, as `EXAMPLES`."""
    program = analyse(source, options)
    with _deep(source):
        _lower(program, coverage)
        interface = describe(program)
        return python.print_referee(program, interface, program.examples if examples else {}), interface


def c_referee(
    source: Source,
    options: Mapping[str, object] | None = None,
    *,
    coverage: bool = False,
    optimisations: Collection[str] | None = None,
) -> tuple[str, Interface]:
    """`optimisations` names the passes to run; None means all."""
    if unknown := set(optimisations or ()) - OPTIMISATIONS.keys():
        raise ValueError(f"there is no optimisation {min(unknown)!r}; there are {', '.join(OPTIMISATIONS)}")
    program = analyse(source, options)
    with _deep(source):
        _lower(program, coverage)
        interface = describe(program)
        for name, optimise in OPTIMISATIONS.items():
            if not coverage and (optimisations is None or name in optimisations):
                optimise(program)
        return c.print_referee(program, interface), interface
