"""Prints a pool's standings, as tables or as JSON."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from arena.cli import common
from arena.errors import UsageError, hint, inert
from arena.ladder.admission import describe
from arena.ladder.ranks import spelt_bound, spelt_rank
from arena.ladder.ratings import Bound
from arena.ladder.records import Entry, Pool
from arena.ladder.schedule import Schedule
from arena.ladder.standings import Record, Standings

_WIDEST_CROSS_TABLE = 12
_SHOWN_NAMES = 5
_SIGNS = {Bound.LOWER: ">", Bound.UPPER: "<", None: ""}


def print_json(standings: Standings) -> None:
    data = {key: value for key, value in standings.pool.to_json().items() if key != "rules"}
    if standings.games:
        rows = standings.cross_table.items()
        data["cross_table"] = {name: {other: asdict(one) for other, one in row.items()} for name, row in rows}
    common.print_json(data)


def print_standings(standings: Standings) -> None:
    pool = standings.pool
    if pool.imported:
        rows = ((spelt_rank(one.rank, len(pool.ladder)), one.name, _elo(one)) for one in pool.entries)
        common.print_table(("Rank", "Bot", "Elo"), rows)
    else:
        _print_measured(pool)
    if standings.games and len(pool.entries) <= _WIDEST_CROSS_TABLE:
        _print_cross_table(standings)
    print()
    for line in _remarks(standings):
        print(inert(line))
    print(inert(f"{pool.game}, pool {pool.stamp}. {pool.note}".rstrip()))


def print_opponents(standings: Standings, name: str) -> None:
    """One bot's row of the cross table."""
    entries = {entry.name: entry for entry in standings.entries}
    if failure := next((one for one in standings.failed if one.name == name), None):
        print(inert(describe(failure, len(failure.log))))
        return
    if name not in entries:
        raise UsageError(f"the pool has no bot {name}; {hint(name, entries)}")
    if not standings.games:
        raise UsageError("this pool has its ratings, but not its games; `arena pool` writes them")
    common.print_table(
        ("Rank", "Opponent", "Elo", "Wins", "Draws", "Losses"),
        (
            (entries[other].rank, other, _elo(entries[other]), one.wins, one.draws, one.losses)
            for other, one in standings.cross_table[name].items()
        ),
    )
    for line in _bounds([entries[other] for other in standings.cross_table[name]]):
        print(inert(line))


def repeats(pool: Pool) -> str:
    return f"{pool.repeated_games} games only repeated earlier ones, as the seed changed nothing. " + (
        "The paper's schedule counts them all, so its intervals are too narrow; see --schedule."
        if pool.schedule == Schedule.PAPER
        else "Each distinct game counts once. For varied games, rate the pool with --openings."
    )


def listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _SHOWN_NAMES} more" if names[_SHOWN_NAMES:] else ""
    return ", ".join(names[:_SHOWN_NAMES]) + more


def _elo(entry: Entry) -> str:
    return f"{_SIGNS[entry.bound]}{entry.elo:.0f}"


def _print_measured(pool: Pool) -> None:
    common.print_table(
        (
            "Rank",
            "Bot",
            *(["Score"] if pool.scale else []),
            "Elo",
            "95% interval",
            "Points",
            "Games",
            "Forfeits",
        ),
        (
            (
                one.rank,
                one.name,
                *([f"{one.score:.6g}"] if pool.scale else []),
                _elo(one),
                f"{one.elo_low:.0f} to {one.elo_high:.0f}",
                f"{round(one.points, 1):g}",
                one.games,
                one.forfeits,
            )
            for one in pool.entries
        ),
    )


def _print_cross_table(standings: Standings) -> None:
    def share(record: Record | None) -> str:
        """Only a sweep is shown as 100 or 0."""
        if not record:
            return "."
        percent = 100 * record.points / record.games
        return f"{min(max(percent, 1), 99) if 0 < percent < 100 else percent:.0f}"

    table = standings.cross_table
    print("\nThe percentage of the points that each row's bot took from each column's:")
    common.print_table(
        ("#", "Bot", *(str(at) for at in range(1, len(table) + 1))),
        (
            (at, name, *(share(row.get(other)) for other in table))
            for at, (name, row) in enumerate(table.items(), 1)
        ),
    )


def _bounds(entries: Sequence[Entry]) -> Iterator[str]:
    for bound, article, cause in (
        (Bound.LOWER, "a", "won every game"),
        (Bound.UPPER, "an", "took no points"),
    ):
        if names := [entry.name for entry in entries if entry.bound == bound]:
            meaning = f"{_SIGNS[bound]} means {spelt_bound(bound)}"
            yield f"{meaning}: {listed(names)} {cause}, so the Elo is only {article} {bound} bound."


def _remarks(standings: Standings) -> Iterator[str]:
    pool, copies = standings.pool, defaultdict(list)
    yield from _bounds(pool.entries)
    for entry in pool.entries:
        copies[entry.hash].append(entry.name)
        if entry.forfeit_reasons:
            reasons = ", ".join(f"{reason} in {count}" for reason, count in entry.forfeit_reasons.items())
            yield f"{entry.name} was penalised in {entry.forfeits} of its games: {reasons}."
    if pool.schedule != Schedule.PAPER:
        for names in (names for names in copies.values() if len(names) > 1):
            yield f"{listed(names)} are copies of one program, and share one rating."
    if pool.repeated_games:
        yield repeats(pool)
    yield from map(describe, pool.failed)
    if standings.games and len(pool.entries) > _WIDEST_CROSS_TABLE:
        yield "To see whom a bot beat, run `arena ladder` with --bot NAME."
