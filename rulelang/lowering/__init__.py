"""Lowers the checked form, which settles order, copies, checks and fuel for every back end."""

from collections.abc import Callable

from rulelang.ir import nodes as ir
from rulelang.ir.conversions import same_shape
from rulelang.ir.effects import Effects
from rulelang.ir.program import Program, reachable
from rulelang.ir.types import Type
from rulelang.lowering.builder import Unit
from rulelang.lowering.coverage import mark_statements
from rulelang.lowering.flattening import Flattener
from rulelang.lowering.metering import meter, probes_need_metering
from rulelang.lowering.moves import generate_moves
from rulelang.lowering.scopes import add_scopes
from rulelang.lowering.statements import Lowerer

__all__ = ["add_moves", "flatten", "lower_functions", "lower_rules", "mark_statements", "meter", "scope"]


def lower_functions(roots: list[ir.Function]) -> None:
    _lower(Unit(Effects(roots), same_shape))


def _lower(unit: Unit) -> None:
    for function in unit.effects.functions:
        Lowerer(unit, function).run()


def lower_rules(program: Program) -> None:
    program.meters_probes = probes_need_metering(program)
    effects, longest = Effects(program.roots()), max(map(len, program.texts()))
    _lower(Unit(effects, same_shape, meters_probes=program.meters_probes, longest_text=longest))


def add_moves(program: Program) -> None:
    rules = set(reachable(program.roots()))
    program.moves = generate_moves(program)
    unit = Unit(Effects(program.roots()), same_shape, metered=False)
    for function in unit.effects.functions:
        if function not in rules:
            Lowerer(unit, function).run()


def flatten(program: Program, alike: Callable[[Type, Type], bool]) -> None:
    """`alike` says whether the back end stores a type as a wider one. If not, the value is rebuilt."""
    unit = Unit(Effects(program.roots()), alike, metered=False)
    for function in unit.effects.functions:
        Flattener(unit, function).run()


def scope(program: Program) -> None:
    effects = Effects(program.roots())
    for function in effects.functions:
        add_scopes(function, effects)
