"""A standalone C referee answers as the library does, and refuses bad input."""

import json
import random
import shutil
import struct
import subprocess
from pathlib import Path

import pytest

import rulelang
from tests.referees import test_faults
from tests.specs import SPECS
from tests.standalone.c.harness import CPP, HERE, INVALID, SANITIZERS, C, Lockstep, build, serving, write

CORNERS = HERE / "corners.rule"
SAY = '{"action": "Say", "at": 1}'
KEEP = '{"action": "Keep", "set": %s, "map": %s, "dense": %s}'
SCALE = '{"action": "Scale", "explicit": %s}'
BAD_ACTIONS = {
    "": "bad JSON at byte 0: it ends early",
    SAY + "x": "bad JSON at byte 26: expected the end",
    '{"action": "Say", "at": 1,}': "expected a key in quotes",
    '{"action": "Say", "at": 01}': "expected a comma",
    "{'action': 'Say'}": "expected a key in quotes",
    "[" * 1_000_000: "nested more than 200 deep",
    '{"a":' * 100_000: "nested more than 200 deep",
    "null": "expected an object, found null",
    "{}": "the field action is missing",
    '{"action": 2}': "action: 2 is no action",
    '{"action": "Say\\u0000", "at": 1}': 'action: "Say\\u0000" is no action',
    '{"action": "Say"}': "the field at is missing",
    '{"action": "Say", "at": 1, "é": 1}': 'unknown field "\\u00e9"',
    '{"action": "Say", "at": 1, "at": 1}': "at: this key is there twice",
    '{"action": "Say", "at": 1, "\\u0061ction": "Say"}': "action: this key is there twice",
    '{"action": "Say", "at": 1.0}': "at: expected an integer, found 1.0",
    '{"action": "Say", "at": true}': "at: expected an integer, found true",
    f'{{"action": "Say", "at": {2**64 + 1}}}': "is out of range 0..4",
    f'{{"action": "Say", "at": -{"9" * 100_000}}}': "999... is out of range 0..4",
    '{"action": "S\tay"}': "a control character must be escaped",
    '{"action": "\\x41"}': "unknown escape",
    '{"action": "\\u12"}': "expected a hexadecimal digit",
    SCALE % "NaN": "expected a value",
    SCALE % "1.": "expected a digit",
    SCALE % "1e999": "explicit: 1e999 is not a finite number",
    SCALE % f"0.1e{'9' * 30}": "is not a finite number",
    KEEP % ("[]", "[]", "[1, 2, 1]"): "dense: a key is there twice",
    KEEP % ("[[0, 0.0, true], [0, -0.0, true]]", "[]", "[]"): "set: a key is there twice",
    KEEP % ("[]", '[[[1], ""], [[1], "GAME_new"]]', "[]"): "map: a key is there twice",
    KEEP % ("[]", '[[[1], ""], [[1, 2, 3], ""]]', "[]"): "map[1][0]: expected at most 2 items, found 3",
    KEEP % ("[]", '[[[1], "nul "]]', "[]"): 'map[0][1]: "nul " is no text of the rules',
    KEEP % ('[{"friend": 0, "EOF": true}]', "[]", "[]"): "set[0]: the field requires is missing",
}
NOT_UTF8 = [b"\xff", b"\x80", b"\xc3", b"\xc0\x80", b"\xe2\x82", b"\xed\xa0\x80", b"\xf4\x90\x80\x80"]


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return build(write(CORNERS, tmp_path_factory.mktemp("corners")), [*C, *SANITIZERS])


@pytest.fixture(scope="module")
def game():
    return rulelang.load(CORNERS, "python")


@pytest.fixture
def lockstep(game, program):
    with serving(program) as referee:
        started = Lockstep(game, referee)
        assert started.new(1)
        yield started


def test_random_games(lockstep):
    for seed in range(20):
        lockstep.play(seed, 12, look_ahead_every=3)
    assert all(lockstep.counts[what] for what in ("ended", "faults", "refusals"))


@pytest.mark.parametrize(
    ("spec", "compiler"), [(HERE.parent / "every_type.rule", CPP), (SPECS["skirmish"], C)], ids=["c++", "c"]
)
def test_secrets_chance_and_simultaneous_moves(tmp_path, spec, compiler):
    with serving(build(write(spec, tmp_path), compiler)) as referee:
        lockstep = Lockstep(rulelang.load(spec, "python"), referee)
        for seed in range(2):
            lockstep.play(seed, 4 if compiler is CPP else 40, look_ahead_every=3)
    assert lockstep.counts["steps"] >= 8


def test_each_fault_has_the_library_s_message(tmp_path):
    actions = "".join(f"action A{at}:\n  {body}\n" for at, body in enumerate(test_faults.FAULTS.values()))
    (spec := tmp_path / "faults.rule").write_text(f"{test_faults.HEAD}fuel 9000\n{actions}{test_faults.TAIL}")
    with serving(build(write(spec, tmp_path), C)) as referee:
        lockstep = Lockstep(rulelang.load(spec, "python"), referee)
        assert lockstep.new(0)
        assert not any(lockstep.apply({"action": f"A{at}"}, 0) for at in range(len(test_faults.FAULTS)))
    assert lockstep.counts["faults"] == len(test_faults.FAULTS)


def test_bad_json_is_refused(lockstep):
    """The driver checks that no byte of the state changes."""
    bad = {**BAD_ACTIONS, **{b'{"action": "%s"}' % text: "this is not UTF-8" for text in NOT_UTF8}}
    for text, message in bad.items():
        status, error = lockstep.referee.ask("apply", 0, 0, text)
        assert status == INVALID and message in error, (text[:80], error)


def test_a_text_that_is_cut_short_is_refused(lockstep):
    assert lockstep.apply(json.loads(SAY), 0)
    state = lockstep.state
    texts = {"apply": state.legal()[3].to_json(), "load": state.to_json(), "sample": state.view(1)}
    for command, data in texts.items():
        text = json.dumps(data)
        for length in range(len(text)):
            assert lockstep.referee.ask(command, 1, 0, text[:length])[0] == INVALID
        assert lockstep.referee.ask(command, 1, 0, text)[0] == 0


def test_json_as_other_programs_write_it(lockstep):
    keep = KEEP % (
        '[[1, null, true], {"EOF": false, "requires": -0, "friend": -0}]',
        '[[[2], "\\u007F\\t\\/"], [[1, 5], "\x7f\\u0009/"]]',
        "[66,\r\n\t-3]",
    )
    assert lockstep.referee.ask("apply", 0, 0, f"\ufeff {keep}\r\n") == (0, "null")
    lockstep.state.apply(json.loads(keep))
    lockstep.compare()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "other"}, "this is not a saved state"),
        ({"version": 2}, "this state has format version 2, and this referee reads 1"),
        ({"game": "go"}, 'this is a state of "go", not of draw'),
        ({"options": {"LIMIT": 7, "SCALE": 0.1}}, "options: this state was saved with other options"),
        (
            {"entities": {"actions": {"next_id": 4, "all": [{"id": 4, "int8_t": 0, "complex": 0}]}}},
            "entities.actions.next_id: the id 4 is in use, so it must be above that",
        ),
    ],
)
def test_a_foreign_state_is_refused(lockstep, change, message):
    text = json.dumps({**lockstep.state.to_json(), **change})
    assert lockstep.referee.ask("load", 0, 0, text) == (INVALID, message)


def test_parts_of_any_json(lockstep):
    ask = lockstep.referee.ask
    assert ask("member", 0, 0, '{"a": {"kéy": 1}, "k\\u00E9y": [1, "😀 ]"] }') == (0, '[1, "😀 ]"]')
    assert ask("member", 0, 0, '{"a": {"kéy": 1}}')[0] == INVALID
    assert [ask("item", at, 0, '[ {"a": 1}, 2e3 ]')[1] for at in (0, 1, 2)] == [
        '{"a": 1}',
        "2e3",
        "the list has no item 2",
    ]


def test_reals_are_exact_where_the_decimal_point_is_a_comma(game, program, tmp_path):
    (tmp_path / "source").write_text(
        'LC_NUMERIC\ndecimal_point ","\nthousands_sep "."\ngrouping 3\nEND LC_NUMERIC\n'
    )
    if shutil.which("localedef"):
        # It warns of the categories that are left out.
        subprocess.run(
            ["localedef", "-c", "-i", tmp_path / "source", tmp_path / "comma"], capture_output=True
        )
    if not (tmp_path / "comma" / "LC_NUMERIC").exists():
        pytest.skip("localedef cannot build a locale here")
    generator = random.Random(1)
    reals = [0.0, -0.0, 5e-324, 2.2250738585072014e-308, 1.7976931348623157e308, 1e23, 0.1 + 0.2, 1 / 3]
    reals += [digits * 10.0**power for digits in (1, -1.25) for power in range(-7, 19)]
    reals += [2.0**power for power in range(-1074, 1024, 29)] + [2.0**-44, 2.0**976]
    reals += [real for _ in range(100) for real in struct.unpack("d", generator.randbytes(8)) if real == real]
    with serving(program, LOCPATH=str(tmp_path), LC_ALL="", LANG="C", LC_NUMERIC="comma") as referee:
        assert referee.ask("point") == (0, ",")
        lockstep = Lockstep(game, referee)
        lockstep.play(0, 12)
        saved = game.new(0).to_json()
        for real in reals:
            assert lockstep.load({**saved, "fields": {**saved["fields"], "x": real}})
            lockstep.agree(lockstep.state.to_json, "save")


def test_the_compiler_may_not_fuse_a_multiplication(game, tmp_path):
    """`x * x - 0.49` differs if it is rounded only once."""
    if not (info := Path("/proc/cpuinfo")).exists() or "fma" not in info.read_text().split():
        pytest.skip("the processor has no fused multiply-add")
    with serving(build(write(CORNERS, tmp_path), [*C, "-std=gnu11", "-O2", "-mfma"])) as referee:
        lockstep = Lockstep(game, referee)
        assert lockstep.new(0) and lockstep.apply(json.loads(SCALE % 1), 0)
        lockstep.compare()
