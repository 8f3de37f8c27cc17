import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite(
    "tests.arena.helpers", "tests.arena.model_server", "tests.browser", "tests.golden"
)

# Referees are kept by content, so workers, their child processes and later runs can all share one folder.
os.environ.setdefault("RULELANG_CACHE", str(Path(__file__).parents[1] / ".rulelang_cache"))

# The compiler raises the limit this far, which Hypothesis objects to in the middle of a test.
sys.setrecursionlimit(8000)

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# Every referee that the tests build must compile without a warning.
os.environ.setdefault("RULELANG_CFLAGS", "-Wall -Wextra -Werror")
