"""Which opponents a small match may have, under each arm of the protocol."""

import hashlib
import random
from collections.abc import Sequence
from dataclasses import dataclass

from arena.errors import ArenaError, UsageError, hint
from arena.ladder.records import Entry
from arena.ladder.schedule import SECRET_SEED, Schedule
from arena.learn.settings import MOST_OPPONENTS, Settings

_LADDER_START, _LADDER_STEP = 30, 2


class Refused(ArenaError):
    """A learner's call breaks a rule of the run. It costs nothing."""


@dataclass(frozen=True)
class Arm:
    settings: Settings
    game: str
    entries: Sequence[Entry]
    """Best first."""
    schedule: Schedule = Schedule.PAPER

    def __post_init__(self) -> None:
        wanted, ranks = self.settings.clone_rank, [entry.rank for entry in self.entries]
        if wanted and wanted not in ranks and self._has_gaps:
            nearest = sorted(sorted(ranks, key=lambda rank: abs(rank - wanted))[:2])
            raise UsageError(
                f"the pool has no program of rank {wanted}; try {' or '.join(map(str, nearest))}"
            )
        if (wanted and wanted not in ranks) or self.settings.batch > len(ranks):
            raise UsageError(f"the run's ladder has only {len(ranks)} bots")

    @property
    def _has_gaps(self) -> bool:
        """An imported pool has only some of its ladder's ranks."""
        return self.entries[-1].rank > len(self.entries)

    def allowed(self, met: Sequence[str]) -> Sequence[Entry]:
        """For the next opponent, after those met so far."""
        settings, entries = self.settings, self.entries
        if settings.clone_rank:
            return [entry for entry in entries if entry.rank == settings.clone_rank]
        if settings.opponents == "ladder" and met:
            at = next(at for at, entry in enumerate(entries) if entry.name == met[-1])
            # The next better opponent is always in reach, or a gap in the ranks would end the climb.
            best = min(entries[at].rank - _LADDER_STEP, entries[max(at - 1, 0)].rank)
            return [entry for entry in entries[: at + 1] if entry.rank >= best]
        if settings.opponents == "ladder":
            return [entry for entry in entries if entry.rank <= _LADDER_START][-1:] or entries[:1]
        return entries[: len(settings.top_ranks)] if settings.opponents.startswith("top") else entries

    def opponents(self, asked: Sequence[str], met: Sequence[str]) -> list[str]:
        """Those that a request gets. Raises `Refused`."""
        settings, names = self.settings, [entry.name for entry in self.entries]
        most = min(MOST_OPPONENTS, len(names))
        if len(asked) not in ([settings.batch] if settings.batch else range(1, most + 1)):
            raise Refused(f"name {settings.batch or f'1 to {most}'} opponents, not {len(asked)}")
        if settings.opponents == "random":
            order = sorted(names) if self.schedule == Schedule.PAPER else names
            # A request that is refused later cannot draw again, as nothing was spent.
            return random.Random(f"{settings.seed}:{self.game}:{len(met)}").sample(order, len(asked))
        if settings.opponents != "ladder" and len(set(asked)) < len(asked):
            raise Refused("an opponent is named twice")
        for at, name in enumerate(asked):
            allowed = [entry.name for entry in self.allowed([*met, *asked[:at]])]
            if name not in names:
                raise Refused(f"there is no opponent {name[:60]!r}; {hint(name, allowed)}")
            if name not in allowed:
                raise Refused(f"{name} is not allowed next; these are: {', '.join(allowed)}")
        return list(asked)

    def base_seed(self, met: Sequence[str]) -> int:
        """Only in cloning do the games change from call to call."""
        if not self.settings.clone_rank:
            return self.settings.seed
        key = f"{self.settings.seed}:{self.game}:clone:{self.settings.clone_rank}".encode()
        if self.settings.seed >= SECRET_SEED:
            return self.settings.seed + len(met) + 1
        return (int.from_bytes(hashlib.sha256(key).digest()[:4]) + len(met) + 1) & 0x7FFFFFFF

    def describe(self) -> str:
        settings = self.settings
        if settings.off_policy:
            return (
                "You play no small matches. A small unit buys the replay of one game between two pool bots."
            )
        if settings.clone_rank:
            return (
                f"Every small match is against the bot of rank {settings.clone_rank}, on new seeds. "
                "Make your bot play like it. There is no large match, and your last code is kept."
            )
        top = f"Your opponents come from the top {settings.opponents.removeprefix('top')}"
        rule = {
            "model": "You choose the opponents.",
            "random": "The controller draws the opponents; the ids that you give only set how many.",
            "ladder": f"Your first opponent has rank {self.allowed([])[0].rank}. "
            "Each next one has the same rank, "
            f"or is up to {_LADDER_STEP} places better, whether or not you won."
            + " Across a gap in the ranks, you may step to the next better opponent."
            * self._has_gaps,
        }.get(settings.opponents) or f"{top}{' of those that can be played' * self._has_gaps}."
        batch = f" Each call names exactly {settings.batch}." if settings.batch else ""
        feedback = " You learn only whether you won each game." if settings.feedback == "binary" else ""
        return rule + batch + feedback
