"""The optional passes, in the order in which they run. None changes a result, a fault or the fuel burnt."""

from collections.abc import Callable

from rulelang.ir.passes.membership import use_bit_tests
from rulelang.ir.passes.tables import fold_into_tables
from rulelang.ir.passes.unmetering import drop_fuel
from rulelang.ir.passes.unrolling import unroll
from rulelang.ir.program import Program

OPTIMISATIONS: dict[str, Callable[[Program], None]] = {
    "membership": use_bit_tests,
    "fuel": drop_fuel,
    "tables": fold_into_tables,
    "unroll": unroll,
}
