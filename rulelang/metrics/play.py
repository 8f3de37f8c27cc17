"""Measures of a game under uniform random play."""

import json
import math
import random
import statistics
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any, ClassVar

from rulelang import limits
from rulelang.errors import TooManyActions
from rulelang.runtime.actions import Action
from rulelang.runtime.game import Game, State
from rulelang.runtime.search import try_heuristics

_Z = statistics.NormalDist().inv_cdf(0.975)
_COVERED_GAMES = 100
_EXACT_POSITIONS = 20_000
_EXACT_TREE = 1e9
"""A tree that is estimated to be larger is not enumerated."""


@dataclass(frozen=True)
class Estimate:
    """A value and its 95% interval."""

    value: float
    low: float
    high: float

    def text(self, form: str) -> str:
        return f"{self.value:{form}} ({self.low:{form}} to {self.high:{form}})"


@dataclass(frozen=True)
class PlayMeasures:
    HEADINGS: ClassVar = ("branching", "length", "log10 tree", "seat 0 wins", "draws", "reached")

    games: int
    cut_off: int
    branching: Estimate | None
    """None, like the size of the tree, if there are too many actions to list."""
    length: Estimate
    log10_tree_size: Estimate | None
    wins: tuple[Estimate, ...]
    seat_advantage: Estimate
    """How much more often seat 0 wins alone than the mean of the other seats does."""
    draws: Estimate
    coverage: float
    exact_games: int | None
    """Counted in full, like the positions, where a game is small and has no chance."""
    exact_positions: int | None

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def cells(self) -> list[str]:
        sized = [
            estimate.text(".1f") if estimate else ""
            for estimate in (self.branching, self.length, self.log10_tree_size)
        ]
        return [*sized, self.wins[0].text(".1%"), self.draws.text(".1%"), f"{self.coverage:.0%}"]

    def columns(self) -> dict[str, float | str]:
        found: dict[str, float | str] = {
            "games": self.games,
            "cut_off": self.cut_off,
            "coverage": self.coverage,
        }
        for name in ("branching", "length", "log10_tree_size", "seat_advantage", "draws"):
            for part, suffix in (("value", ""), ("low", "_low"), ("high", "_high")):
                found[name + suffix] = getattr(getattr(self, name), part, "")
        return found

    def notes(self) -> Iterator[str]:
        if self.exact_games:
            yield f"exactly {self.exact_games:,} games and {self.exact_positions:,} positions"
        if self.cut_off:
            yield f"{self.cut_off} of {self.games} games were cut off, and count as neither won nor drawn"
        if not self.branching:
            yield "there are too many actions to list, so each was drawn field by field"


@dataclass
class _Played:
    length: int = 0
    branches: float = 0
    log10_paths: float = 0
    ranks: tuple[int, ...] | None = None


def measure_play(
    game: Game, covered: Game, games: int, seed: int = 0, advance: Callable[[], None] = lambda: None
) -> PlayMeasures:
    """`covered` is the same game, loaded with `coverage=True`."""
    generator, played = random.Random(seed), []
    for _ in range(games):
        played.append(_play(game, generator))
        advance()
    listed = not any(math.isnan(one.branches) for one in played)
    alone = [
        [bool(one.ranks and one.ranks.count(1) == 1 and one.ranks[seat] == 1) for one in played]
        for seat in range(game.players)
    ]
    leads = [first - sum(others) / max(len(others), 1) for first, *others in zip(*alone, strict=True)]
    tree = _tree_size([one.log10_paths for one in played]) if listed else None
    small = tree and tree.value < math.log10(_EXACT_TREE) and not game.has_chance
    exact = _enumerate(game) if small and all(one.ranks for one in played) else None
    return PlayMeasures(
        games=games,
        cut_off=sum(one.ranks is None for one in played),
        branching=_ratio([one.branches for one in played], [one.length for one in played])
        if listed
        else None,
        length=_mean([one.length for one in played]),
        log10_tree_size=tree,
        wins=tuple(_share(sum(wins), games) for wins in alone),
        seat_advantage=_mean(leads),
        draws=_share(sum(bool(one.ranks and one.ranks.count(1) > 1) for one in played), games),
        coverage=statistics.fmean(cover(covered, min(games, _COVERED_GAMES), seed)),
        exact_games=exact[0] if exact else None,
        exact_positions=exact[1] if exact else None,
    )


def first_able(state: State) -> int:
    """The lowest seat that can act. With none, `legal` on the lowest mover raises the fault."""
    movers = state.to_move
    return (
        movers[0] if len(movers) == 1 else next((seat for seat in movers if state.can_act(seat)), movers[0])
    )


def _play(game: Game, generator: random.Random) -> _Played:
    state, played = game.new(generator.getrandbits(64)), _Played()
    while not state.is_over and played.length < limits.PLAYOUT_DECISIONS:
        player = first_able(state)
        try:
            legal = state.legal(player)
            action, count = generator.choice(legal), float(len(legal))
        except TooManyActions:
            action, count = state.random_action(player, generator.getrandbits(64), policy="fields"), math.nan
        state.apply(action, player)
        played.length += 1
        played.branches += count
        played.log10_paths += math.log10(count)
    played.ranks = state.ranks
    return played


def cover(game: Game, games: int, seed: int) -> list[bool]:
    """Whether each statement of each file runs in some random games, or in their first views."""
    for number in range(seed, seed + games):
        state = game.new(number)
        state.playouts(1, number, policy="auto")
        for step in range(8 if number < seed + 3 else 0):
            if state.is_over:
                break
            player = first_able(state)
            _ = state.round
            game.display(state.view(player), player)
            if game.can_sample:
                game.sample(state.view(player), player, step)
                try_heuristics(game, state.view(player), player, step)
            state.apply(state.random_action(player, number + step, policy="auto"), player)
    return [ran for lines in game.coverage_by_file().values() for ran in lines.values()]


def _mean(values: Sequence[float]) -> Estimate:
    mean = statistics.fmean(values)
    margin = _Z * statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else 0
    return Estimate(mean, mean - margin, mean + margin)


def _ratio(totals: Sequence[float], counts: Sequence[int]) -> Estimate:
    """The decisions of one game are not independent, so the interval is over games."""
    size = statistics.fmean(counts) or 1
    ratio = statistics.fmean(totals) / size
    return _mean(
        [ratio + (total - ratio * count) / size for total, count in zip(totals, counts, strict=True)]
    )


def _share(count: int, games: int) -> Estimate:
    """Wilson's interval."""
    centre = (count + _Z**2 / 2) / (games + _Z**2)
    margin = _Z * math.sqrt(count * (games - count) / games + _Z**2 / 4) / (games + _Z**2)
    return Estimate(count / games, max(centre - margin, 0), min(centre + margin, 1))


def _tree_size(logarithms: Sequence[float]) -> Estimate:
    """Knuth's estimate: the mean product of the branching along a game. Its error is taken as relative."""
    top = max(logarithms)
    scaled = _mean([10 ** (one - top) for one in logarithms])
    value, margin = top + math.log10(scaled.value), (scaled.high / scaled.value - 1) / math.log(10)
    return Estimate(value, value - margin, value + margin)


def _enumerate(game: Game) -> tuple[int, int] | None:
    """The games and the positions. None if there are too many, or a position can recur."""
    counts: dict[str, int | None] = {}

    def games_from(state: State, depth: int) -> int:
        key = json.dumps(state.to_json())
        if counts.get(key, 0) is None or len(counts) > _EXACT_POSITIONS or depth > limits.PERFT_DEPTH // 2:
            raise OverflowError
        if key not in counts:
            counts[key] = None
            counts[key] = (
                1 if state.is_over else sum(games_from(child, depth + 1) for child in _children(state))
            )
        return counts[key] or 0

    try:
        return games_from(game.new(0), 0), len(counts)
    except OverflowError:
        return None


def _children(state: State) -> Iterator[State]:
    player = first_able(state)
    legal: list[Action] = state.legal(player)
    for action in legal:
        child = state.clone()
        child.apply(action, player)
        yield child
