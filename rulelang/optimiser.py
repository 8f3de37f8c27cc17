"""The optional passes, in the order in which they run. None changes a result, a fault or the fuel burnt."""

from collections.abc import Callable

from rulelang.ir.program import Program

OPTIMISATIONS: dict[str, Callable[[Program], None]] = {}
