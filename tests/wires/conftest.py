import pytest

pytest.register_assert_rewrite("tests.wires.transcripts", "tests.wires.recorded_chance")
