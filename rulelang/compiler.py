"""From a spec's text to a program, and from that to a referee's code. Nothing here touches a file."""

import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress

from rulelang import check, lowering
from rulelang.backends import python
from rulelang.backends.describe import describe
from rulelang.check import Inspection
from rulelang.errors import Diagnostic, Source, Span, SpecError
from rulelang.ir.program import Heuristics, Program
from rulelang.ir.validate import validate
from rulelang.linking import link_partly
from rulelang.optimiser import ON_CHECKED_FORM, ON_FLAT_FORM, ON_LOWERED_FORM, OPTIMISATIONS, Pass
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
        spec, _ = link_partly(parse_partly(source))
        return Inspection(diagnostics, check.inspect(spec, python.PythonEvaluator()).names)
    return Inspection(diagnostics, {})


def lowered(
    source: Source,
    options: Mapping[str, object] | None = None,
    *,
    coverage: bool = False,
    examples: bool = False,
    optimisations: Collection[str] = (),
    after_pass: Callable[[str, Program], None] = lambda name, program: None,
) -> tuple[Program, Interface]:
    """The program in the lowered form, which every back end starts from."""
    if unknown := set(optimisations) - OPTIMISATIONS.keys():
        raise ValueError(f"there is no optimisation {min(unknown)!r}; there are {', '.join(OPTIMISATIONS)}")
    program = analyse(source, options)

    def run(passes: Mapping[str, Pass], *, optional: bool = False) -> None:
        for name, one in passes.items():
            if name in optimisations or not optional:
                one(program)
                after_pass(name, program)

    with _deep(source):
        run({"meter": lambda whole: lowering.meter(whole.roots())})
        run({"coverage": lowering.mark_statements} if coverage else {})
        interface = describe(program)
        program.examples = program.examples if examples else {}
        run(ON_CHECKED_FORM, optional=True)
        run({"lower": lowering.lower_rules})
        run(ON_LOWERED_FORM, optional=True)
        run({"moves": lowering.add_moves})
        validate(program.roots())
    return program, interface


def python_referee(
    source: Source,
    options: Mapping[str, object] | None = None,
    *,
    coverage: bool = False,
    examples: bool = False,
) -> tuple[str, Interface]:
    """With `examples`, the module also lists them, as `EXAMPLES`."""
    program, interface = lowered(source, options, coverage=coverage, examples=examples)
    with _deep(source):
        return python.print_referee(program, interface), interface


def c_referee(
    source: Source,
    options: Mapping[str, object] | None = None,
    *,
    coverage: bool = False,
    optimisations: Collection[str] | None = None,
    after_pass: Callable[[str, Program], None] = lambda name, program: None,
) -> tuple[str, Interface]:
    """`optimisations` names the passes to run; None means all."""
    from rulelang.backends import c

    program, interface = _flat(source, options, coverage, optimisations, after_pass)
    with _deep(source):
        return c.print_referee(program, interface), interface


def standalone_c_referee(source: Source, options: Mapping[str, object] | None = None) -> dict[str, str]:
    """The C file and its header, by their names."""
    from rulelang.backends.c.standalone import print_files

    program, interface = _flat(source, options, False, None, lambda name, program: None)
    program.heuristics = Heuristics()  # This referee has no search.
    with _deep(source):
        return print_files(program, interface)


def _flat(
    source: Source,
    options: Mapping[str, object] | None,
    coverage: bool,
    optimisations: Collection[str] | None,
    after_pass: Callable[[str, Program], None],
) -> tuple[Program, Interface]:
    from rulelang.backends import c

    wanted = OPTIMISATIONS.keys() if optimisations is None else optimisations
    # A pass may remove a statement that coverage would count. An unknown name is still refused.
    wanted = set(wanted) - OPTIMISATIONS.keys() if coverage else wanted
    program, interface = lowered(
        source, options, coverage=coverage, optimisations=wanted, after_pass=after_pass
    )
    with _deep(source):
        lowering.flatten(program, c.stored_alike(interface))
        after_pass("flatten", program)
        for name, one in ON_FLAT_FORM.items():
            if name in wanted:
                one(program)
                after_pass(name, program)
        lowering.scope(program)
        after_pass("scopes", program)
        validate(program.roots(), flat=True)
    return program, interface
