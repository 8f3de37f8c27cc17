"""Leaks through events and observations. `benchmarks/leaks.py` runs every planted case."""

import random

import pytest

import rulelang
from rulelang.compiler import analyse
from rulelang.playtest.disclosures import Disclosures
from rulelang.playtest.examples import Examples
from rulelang.playtest.intent import Sign
from rulelang.syntax import source_from_text
from tests.cli.helpers import run
from tests.playtest.planted import BIDS, MEANT, PLANTED, observed, told

GAMES = 8


def findings(text, strict=False):
    game = rulelang.load(rulelang.Sources("case.rule", text), "python")
    disclosures, generator = Disclosures(game, analyse(source_from_text(text)), GAMES, 0), random.Random(0)
    for seed in range(GAMES):
        state, moves = game.new(seed), []
        while not state.is_over:
            seat = generator.choice(state.to_move)
            moves.append((seat, generator.choice(state.legal(seat)).to_json()))
            state.apply(moves[-1][1], seat)
        disclosures.watch(seed, moves)
    return disclosures.findings(strict)


def failures(text, *examples):
    blocks = "".join(f'example "{n}":\n  ' + "\n  ".join(lines) + "\n" for n, lines in enumerate(examples))
    return [bool(outcome.failure) for outcome in Examples(source_from_text(f"{text}\n{blocks}")).run()]


@pytest.mark.parametrize(
    "name",
    [
        "a count",
        "an entity's field",
        "nobody's secret",
        "the deal",
        "whether an event comes",
        "the order of events",
        "a sealed bid",
        "a hidden move",
        "a fact with every move",
    ],
)
def test_a_planted_leak_has_twin_examples_that_the_player_can_tell_apart(name):
    text = PLANTED[name][0].text
    (leak,) = findings(text)
    assert leak.fails and leak.kind == "leak"
    *first, first_sight = leak.example
    *second, second_sight = leak.twin
    swapped = [*first, second_sight], [*second, first_sight]
    assert failures(text, leak.example, leak.twin, *swapped) == [False, False, True, True]


@pytest.mark.parametrize(
    "case", [PLANTED["a count"][1], PLANTED["the deal"][1], MEANT["bids opened together"]]
)
def test_ones_own_secret_and_a_spent_one_are_not_even_listed(case):
    assert not findings(case.text, strict=True)


@pytest.mark.parametrize(
    ("name", "sign"),
    [
        ("a private look", Sign.ADDRESSED),
        ("higher or lower", Sign.ANSWER),
        ("fog", Sign.OCCASIONAL),
        ("the sizes of hands", Sign.SIZE),
        ("a card that is played", Sign.CONSEQUENCE),
        ("a trump card", Sign.FACE_UP),
        ("a hidden counter", Sign.KNOWN),
    ],
)
def test_a_disclosure_that_looks_meant_is_only_listed(name, sign):
    (note,) = findings(MEANT[name].text)
    assert not note.fails and sign.value in note.message


def test_a_declaration_covers_only_the_secret_that_it_names():
    def declaring(name):
        return told(BIDS, "bid", "emit Told(actor, amount)", f'Integer\n  """Reveals `{name}`."""').text

    assert not findings(declaring("bids"), strict=True)
    assert [finding.fails for finding in findings(declaring("bid"))] == [True]


def test_the_command_lists_a_disclosure_and_fails_on_it_only_if_strict(tmp_path):
    path = tmp_path / "bids.rule"
    notation = '\nnotation:\n  write Bid as "$", amount\n'
    path.write_text(observed(BIDS, "Integer = bids[1 - viewer] + 1 if rounds > 1 else 0").text + notation)
    command = "test", str(path), "--play", "8", "--backend", "python"
    listed, strict = run(*command), run(*command, "--strict")
    assert listed.exit_code == 0 and "disclosure: player" in listed.stdout and "0 findings" in listed.stdout
    assert strict.exit_code == 1 and 'write "Reveals `bids`." in the docstring of hint' in strict.stdout
    assert '  play "$' in strict.stdout


def test_an_example_tests_only_what_the_player_sees():
    text = PLANTED["the deal"][1].text
    deal = "draw 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12"
    holding = [
        "in_view(0, hand=[12, 11, 10], turns=0)",
        "not in_view(1, hand=[12, 11, 10])",
        "not in_view(0, deck=deck)",
        "in_events(0, Told(value=12), Told(0, 10))",
        "not in_events(0, Told(value=10), Told(value=12))",
        "not in_events(1, Told(value=12))",
    ]
    later = [deal, "play Play(0)", "expect not in_events(0, Told())"]
    assert not any(failures(text, *([deal, f"expect {test}"] for test in holding), later))
