"""What each pass makes of a small spec. A case's file is named after the pass that it shows."""

from pathlib import Path

import pytest

from rulelang.compiler import c_referee
from rulelang.ir.program import reachable
from rulelang.ir.text import show
from rulelang.optimiser import OPTIMISATIONS
from rulelang.reading import source_from_text
from tests import golden

CASES = golden.cases(Path(__file__).with_name("passes"))
OUTLINE = "\ngame case\nplayers 1\nturn 0\nterminal:\n  pass\n"
ENTRY_POINTS = ("setup", "turn", "terminal", "observe")


def dumps(source, wanted):
    """The text of the functions that each pass changes or adds."""
    found, before = {}, {}

    def note(name, program):
        texts = {one: show([one]) for one in reachable(program.roots()) if one.name not in ENTRY_POINTS}
        found[name] = "\n".join(text for one, text in texts.items() if before.get(one) != text)
        before.update(texts)

    optimisations = [wanted] if wanted in OPTIMISATIONS else []
    spec = source_from_text(source + OUTLINE)
    c_referee(spec, coverage=wanted == "coverage", optimisations=optimisations, after_pass=note)
    return found


@pytest.mark.parametrize("case", CASES, ids=str)
def test_pass(case):
    golden.check(case, lambda source: dumps(source, case.path.stem)[case.path.stem])


def test_every_pass_has_a_case_in_which_it_changes_something():
    passes = {*dumps("action Wait:\n  pass\n", "coverage"), *OPTIMISATIONS}
    assert {case.path.stem for case in CASES if case.expected} == passes
