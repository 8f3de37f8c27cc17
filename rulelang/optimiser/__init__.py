"""The optional passes, in the order in which they run. None changes a result, a fault or the fuel burnt."""

from collections.abc import Callable

from rulelang.ir.program import Program
from rulelang.optimiser.fuel import drop_fuel
from rulelang.optimiser.hashes import look_up_hashes
from rulelang.optimiser.membership import use_bit_tests
from rulelang.optimiser.resumption import resume_trials, split_effects
from rulelang.optimiser.rotation import rotate_loops
from rulelang.optimiser.shifts import shift_sets
from rulelang.optimiser.tables import fold_into_tables
from rulelang.optimiser.unrolling import unroll
from rulelang.optimiser.windows import use_windows

Pass = Callable[[Program], None]

ON_CHECKED_FORM: dict[str, Pass] = {
    "membership": use_bit_tests,
    "tables": fold_into_tables,
    "unroll": unroll,
    "resume": split_effects,
}
ON_LOWERED_FORM: dict[str, Pass] = {
    "resume": resume_trials,
    "fuel": drop_fuel,
    "windows": use_windows,
    "rotate": rotate_loops,
    "hashes": look_up_hashes,
}
ON_FLAT_FORM: dict[str, Pass] = {"shifts": shift_sets}
OPTIMISATIONS = ON_CHECKED_FORM | ON_LOWERED_FORM | ON_FLAT_FORM
