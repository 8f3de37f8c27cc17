"""Turns a pool's games into its entries, with the fit that its schedule calls for."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import fsum
from statistics import fmean

import networkx as nx

from arena.errors import UsageError
from arena.ladder.comparisons import Comparison, Estimate, fit_comparisons
from arena.ladder.games import RatedGame, finishes, shares
from arena.ladder.ratings import bound_of, fit_pool
from arena.ladder.records import Entry, identity
from arena.ladder.schedule import Schedule
from arena.ladder.scores import Scale, fit_scores
from arena.matches.forfeits import Reason


def fit_entries(
    schedule: Schedule,
    games: Sequence[RatedGame],
    hashes: Mapping[str, str],
    copies: Mapping[str, int],
    scale: Scale | None,
) -> list[Entry]:
    """Best first. `hashes` and `copies` are by name."""
    paper = schedule == Schedule.PAPER
    # The fits sum in the order of their keys, so even their last digits must not see a name.
    keys = {name: name if paper else identity(hashes[name], copies[name]) for name in hashes}
    points, comparisons, scores = defaultdict(list), list[Comparison](), defaultdict(list)
    for finish in finishes(games):
        for name, share in shares(finish).items():
            points[name].append(share)
        if not scale:
            comparisons += (Comparison(c.deal, keys[c.first], keys[c.second], c.points) for c in finish)
    if scale:
        for game in games:
            scores[keys[game.lineup[0]]].append(game.outcome.merits[0])
        estimates = fit_scores(scores, scale.elo_per_point)
    else:
        _expect_linked(keys.values(), comparisons)
        estimates = fit_games(schedule, comparisons, len(games[0].lineup))
    penalised, reasons = _forfeits(games)
    entries = []
    for name, key in sorted(keys.items(), key=lambda item: item[1]):
        estimate, won = estimates[key], round(fsum(points[name]), 6)
        entries.append(
            Entry(
                elo=round(estimate.elo, 6),
                elo_low=round(estimate.low, 3),
                elo_high=round(estimate.high, 3),
                rank=0,
                points=won,
                games=len(points[name]),
                bound=bound_of(won, len(points[name])),
                name=name,
                hash=hashes[name],
                forfeits=penalised[name],
                forfeit_reasons=dict(sorted(reasons[name].items())),
                copy=copies[name],
                score=fmean(scores[key]) if scale else None,
                scores=scores[key],
            )
        )
    if paper:
        return [replace(one, rank=at) for at, one in enumerate(sorted(entries, key=lambda one: -one.elo), 1)]
    return _ranked(_alike_for_copies(entries))


def fit_games(schedule: Schedule, comparisons: Sequence[Comparison], teams: int) -> dict[str, Estimate]:
    """For two sides, the Elos are those of the paper's fit."""
    if schedule == Schedule.TABLES:
        return fit_comparisons(comparisons, teams)
    (ratings,) = fit_pool((one.first, one.second, one.points) for one in comparisons)
    if schedule == Schedule.PAPER:
        return {name: Estimate(one.elo, one.elo_low, one.elo_high) for name, one in ratings.items()}
    return {
        name: Estimate(elo := ratings[name].elo, min(paired.low, elo), max(paired.high, elo))
        for name, paired in fit_comparisons(comparisons, teams).items()
    }


def _expect_linked(bots: Iterable[str], comparisons: Sequence[Comparison]) -> None:
    met = nx.Graph([(one.first, one.second) for one in comparisons])
    met.add_nodes_from(bots)
    if not nx.is_connected(met):
        raise UsageError(
            "the pool's bots fall into groups that were never compared, because of their `seats` or of "
            "games that ended in forfeits; raise --degree"
        )


def _forfeits(games: Iterable[RatedGame]) -> tuple[Counter[str], dict[str, Counter[str]]]:
    """For each bot, the games in which it was penalised: in all, and by reason."""
    penalised, reasons = Counter[str](), defaultdict[str, Counter[str]](Counter)
    for game in (game for game in games if game.counted):
        faults = {
            (game.seats[one.player], one.reason) for one in game.forfeits if one.reason != Reason.RESIGNED
        }
        penalised.update({name for name, _ in faults})
        for name, reason in faults:
            reasons[name][str(reason)] += 1
    return penalised, reasons


def _alike_for_copies(entries: Sequence[Entry]) -> list[Entry]:
    """Copies of one program share their mean rating. Only their names could say which had which games."""
    by_hash: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_hash[entry.hash].append(entry)
    return [
        replace(
            entry,
            elo=round(fmean(one.elo for one in copies), 6),
            elo_low=round(fmean(one.elo_low for one in copies), 3),
            elo_high=round(fmean(one.elo_high for one in copies), 3),
            bound=entry.bound if all(one.bound == entry.bound for one in copies) else None,
        )
        for copies in by_hash.values()
        for entry in copies
    ]


def _ranked(entries: Sequence[Entry]) -> list[Entry]:
    """Equal ratings share a rank. They are cut to a thousandth first, so that rounding breaks no tie."""
    rounded = sorted((replace(one, elo=round(one.elo, 3)) for one in entries), key=lambda one: -one.elo)
    ranks: dict[float, int] = {}
    return [replace(one, rank=ranks.setdefault(one.elo, at)) for at, one in enumerate(rounded, 1)]
