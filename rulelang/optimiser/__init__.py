"""The optional passes, in the order in which they run. None changes a result, a fault or the fuel burnt."""

from collections.abc import Callable

from rulelang.ir.program import Program
from rulelang.optimiser.fuel import drop_fuel
from rulelang.optimiser.membership import use_bit_tests
from rulelang.optimiser.tables import fold_into_tables
from rulelang.optimiser.unrolling import unroll

Pass = Callable[[Program], None]

ON_CHECKED_FORM: dict[str, Pass] = {"membership": use_bit_tests, "tables": fold_into_tables, "unroll": unroll}
ON_LOWERED_FORM: dict[str, Pass] = {"fuel": drop_fuel}
OPTIMISATIONS = ON_CHECKED_FORM | ON_LOWERED_FORM
