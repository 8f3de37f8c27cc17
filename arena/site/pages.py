"""The standings, the cross table, and each bot's page."""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass

from arena.ladder.games import RatedGame
from arena.ladder.ranks import spelt_bound, spelt_rank
from arena.ladder.records import Entry
from arena.ladder.standings import Record, Standings
from arena.matches.forfeits import Reason
from arena.site import addresses
from arena.site.redaction import Redactor
from arena.site.rendering import render

_EXAMPLES = 3
"""The forfeits of each reason that a bot's page shows in full."""


@dataclass(frozen=True)
class _GameRow:
    """A game from one bot's side."""

    number: int
    viewer: str | None
    result: str
    seats: list[tuple[str, float]]
    """Each seat's bot and score."""
    notes: list[str]


@dataclass(frozen=True)
class _Forfeit:
    number: int
    viewer: str | None
    detail: str
    log: str


class Pages:
    def __init__(self, standings: Standings, viewers: Container[str]) -> None:
        """`viewers` has the addresses of the games that have a page."""
        self._standings, self._viewers, self._redact = standings, viewers, Redactor(standings)
        self._games: dict[str, list[RatedGame]] = defaultdict(list)
        for game in standings.games:
            for name in dict.fromkeys(game.lineup):
                self._games[name].append(game)

    def render(self) -> Iterator[tuple[str, str]]:
        """Each page's address and text. A page comes after the pages below it."""
        standings, pool = self._standings, self._standings.pool
        failures = {one.name: self._redact(one.reason) for one in standings.failed}
        for entry in standings.entries:
            yield self._bot(entry)
        for one in standings.failed:
            values = {"name": one.name, "reason": failures[one.name], "log": self._redact(one.log)}
            yield self._page("failed.html.j2", addresses.bot(one.name), **values)
        yield from self._cross_table()
        yield self._page(
            "standings.html.j2",
            addresses.STANDINGS,
            failures=failures,
            games=len(standings.games),
            lowest=min(entry.elo_low for entry in pool.entries),
            highest=max(entry.elo_high for entry in pool.entries),
        )

    def _page(self, template: str, address: str, **values: object) -> tuple[str, str]:
        pool = self._standings.pool
        helpers = {"percent": _percent, "spelt_bound": spelt_bound, "spelt_rank": spelt_rank}
        return address, render(template, address, game=pool.game, pool=pool, **helpers, **values)

    def _cross_table(self) -> Iterator[tuple[str, str]]:
        entries, table = self._standings.entries, self._standings.cross_table
        pages = addresses.cross_pages(len(entries))
        for address, places in pages.items():
            rows = [entries[place] for place in places]
            met = {other for entry in rows for other in table[entry.name]}
            columns = [entry for entry in entries if entry.name in met]
            yield self._page(
                "cross_table.html.j2", address, table=table, rows=rows, columns=columns, pages=pages
            )

    def _bot(self, entry: Entry) -> tuple[str, str]:
        standings, games = self._standings, self._games[entry.name]
        met = standings.cross_table[entry.name]
        return self._page(
            "bot.html.j2",
            addresses.bot(entry.name),
            entry=entry,
            copies=[one.name for one in standings.entries if one.hash == entry.hash and one is not entry],
            opponents=[(one, met[one.name]) for one in standings.entries if one.name in met],
            forfeits=self._forfeits(entry.name),
            rows=[self._row(game, entry.name) for game in games],
        )

    def _viewer(self, game: RatedGame) -> str | None:
        return address if (address := addresses.game(game)) in self._viewers else None

    def _row(self, game: RatedGame, name: str) -> _GameRow:
        penalties = (
            f"seat {one.player} {'resigned' if one.reason is Reason.RESIGNED else f'forfeited: {one.reason}'}"
            for one in game.forfeits
        )
        notes = [*filter(None, [game.end_reason]), *dict.fromkeys(penalties)]
        if not game.counted:
            notes.append("a repeat, not counted")
        seats = list(zip(game.seats, game.scores, strict=True))
        return _GameRow(game.number, self._viewer(game), _result(game, name), seats, notes)

    def _forfeits(self, name: str) -> dict[str, list[_Forfeit]]:
        """The first few of each reason, from the games that count."""
        examples: dict[str, list[_Forfeit]] = defaultdict(list)
        for game in (game for game in self._games[name] if game.counted):
            own = {one.reason: one for one in reversed(game.forfeits) if game.seats[one.player] == name}
            for reason, forfeit in own.items():
                if reason is not Reason.RESIGNED and len(examples[reason]) < _EXAMPLES:
                    recording = self._standings.recording(game)
                    # A crash's detail goes on with the last lines of the log.
                    detail, _, rest = self._redact(forfeit.detail).partition("\n")
                    log = self._redact(recording.logs[forfeit.player]) if recording else ""
                    examples[reason].append(_Forfeit(game.number, self._viewer(game), detail, log or rest))
        return dict(examples)


def _result(game: RatedGame, name: str) -> str:
    merits = game.outcome.merits
    if len(merits) == 1:
        return f"Scored {merits[0]:.6g}"
    results = []
    for own in (merit for merit, bot in zip(merits, game.lineup, strict=True) if bot == name):
        place, is_shared = 1 + sum(other > own for other in merits), merits.count(own) > 1
        if len(merits) == 2:
            results.append("Drew" if is_shared else "Won" if place == 1 else "Lost")
        else:
            results.append(f"{'Joint ' if is_shared else ''}{_ordinal(place)}")
    return " and ".join(results)


def _ordinal(number: int) -> str:
    suffix = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def _percent(record: Record) -> int:
    """Of the points. Only a sweep is 100 or 0, and only a level record is 50."""
    exact = 100 * record.points / record.games
    if exact in (0, 50, 100):
        return int(exact)
    low, high = (1, 49) if exact < 50 else (51, 99)
    return min(max(round(exact), low), high)
