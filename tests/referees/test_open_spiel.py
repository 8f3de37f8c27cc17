"""Random games in lockstep with OpenSpiel: the same movers, legal actions and returns."""

import random
from pathlib import Path

import pyspiel
import pytest

import rulelang

GAMES = Path(__file__).parents[1] / "specs" / "games"


def point(size):
    return lambda action, theirs: action.row * size + action.column if action.fields else size * size


def breakthrough_move(action, theirs):
    direction = 3 * theirs.current_player() + action.side + 1
    captures = str(theirs).split("\n")[action.row + 1 - 2 * theirs.current_player()][
        1 + action.column + action.side
    ]
    return ((action.row * 8 + action.column) * 6 + direction) * 2 + (captures != ".")


def dice_bid(action, theirs):
    return 24 if action.name == "Liar" else (action.bid["quantity"] - 1) * 6 + action.bid["face"] - 1


# For each spec: OpenSpiel's game, and its number for one of our actions.
PEERS = {
    "tic_tac_toe": ("tic_tac_toe", lambda action, theirs: action.cell),
    "connect_four": ("connect_four", lambda action, theirs: action.column),
    "breakthrough": ("breakthrough", breakthrough_move),
    "othello": ("othello", point(8)),
    "hex": ("hex", point(11)),
    "five_in_a_row": ("mnk", point(15)),
    "clobber": ("clobber", lambda action, theirs: (action.row * 6 + action.column) * 4 + action.direction),
    "mancala": ("mancala", lambda action, theirs: action.pit),
    "kuhn_poker": ("kuhn_poker", lambda action, theirs: int(action.bet)),
    "liars_dice": ("liars_dice(numdice=2)", dice_bid),
}


def load(name, **options):
    return rulelang.load(name if name in rulelang.shipped() else GAMES / f"{name}.rule", "native", options)


def signs(state):
    return [0 if state.ranks == (1, 1) else 3 - 2 * rank for rank in state.ranks]


def following(theirs, number):
    """Lets our generator draw, and gives OpenSpiel the same outcome."""

    def draw(chance):
        if theirs.is_chance_node():
            assert len(chance.options) == len(theirs.chance_outcomes())
            theirs.apply_action(number(chance))
        return chance.outcome

    return draw


@pytest.mark.parametrize("name", PEERS)
def test_lockstep(name):
    peer, number = PEERS[name]
    game, generator = load(name), random.Random(1)
    for seed in range(30):
        theirs = pyspiel.load_game(peer).new_initial_state()
        ours = game.new(
            seed, chance=following(theirs, lambda draw, s=theirs: s.legal_actions()[draw.position])
        )
        while not theirs.is_terminal():
            assert ours.to_move == (theirs.current_player(),)
            legal = {number(action, theirs): action for action in ours.legal()}
            assert sorted(legal) == theirs.legal_actions()
            chosen = generator.choice(sorted(legal))
            ours.apply(legal[chosen])
            theirs.apply_action(chosen)
        assert (signs(ours) if name in rulelang.shipped() else list(ours.scores)) == theirs.returns()


def test_goofspiel_lockstep():
    game, generator = load("goofspiel"), random.Random(1)
    for seed in range(50):
        theirs = pyspiel.load_game("goofspiel(num_cards=6)").new_initial_state()
        ours = game.new(seed)
        while not theirs.is_terminal():
            theirs.apply_action(ours.view(0)["prize"] - 1)
            assert ours.to_move == (0, 1)
            for player in (0, 1):
                assert [action.card - 1 for action in ours.legal(player)] == theirs.legal_actions(player)
            bids = [generator.choice(ours.legal(player)) for player in (0, 1)]
            for player, bid in enumerate(bids):
                ours.apply(bid, player)
            theirs.apply_actions([bid.card - 1 for bid in bids])
        # OpenSpiel plays the last, forced bids by itself.
        for player in (0, 1):
            (bid,) = ours.legal(player)
            ours.apply(bid, player)
        assert list(ours.scores) == theirs.returns()


@pytest.mark.parametrize(("size", "games"), [(9, 60), (19, 4)])
def test_go_lockstep(size, games):
    """OpenSpiel allows a move that repeats a position, and then calls a draw. We refuse that move."""
    game, generator = load("go", SIZE=size), random.Random(size)
    for _ in range(games):
        ours, theirs = game.new(0), pyspiel.load_game(f"go(board_size={size})").new_initial_state()
        while not theirs.is_terminal():
            legal = {
                action.y * size + action.x if action.fields else size**2: action for action in ours.legal()
            }
            assert legal.keys() <= set(theirs.legal_actions())
            for number in set(theirs.legal_actions()) - legal.keys():
                with pytest.raises(rulelang.IllegalAction, match="repeat"):
                    ours.apply(game.action("Place", x=number % size, y=number // size))
                after = theirs.child(number)
                assert after.is_terminal()
                assert after.returns() == [0, 0]
            chosen = generator.choice(sorted(legal))
            ours.apply(legal[chosen])
            theirs.apply_action(chosen)
        assert signs(ours) == theirs.returns()
