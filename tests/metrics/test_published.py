"""The AB-Rule/1 files against their published counts. They carry no licence, so they are kept elsewhere."""

import json
import os
from pathlib import Path

import pytest

from rulelang.metrics import measure
from rulelang.syntax import parse, read_source

SHARED = Path(os.environ.get("RULELANG_SHARED", Path(__file__).parents[3] / "shared"))
FOLDER = SHARED / "reference" / "abrule"

pytestmark = pytest.mark.skipif(
    not FOLDER.is_dir() and not os.environ.get("CI"),
    reason="set RULELANG_SHARED to a folder that holds reference/abrule",
)


@pytest.mark.parametrize(
    ("name", "undefined", "never_called"),
    [
        ("24_miracle", 53, 9),
        ("25_aquawar", 45, 9),
        ("26_snakego", 38, 6),
        ("27_antwar", 59, 10),
        ("29_rollman", 28, 1),
    ],
)
def test_published_counts(name, undefined, never_called):
    expected = json.loads((FOLDER / "expected.json").read_text())[f"{name}.abrule"]
    game = measure(parse(read_source(FOLDER / f"{name}.abrule"))).to_json()
    assert (game["name"], game["language"]) == (name, "AB-Rule/1")
    assert game["ast_nodes"] == expected["ast_nodes"]
    assert game["structural_nodes"] == expected["structural_ast_nodes"]
    assert game["expression_nodes"] == expected["expression_ast_nodes"]
    assert game["rule_atoms"] == expected["rule_atoms"]
    assert game["atoms"] == expected["breakdown"]
    assert len(game["undefined"]) == undefined
    assert len(game["structure"]["dead_rules"]) == never_called
