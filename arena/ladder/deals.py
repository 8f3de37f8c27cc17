"""The games of a pool, grouped in deals.

A deal is one seed, played by the same bots from each of their places, so that its luck cancels. Bots are
placed on rings by a hash of their code, and meet their neighbours there. A new bot can only come between
two that were neighbours, and never brings two others together. So every new game is its own.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product
from math import ceil

from arena.bots.programs import Program
from arena.ladder.schedule import BASE_SEED, DEGREE, Schedule, Teams, fits, game_seed, pairings, teams_of
from arena.storage.files import digest
from rulelang import Game

Lineup = tuple[str, ...]
"""The bot of each team."""


@dataclass(frozen=True)
class Plan:
    """All that decides a pool's games, besides its rules and its bots."""

    schedule: Schedule
    seed: int = BASE_SEED
    degree: int = DEGREE
    rounds: int = 1
    openings: int = 0
    swiss: int = 0
    """The number of further rounds, in which bots meet those that are rated nearest to them."""


@dataclass(frozen=True, slots=True)
class PlannedGame:
    deal: int
    """Counts from 0."""
    seed: int
    lineup: Lineup


def plan_games(game: Game, plan: Plan, bots: Mapping[str, Program]) -> list[PlannedGame]:
    """The keys of `bots` decide the seatings and the seeds, so only the paper's schedule is given names."""
    teams = teams_of(game, plan.schedule)
    if plan.schedule == Schedule.PAPER:
        return list(_paper(game, plan, bots))
    if plan.schedule == Schedule.SCORES:
        seeds = score_seeds(game, plan.degree * plan.rounds, plan.seed)
        return [PlannedGame(deal, seed, (bot,)) for deal, seed in enumerate(seeds) for bot in sorted(bots)]
    groups = (_pairs if plan.schedule == Schedule.PAIRS else _tables)(bots, teams, plan.degree)
    return [
        PlannedGame(deal, game_seed(game.name, label, round, plan.seed), lineup)
        for deal, (round, label) in enumerate(product(range(plan.rounds), sorted(groups)))
        for lineup in sorted(groups[label])
    ]


def further_games(planned: Sequence[PlannedGame], other: Iterable[PlannedGame]) -> list[PlannedGame]:
    """The games of another plan that this one lacks. Their deals are numbered after its own."""
    known, deals = {(game.seed, game.lineup) for game in planned}, planned[-1].deal + 1
    return [replace(game, deal=deals + game.deal) for game in other if (game.seed, game.lineup) not in known]


def score_seeds(game: Game, count: int, base: int) -> list[int]:
    return [game_seed(game.name, "", deal, base) for deal in range(count)]


def _paper(game: Game, plan: Plan, bots: Mapping[str, Program]) -> Iterator[PlannedGame]:
    deals: dict[tuple[int, frozenset[str]], int] = {}
    for round, (first, second, side) in product(
        range(plan.rounds), pairings(bots, plan.degree, game.players)
    ):
        yield PlannedGame(
            deals.setdefault((round, frozenset((first, second))), len(deals)),
            game_seed(game.name, f"{first}\0{second}", 2 * round + side, plan.seed),
            (second, first) if side else (first, second),
        )


def ring_order(bots: Iterable[str], ring: int) -> list[str]:
    return sorted(bots, key=lambda bot: digest(bot, ring))


def _pairs(bots: Mapping[str, Program], teams: Teams, degree: int) -> dict[str, set[Lineup]]:
    """In each team, a bot meets the nearest bots that can fill the other, half of them on either hand."""
    order, groups = ring_order(bots, 0), dict[str, set[Lineup]]()
    for (at, bot), team, direction in product(enumerate(order), (0, 1), (1, -1)):
        if not fits(bots[bot], teams[team]):
            continue
        others = (order[(at + direction * step) % len(order)] for step in range(1, len(order)))
        for other in islice((one for one in others if fits(bots[one], teams[1 - team])), ceil(degree / 2)):
            lineup = (other, bot) if team else (bot, other)
            groups.setdefault("\0".join(sorted(lineup)), set()).add(lineup)
    return groups


def _tables(bots: Mapping[str, Program], teams: Teams, degree: int) -> dict[str, set[Lineup]]:
    """On each ring, each bot and those that follow it make a table. It plays once in each rotation."""
    groups: dict[str, set[Lineup]] = {}
    for ring in range(ceil(degree / (2 * (len(teams) - 1)))):
        order = ring_order(bots, ring)
        for (at, bot), team in product(enumerate(order), range(len(teams))):
            if not fits(bots[bot], teams[team]):
                continue
            waiting = [*order[at + 1 :], *order[: at + 1]]
            lineup = fill_table({team: bot}, waiting, len(teams), lambda one, t: fits(bots[one], teams[t]))
            if len(set(lineup)) > 1:
                groups.setdefault(f"{bot}\0{ring}", set()).add(lineup)
    return groups


def fill_table(
    seated: Mapping[int, str], waiting: Sequence[str], teams: int, can_fill: Callable[[str, int], bool]
) -> Lineup:
    """Fills the other teams in turn, from the one after the first that is seated. Empty if one has no bot.

    Each takes the first waiting bot that can fill it. A bot sits twice only if no other is left.
    """
    table, first = dict(seated), next(iter(seated))
    for team in (team % teams for team in range(first + 1, first + teams)):
        if team in table:
            continue
        taken = list(table.values())
        bot = next((one for one in waiting if one not in taken and can_fill(one, team)), None)
        if bot is None:
            # Of those that sit least often, the one that sat down first keeps the rotation regular.
            again = [one for one in taken if one in waiting and can_fill(one, team)]
            if not again:
                return ()
            bot = min(again, key=taken.count)
        table[team] = bot
    return tuple(table[team] for team in range(teams))


def repeated_deals(games: Iterable[tuple[int, Hashable, str | None]]) -> set[int]:
    """Each game is its deal, its lineup, and a hash of its course, if that is known.

    Where every deal of the same lineups took the same course, the seed made no difference, and all but the
    first are repeats. Where some differ, equal games are equal by chance, and each is evidence.
    """
    courses: dict[int, dict[Hashable, str | None]] = {}
    for deal, lineup, course in games:
        courses.setdefault(deal, {})[lineup] = course
    alike: dict[frozenset[Hashable], list[int]] = {}
    for deal, played in courses.items():
        alike.setdefault(frozenset(played), []).append(deal)
    return {
        deal
        for first, *later in alike.values()
        if all(courses[first].values()) and all(courses[deal] == courses[first] for deal in later)
        for deal in later
    }
