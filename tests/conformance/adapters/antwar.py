from typing import ClassVar

from tests.conformance.adapters._ants import Ants


class AntWar(Ants):
    tolerances: ClassVar = {"pheromone_sum": 1e-3}
    python_in_ci: ClassVar = {"15", "16"}
