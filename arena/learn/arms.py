"""Which opponents a small match may have, under each arm of the protocol."""

import hashlib
import random
from collections.abc import Sequence
from dataclasses import dataclass

from arena.errors import ArenaError, UsageError, hint
from arena.ladder.pools import Entry
from arena.ladder.schedule import SECRET_SEED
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

    def __post_init__(self) -> None:
        if max(self.settings.clone_rank, self.settings.batch) > len(self.entries):
            raise UsageError(f"the run's ladder has only {len(self.entries)} bots")

    def allowed(self, met: Sequence[str]) -> Sequence[Entry]:
        """For the next opponent, after those met so far."""
        settings, entries = self.settings, self.entries
        if settings.clone_rank:
            return entries[settings.clone_rank - 1 : settings.clone_rank]
        if settings.opponents == "ladder" and met:
            rank = next(entry.rank for entry in entries if entry.name == met[-1])
            return entries[max(rank - 1 - _LADDER_STEP, 0) : rank]
        if settings.opponents == "ladder":
            return entries[:_LADDER_START][-1:]
        return entries[: len(settings.top_ranks)] if settings.opponents.startswith("top") else entries

    def opponents(self, asked: Sequence[str], met: Sequence[str]) -> list[str]:
        """Those that a request gets. Raises `Refused`."""
        settings, names = self.settings, [entry.name for entry in self.entries]
        most = min(MOST_OPPONENTS, len(names))
        if len(asked) not in ([settings.batch] if settings.batch else range(1, most + 1)):
            raise Refused(f"name {settings.batch or f'1 to {most}'} opponents, not {len(asked)}")
        if settings.opponents == "random":
            # A request that is refused later cannot draw again, as nothing was spent.
            return random.Random(f"{settings.seed}:{self.game}:{len(met)}").sample(sorted(names), len(asked))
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
        rule = {
            "model": "You choose the opponents.",
            "random": "The controller draws the opponents; the ids that you give only set how many.",
            "ladder": f"Your first opponent has rank {self.allowed([])[0].rank}. "
            "Each next one has the same rank, "
            f"or is up to {_LADDER_STEP} places better, whether or not you won.",
        }.get(settings.opponents) or f"Your opponents come from the top {len(settings.top_ranks)}."
        batch = f" Each call names exactly {settings.batch}." * bool(settings.batch)
        return rule + batch + " You learn only whether you won each game." * (settings.feedback == "binary")
