"""The short story of a game: its turning points, and what stood out in each round."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from arena.replays.leads import Leads
from arena.replays.lines import Line
from rulelang import State

_OPENING, _MIDDLE, _ENDING = 5, 14, 8
"""How many rounds are told of each part of the game."""
_FEWEST_NOTABLE, _RARE = 12, 24
_FALLS, _RISES = 3, 2
_SENTENCES = 5


@dataclass
class Round:
    """In a game that declares no round, each step is one."""

    title: str
    before: State
    lines: list[Line] = field(default_factory=list)
    last_step: int = 0


def digest(rounds: Sequence[Round], end: State, player: int | None) -> Iterator[str]:
    """What happens at every other step is routine: it is counted, and not told."""
    lines = [line for round in rounds for line in round.lines]
    counts, steps = Counter(line.kind for line in lines), max((line.step for line in lines), default=0)
    notable = {line.kind for line in lines if line.is_event and counts[line.kind] < max(steps / 2, _RARE)}
    if sum(counts[kind] for kind in notable) < _FEWEST_NOTABLE:
        notable = set(counts)
    yield from _turning_points(rounds, end, player or 0, counts)
    yield "\n## Counts\n"
    yield from (f"- {kind}: {count}" for kind, count in sorted(counts.items()))
    yield "\n## What happened\n"
    told = [
        (round.title, kept)
        for round in rounds
        if (kept := [one for one in round.lines if one.kind in notable])
    ]
    middle = range(_OPENING, len(told) - _ENDING)
    hidden = set(sorted(middle, key=lambda at: min(counts[line.kind] for line in told[at][1]))[_MIDDLE:])
    yield from (
        f"- {title}: {_told(kept, counts)}" for at, (title, kept) in enumerate(told) if at not in hidden
    )
    if common := sum(len(told[at][1]) for at in hidden):
        yield f"\n{common} lines are left out, from rounds in which nothing rare happened."


def _turning_points(rounds: Sequence[Round], end: State, player: int, counts: Counter[str]) -> Iterator[str]:
    leads = Leads([*(round.before for round in rounds), end], player)
    sharpest = sorted({*leads.sharpest(_FALLS, -1), *leads.sharpest(_RISES, 1)})
    if moved := [at for at in sharpest if leads.at(at) != leads.at(at + 1)]:
        measure = "score" if all(map(leads.is_own_score, moved)) else "lead"
        yield f"\n## Turning points, by the {measure} of player {player}\n"
    for at in moved:
        change = f"from {leads.at(at):+.12g} to {leads.at(at + 1):+.12g}"
        yield f"- {rounds[at].title}, {change}: {_told(rounds[at].lines, counts)}"


def _told(lines: Sequence[Line], counts: Counter[str]) -> str:
    """The rarest few, in their order. Lines of one kind in a row are folded."""
    runs = [list(group) for _, group in groupby(lines, lambda line: line.kind)]
    kept = sorted(sorted(range(len(runs)), key=lambda at: counts[runs[at][0].kind])[:_SENTENCES])
    texts = [
        runs[at][0].text + (f" ({len(runs[at]) - 1} more like it)" if runs[at][1:] else "") for at in kept
    ]
    rest = len(lines) - sum(len(runs[at]) for at in kept)
    return " ".join(texts) + (f" (and {rest} more)" if rest else "")
