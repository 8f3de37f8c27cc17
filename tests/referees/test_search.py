"""`rulelang.search`, whose tree each back end runs itself."""

import functools
import math
import signal
import threading

import pytest

import rulelang
from tests.referees.lockstep import advanced
from tests.specs import SPECS

WIDE = """
game wide
players 2

state:
  field picks: Sequence[Index[2], 3]

turn len(picks) % 2

action Pick:
  field side: Index[2]
  field noise: Index[{noise}]
  require len(picks) == {wide_turn} or noise == 0
  apply picks.append(side)

terminal:
  when len(picks) == 3:
    return [picks[0], 1 - picks[0]]
"""


def both(spec):
    return [rulelang.load(SPECS.get(spec, spec), backend) for backend in ("native", "python")]


@functools.cache
def value(board, mover):
    """Of tic-tac-toe for the mover, by minimax."""
    lines = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
    if any(all(board[cell] == 1 - mover for cell in line) for line in lines):
        return -1
    free = [cell for cell in range(9) if board[cell] is None]
    return max((-value(marked(board, cell, mover), 1 - mover) for cell in free), default=0)


def marked(board, cell, mover):
    return (*board[:cell], mover, *board[cell + 1 :])


def test_it_plays_tic_tac_toe_as_well_as_minimax():
    game = rulelang.load("tic_tac_toe", "native")
    for seed in range(60):
        state = advanced(game.new(0), seed, seed % 6)
        (player,) = state.to_move
        view = state.view(player)
        board, cell = tuple(view["board"]), rulelang.search(game, view, player, seed, iterations=20_000).cell
        assert -value(marked(board, cell, player), 1 - player) == value(board, player)


@pytest.mark.parametrize("name", ["tic_tac_toe", "kuhn_poker", "skirmish"])
def test_the_back_ends_choose_alike(name):
    games, chosen = both(name), set()
    for seed in range(12):
        state = advanced(games[0].new(seed), seed, seed % 3)
        player = state.to_move[0]
        native, python = (
            rulelang.search(game, state.view(player), player, seed, iterations=7 * seed, budget=500)
            for game in games
        )
        assert native == python and state.is_legal(native, player)
        chosen.add(native)
    assert len(chosen) > 1


@pytest.mark.parametrize("wide_turn", [0, 1])
def test_actions_that_are_too_many_to_list_are_drawn(tmp_path, wide_turn):
    (path := tmp_path / "wide.rule").write_text(WIDE.format(noise=100_001, wide_turn=wide_turn))
    game = rulelang.load(path, "native")
    found = rulelang.search(game, game.new(0).view(0), 0, 3, iterations=60)
    assert found.side == 1


def test_the_back_ends_draw_alike_among_too_many_actions(tmp_path):
    text = WIDE.format(noise=2**40, wide_turn=0).replace("  require len(picks) == 0 or noise == 0\n", "")
    (path := tmp_path / "wide.rule").write_text(text)
    native, python = (rulelang.search(game, {"picks": []}, 0, 3, iterations=200) for game in both(path))
    assert native == python and native.side == 1


@pytest.mark.parametrize("game", both("tic_tac_toe"), ids=["native", "python"])
def test_unusual_arguments(game):
    state = game.new(0)
    view = state.view(0)
    assert state.is_legal(rulelang.search(game, view, 0, "a text", iterations=0))
    assert state.is_legal(rulelang.search(game, view, 0, iterations=10**30, budget=50.5))
    assert state.is_legal(rulelang.search(game, view, 0, iterations=9, budget=math.inf, exploration=0))
    with pytest.raises(rulelang.IllegalAction, match="not player 1's turn"):
        rulelang.search(game, view, 1)
    with pytest.raises(ValueError, match="exploration"):
        rulelang.search(game, view, 0, exploration=math.nan)


def test_a_native_search_lets_threads_run_and_can_be_interrupted():
    game = rulelang.load("chess", "native")
    timer = threading.Timer(0.1, signal.pthread_kill, [threading.get_ident(), signal.SIGINT])
    outer = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        rulelang.search(game, game.new(0).view(0), 0, iterations=10**9, budget=10**15)
    signal.signal(signal.SIGINT, outer)


GUESS = """
game guess
players 2

state:
  hidden field die: Index[4]
  field said_zero: Optional[Boolean]

turn 0

action Say:
  field zero: Boolean
  update said_zero = zero

terminal:
  when said_zero is not None:
    return [int(said_zero == (die == 0)), int(said_zero != (die == 0))]

sample:
  choose drawn from range(4)
  update die = drawn

search:
  weigh Say as zero == (die == 0)
"""


def test_a_sample_in_which_only_one_action_has_weight_does_not_end_the_search(tmp_path):
    (path := tmp_path / "guess.rule").write_text(GUESS)
    for game in both(path):
        view = game.new(0).view(0)
        assert not any(rulelang.search(game, view, 0, seed, iterations=100).zero for seed in range(20))


def test_a_signal_handler_may_use_the_game_during_a_long_call():
    game = rulelang.load("tic_tac_toe", "native")
    state, handled = game.new(0), []

    def work():
        return rulelang.search(game, state.view(0), 0, 1, iterations=10**5, budget=10**9), state.playouts(
            10**5
        )

    expected = work()
    outer = signal.signal(signal.SIGVTALRM, lambda *_: handled.append((state.to_json(), state.playouts(1))))
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.001, 0.004)
    try:
        found = work()
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, outer)
    assert handled and found == expected
