"""A game with its rated opponents, copied into a run so that nothing outside can change them."""

import io
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from arena import releases
from arena.bots.conditions import Conditions
from arena.bots.programs import Program
from arena.bots.trust import program_of
from arena.errors import UsageError, warn
from arena.jobs.store import MatchRunner
from arena.ladder import pools
from arena.ladder.meetings import Meeting, pool_meetings
from arena.ladder.rated_rules import pool_rules
from arena.ladder.records import Pool
from arena.ladder.schedule import fits, teams_of
from arena.ladder.search_ladder import search_ladder
from arena.storage.files import shaped
from arena.storage.journal import Journal, expect_unchanged
from arena.storage.rules import Rules, options_text, same_rules
from rulelang import Sources


@dataclass(frozen=True)
class Opponents:
    """The rated bots that a run plays against, with the rules that they were rated under."""

    rules: Rules
    pool: Pool
    bots: dict[str, Program]

    @staticmethod
    def find(rules: Rules, folder: Path | None, runner: MatchRunner, conditions: Conditions) -> "Opponents":
        """A game with no pool gets one of search bots."""
        if folder or pools.has_shipped_pool(rules):
            pool = pools.read_pool(folder := pools.pool_folder(rules, folder))
            if rules.options not in ("{}", options_text(pool.options)):
                raise UsageError(f"the pool was rated with the options {pool.options}")
            pools.pool_conditions(pool, conditions)
            bots = pools.rated_bots(pool, folder, conditions.bot_size)
            return Opponents(pool_rules(rules, pool), pool, bots)
        rated, bots = search_ladder(rules, runner, conditions)
        return Opponents(rules, rated.pool, bots)

    def save(self, journal: Journal) -> None:
        bots = {name: [journal.store(bot.files), bot.built_in] for name, bot in self.bots.items()}
        spec = journal.store({"spec.rule": self.rules.sources.text.encode()})
        journal.put(
            "field",
            {
                "spec": spec,
                "libraries": dict(self.rules.sources.libraries),
                "files": dict(self.rules.sources.files),
                "shipped": self.rules.has_shipped or self.pool.shipped,
                "name": self.rules.spec,
                "options": self.rules.options,
                "pool": asdict(self.pool),
                "bots": bots,
            },
        )

    @staticmethod
    def load(journal: Journal) -> "Opponents":
        kept = journal.get("field")
        bots = {
            name: program_of(name, journal.files(files), built_in)
            for name, (files, built_in) in kept["bots"].items()
        }
        return Opponents(
            stored_rules(journal),
            pools.with_bounds(shaped(Pool, kept["pool"], "the run's pool")),
            bots,
        )

    def only(self, names: set[str]) -> "Opponents":
        """The ratings stay. The ranks close up, unless they are those of a published ladder."""
        kept = [entry for entry in self.pool.entries if entry.name in names]
        entries = kept if self.pool.imported else [replace(one, rank=at) for at, one in enumerate(kept, 1)]
        return Opponents(
            self.rules, replace(self.pool, entries=entries), {one.name: self.bots[one.name] for one in kept}
        )

    def against(self, challenger: Program) -> "Opponents":
        """Only the opponents whose `seats` leave room for the challenger's."""
        if not (names := {meeting.opponent.name for meeting in self.meetings(challenger, 0)}):
            raise UsageError(f"the `seats` of {challenger.name} leave it with no opponent in the pool")
        return self.only(names)

    def meetings(self, challenger: Program, base: int, names: Sequence[str] | None = None) -> list[Meeting]:
        """Its games against the named opponents, or all of them. Their seeds derive from `base`."""
        chosen = list(self.bots) if names is None else names
        return pool_meetings(self.rules.game, self.pool, self.bots, challenger, chosen, base)

    def can_meet(self, first: str, second: str) -> bool:
        """Whether one bot can fill the first team, and another all the rest."""
        own, *others = teams_of(self.rules.game, self.pool.schedule)
        return fits(self.bots[first], own) and all(fits(self.bots[second], team) for team in others)


def stored_rules(journal: Journal) -> Rules:
    kept = journal.get("field")
    (saved,) = journal.files(kept["spec"]).values()
    # Version 1 kept the spec's bytes as they were saved, and no libraries.
    text = io.TextIOWrapper(io.BytesIO(saved), encoding="utf-8-sig").read()
    libraries, files = (tuple(kept.get(key, {}).items()) for key in ("libraries", "files"))
    sources = Sources(Path(kept["name"]).stem + ".rule", text, libraries, files)
    if "libraries" not in kept:
        sources = releases.with_libraries(sources)
    return Rules(kept["name"], sources, kept["options"], shipped_when_stored=kept.get("shipped", False))


def expect_same_opponents(journal: Journal, rules: Rules, pool: Path | None) -> None:
    """Raises `UsageError` if a run that is resumed was started on other rules, or on another pool.

    A run has its own copy of both, so a release that corrects a game or its pool does not stop it.
    """
    kept, stored = journal.get("field"), stored_rules(journal)
    changed = []
    if not rules.continues(stored.sources, stored.game.name if stored.has_shipped else None):
        changed.append(f"its spec had other rules than {rules.spec}")
    elif not same_rules(rules.sources, stored.sources):
        warn(f"the rules of {stored.game.name} have been corrected; this run keeps those that it began with")
    if pool and not pools.ships(pool := pools.named_pool(stored.game.name, pool)):
        was, now = shaped(Pool, kept["pool"], "the run's pool").stamp, pools.read_pool(pool).stamp
        if was != now:
            changed.append(f"pool was {was}, not {now}")
    expect_unchanged(changed)
