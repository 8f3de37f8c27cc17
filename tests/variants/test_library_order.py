"""Which library a name comes from, when several have it."""

import rulelang
from tests.variants.files import BASE, variant

GRID_USER = "use grid\nrule corner_sides() -> Integer:\n  return len(neighbors(Cell(0, 0)))\n"


def test_a_library_that_the_spec_names_comes_before_one_that_another_brings(tmp_path):
    text = "without grid\nuse torus\nconstant SIDES = [len(neighbors(Cell(0, 0))), corner_sides()]\n"
    spec = variant(tmp_path, text, BASE + 'use "lib.rule"\nuse grid\n', lib=GRID_USER)
    assert rulelang.load(spec, "python").constants["SIDES"] == [4, 2]
