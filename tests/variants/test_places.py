"""A fault, a refusal and a statement that never ran are each reported in the file where they lie."""

import json
import runpy
from pathlib import Path

import pytest

import rulelang
from rulelang import IllegalAction, RuleError
from tests.cli.helpers import run
from tests.standalone.c import harness
from tests.variants.files import BASE, line_of, variant

LIBRARY = '''"""Shared rules."""

rule share(amount: Integer) -> Integer:
  return 6 // (3 - amount)

rule not_after_two(total: Integer):
  require total != 2, "not after two"
'''
TEXT = """use "lib.rule"

action Share:
  field amount: Range[2, 3]
  apply not_after_two(total)
  require total != 4, "not after four"
  update total = share(amount)

action Own:
  update total //= total
"""
# The amounts that are added first, the action that then fails, and where.
FAILURES = [
    ((3,), {"action": "Crash"}, "base.rule", line_of("update total //=")),
    ((), {"action": "Crash"}, "base.rule", line_of("require total == 6")),
    ((), {"action": "Share", "amount": 3}, "lib.rule", 4),
    ((1,), {"action": "Share", "amount": 2}, "lib.rule", 7),
    ((2,), {"action": "Share", "amount": 2}, "variant.rule", 8),
    ((), {"action": "Own"}, "variant.rule", 12),
]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return variant(tmp_path_factory.mktemp("places"), TEXT, lib=LIBRARY)


@pytest.fixture(scope="module", params=["python", "native"])
def game(request, path):
    return rulelang.load(path, request.param, coverage=True)


def started(game, *amounts):
    state = game.new(0)
    for amount in amounts:
        state.apply({"action": "Add", "amount": amount})
    return state


def check_places(game, folder, errors=(IllegalAction, RuleError)):
    for amounts, action, file, line in FAILURES:
        with pytest.raises(errors) as raised:
            started(game, *amounts).apply(action)
        place, message = f"{Path(folder, file)}:{line}", str(raised.value)
        assert message.startswith(f"{place}: ") or message.endswith(f"({place})"), message


def test_faults_and_refusals(game, path):
    check_places(game, path.parent)


def test_coverage(game, path):
    started(game, 1)
    files = game.coverage_by_file()
    assert files[str(path.with_name("base.rule"))][line_of("return 2 * amount")]
    assert not files[str(path.with_name("base.rule"))][line_of("update total += 1")]
    assert files[str(path.with_name("lib.rule"))].keys() == {4, 7}
    assert game.coverage() == files[str(path)] and 12 in game.coverage()


def test_the_play_tester_names_the_file_of_a_finding(path, tmp_path):
    found = run("test", path, "--backend", "python", "--play", 30).stdout
    assert f"{path.with_name('base.rule')}:{line_of('update total //=')}: fault" in found
    assert f"{path.with_name('lib.rule')}:4: fault" in found
    never = variant(tmp_path, "", BASE.replace("total == 6", "total == 7"))
    found, base = run("test", never, "--backend", "python", "--play", 5).stdout, tmp_path / "base.rule"
    assert f"{base}:{line_of('action Crash')}: never legal" in found
    assert f"{base}:{line_of('update total //=')}: never reached: update total //= total - 6" in found


def test_the_rulebook_has_the_rules_that_run(tmp_path):
    text = "without Crash\noverride rule worth(amount: Integer) -> Integer:\n  return 7 * amount\n"
    book = rulelang.rulebook(variant(tmp_path, text))
    assert "7 * amount" in book and "update total += worth(amount)" in book
    assert "total //=" not in book and "2 * amount" not in book


def test_a_bundle_names_the_files_without_their_folder(game, tmp_path):
    check_places(rulelang.load(rulelang.bundle(game, tmp_path)), "")


def test_a_generated_and_a_standalone_referee_name_the_files(path, tmp_path):
    assert run("compile", path, "--out", tmp_path).exit_code == 0
    assert f"# line {line_of('return 2 * amount')} of base.rule\n" in (tmp_path / "variant.py").read_text()
    check_places(rulelang.load(tmp_path / "variant.py"), "")
    assert run("compile", path, "--out", tmp_path, "--standalone").exit_code == 0
    alone = runpy.run_path(str(tmp_path / "variant.py"))
    check_places(alone["game"], "", (alone["IllegalAction"], alone["RuleError"]))


def test_a_standalone_c_referee_names_the_files(path, tmp_path):
    with harness.serving(harness.build(harness.write(path, tmp_path), harness.C)) as referee:
        lockstep = harness.Lockstep(rulelang.load(path, "python"), referee)
        for amounts, action, file, line in FAILURES:
            assert lockstep.new(0)
            assert all(lockstep.apply({"action": "Add", "amount": amount}, 0) for amount in amounts)
            _, message = referee.ask("apply", len(amounts), 0, json.dumps(action))
            assert message.startswith(f"{file}:{line}: ") or message.endswith(f"({file}:{line})")


def test_the_fingerprint_follows_every_file(tmp_path):
    texts = [(BASE, LIBRARY), (BASE + "#", LIBRARY), (BASE, LIBRARY + "#")]
    games = [rulelang.load(variant(tmp_path, TEXT, base, lib=library), "python") for base, library in texts]
    assert len({game.fingerprint for game in games}) == 3
