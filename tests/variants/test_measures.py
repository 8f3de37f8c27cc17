"""A variant is measured, and hashed, as the game that one would write in a single file."""

import json

import pytest

import rulelang
from rulelang import Sources
from tests.cli.helpers import run
from tests.variants.files import BASE, variant, write

DOUBLED = "rule doubled(amount: Integer) -> Integer:\n  return 2 * amount\n"
CRASH = "action Crash:\n  require total == 6\n  update total //= total - 6\n"
FLAT = "override rule worth(amount: Integer) -> Integer:\n  return amount\n"


def measures(path):
    return {
        key: value for key, value in rulelang.complexity(path).items() if key not in ("path", "own_nodes")
    }


def one_file(folder, text):
    return write(folder, {"whole.rule": text.replace("game race", "game variant")})


def test_a_variant_that_changes_nothing_measures_as_its_base_with_its_dead_rules(tmp_path):
    base = BASE + "rule unused() -> Integer:\n  return doubled(1)\n"
    path, whole = variant(tmp_path, "", base), one_file(tmp_path, base)
    assert measures(path) == measures(whole) and measures(path)["structure"]["dead_rules"] == ["unused"]
    assert rulelang.complexity(path)["own_nodes"] == 0
    assert rulelang.complexity(whole)["own_nodes"] == measures(whole)["ast_nodes"]


def test_what_is_replaced_removed_or_no_longer_reached_is_left_out(tmp_path):
    path = variant(tmp_path, FLAT + "without Crash\nstate:\n  override field total: Integer = 1 + 1\n")
    text = BASE.replace(DOUBLED, "").replace(CRASH, "").replace("doubled(amount)", "amount")
    whole = one_file(tmp_path, text.replace("total: Integer", "total: Integer = 1 + 1"))
    assert measures(path) == measures(whole)
    assert Sources.read(path).rules_hash == Sources.read(whole).rules_hash
    # The rule is its header, `return` and a name; the field is its line and a sum.
    assert rulelang.complexity(path)["own_nodes"] == 3 + 4


def test_an_inherited_rule_is_counted_and_hashed(tmp_path):
    text = FLAT.replace("return amount", "return inherited(amount)")
    path = variant(tmp_path, text)
    assert measures(path)["ast_nodes"] == measures(tmp_path / "base.rule")["ast_nodes"] + 5
    assert measures(path)["undefined"] == [] and measures(path)["structure"]["depth"] == 3
    before = Sources.read(path).rules_hash
    assert (
        Sources.read(variant(tmp_path, text, BASE.replace("2 * amount", "3 * amount"))).rules_hash != before
    )
    assert Sources.read(variant(tmp_path, text, BASE + "# a comment\n")).rules_hash == before


def test_moving_a_rule_into_a_library_of_ones_own_saves_nothing(tmp_path):
    files = {
        "main.rule": BASE.replace(DOUBLED, 'use "lib.rule"\n'),
        "lib.rule": DOUBLED + "constant SPARE = 1\n",
    }
    split, whole = rulelang.complexity(write(tmp_path, files)), measures(one_file(tmp_path, BASE))
    assert split["ast_nodes"] == whole["ast_nodes"] + 1  # the `use` line
    assert split["own_nodes"] == split["ast_nodes"] - 5


@pytest.mark.parametrize("result", ["n + n + n", "inherited(n) + 1"])
def test_a_diff_calls_an_overridden_rule_of_a_library_changed(tmp_path, result):
    base, text = BASE.replace(DOUBLED, 'use "lib.rule"\n'), "override rule doubled(n: Integer) -> Integer:"
    path = variant(tmp_path, f"{text}\n  return {result}\n", base, lib=DOUBLED)
    report = json.loads(run("complexity", "--diff", tmp_path / "base.rule", path, "--json").stdout)
    statuses = {row["label"]: row["status"] for row in report["rules"]}
    assert statuses["rule doubled"] == "changed" and "removed" not in statuses.values()
    assert sum(row["ast_nodes"] for row in report["rules"]) == report["change"]["ast_nodes"]


def test_a_diff_lists_what_a_variant_changed_even_at_the_same_size(tmp_path):
    path = variant(tmp_path, FLAT + "without Crash\noverride constant MOST = 2\n")
    report = json.loads(run("complexity", "--diff", tmp_path / "base.rule", path, "--json").stdout)
    assert {row["label"]: row["status"] for row in report["rules"]} == {
        "action Crash": "removed",
        "rule doubled": "removed",
        "rule worth": "changed",
        "constant MOST": "changed",
    }
    assert "base.rule:" in run("complexity", path, "--by-rule").stdout
