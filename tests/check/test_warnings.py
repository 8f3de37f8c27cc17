"""Every warning as a user reads it. The cases are in warnings/; UPDATE=1 rewrites their messages."""

import re
from pathlib import Path

import pytest

import rulelang
from rulelang.compiler import inspect
from rulelang.reading import read_source, source_from_text
from tests import golden
from tests.check.test_errors import REST_OF_THE_GAME
from tests.cli.helpers import run


def warnings(text):
    text, *others = re.split(r"^# file: (.+)\n", text, flags=re.MULTILINE)
    files = {"rest.rule": REST_OF_THE_GAME, **dict(zip(others[::2], others[1::2], strict=True))}
    if not text.startswith(("game ", "# library")):
        text += REST_OF_THE_GAME
    found = inspect(source_from_text(text, "case.rule", files=files))
    assert not found.diagnostics
    return "\n\n".join(map(str, found.warnings))


@pytest.mark.parametrize("case", golden.cases(Path(__file__).with_name("warnings")), ids=str)
def test_message(case):
    golden.check(case, warnings)


@pytest.mark.parametrize("name", rulelang.shipped(variants=True))
def test_a_shipped_spec_has_none(name):
    assert not inspect(read_source(rulelang.shipped(variants=True)[name])).warnings


def test_a_spec_with_a_warning_passes_and_loads(tmp_path):
    (spec := tmp_path / "spec.rule").write_text(f"constant SPARE = 1{REST_OF_THE_GAME}")
    done = run("check", spec)
    assert (done.exit_code, done.stdout) == (0, f"{spec}: ok, with 1 warning\n")
    assert ":1:10: warning: the constant `SPARE` is never used" in done.stderr
    assert rulelang.load(spec, "python").constants == {"SPARE": 1}
