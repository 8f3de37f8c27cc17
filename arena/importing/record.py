"""`import.json`, which tells what became of each program, and lets an import resume."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from arena.ladder.pools import IMPORT_RECORD
from arena.storage.files import read_json, shaped, write_whole

FORMAT, VERSION = "arena-import", 1


@dataclass(frozen=True)
class Outcome:
    name: str
    rank: int
    elo: float
    reason: str = ""
    """Why it was not imported. Empty if it was."""
    log: str = ""
    """The errors of each step of a build that failed."""
    recipe: str = ""
    """`python`, or the step that built it."""
    notes: list[str] = field(default_factory=list)
    python: str | None = None
    """The interpreter, if it needs one."""
    inputs: str = ""
    """A hash of the package, and of the clone's files that may be added to it."""
    hash: str = ""
    """Of the bot's folder."""


@dataclass
class Record:
    game: str
    settings: str = ""
    """A hash of the flags, which may turn a failure into a success."""
    complete: bool = False
    programs: list[Outcome] = field(default_factory=list)

    @staticmethod
    def read(folder: Path) -> "Record":
        return shaped(Record, read_json(folder / IMPORT_RECORD, FORMAT, VERSION), folder / IMPORT_RECORD)

    def put(self, outcome: Outcome) -> None:
        others = [one for one in self.programs if one.name != outcome.name]
        self.programs = sorted([*others, outcome], key=lambda one: one.rank)

    def write(self, folder: Path) -> None:
        data = {"format": FORMAT, "version": VERSION, **asdict(self)}
        write_whole(folder / IMPORT_RECORD, json.dumps(data, indent=1, ensure_ascii=False) + "\n")
