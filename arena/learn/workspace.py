"""The folder that the learner works in. Whatever is in it may be hostile."""

import hashlib
import json
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

import rulelang
from arena.bots.c_sources import C_ENTRY
from arena.bots.programs import Files, read_folder, write_folder
from arena.kits import kit_files
from arena.ladder.opponents import Opponents
from arena.learn.results import Opponent
from arena.learn.settings import Settings
from arena.sandbox import Sandbox
from arena.sandbox.commands import Finished, run_command
from arena.sandbox.usage import SCRATCH
from arena.storage.files import write_whole
from arena.storage.records import json_text
from arena.storage.rules import Rules

WRITABLE = ("strategy", "skills", "notes", "replays", "artifacts")
SHELL_SECONDS = 120
_GUIDES = Path(__file__).parent / "guides"
_DEPTH = 12
_ROOM = 16
"""How many times larger than a bot the other folders may be."""


class Workspace:
    def __init__(self, folder: Path, settings: Settings) -> None:
        self.folder = folder
        self._settings = settings

    def create(self, opponents: Opponents, starter: Files) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        ladder = list(map(Opponent.of, opponents.pool.entries))
        resources = {
            "rules.md": opponents.rules.rulebook().encode(),
            "leaderboard.json": json_text(ladder, indent=1).encode(),
            "bots.md": (_GUIDES / "bots.md").read_bytes(),
            **{f"starter/{path}": data for path, data in starter.items()},
            **{f"c/{path}": text.encode() for path, text in self._c_kit(opponents.rules).items()},
        }
        hashes = {path: hashlib.sha256(data).hexdigest() for path, data in resources.items()}
        write_folder(
            {**resources, "manifest.json": json.dumps(hashes, indent=1).encode()}, self.folder / "resources"
        )
        skills = (
            {"replay-reading.md": (_GUIDES / "replays.md").read_bytes()}
            if self._settings.feedback == "dense"
            else {}
        )
        for name in WRITABLE:
            write_folder({"strategy": starter, "skills": skills}.get(name, {}), self.folder / name)

    def _c_kit(self, rules: Rules) -> dict[str, str]:
        """What a C bot is written against. The other sources hold the referee, which is not always lent."""
        if not self._settings.learner_kind.has_shell:
            return {}
        suffixes = (".h", ".c") if self._settings.referee else (".h", C_ENTRY)
        return {path: text for path, text in kit_files(rules, "c", "").items() if path.endswith(suffixes)}

    def lend_replay_tool(self) -> None:
        """At each start, since it speaks to this release's controller."""
        if self._settings.feedback == "dense" and self._settings.learner_kind.has_shell:
            write_folder({"replay.py": (_GUIDES / "replay.py").read_bytes()}, self.folder / "resources")

    def lend_referee(self, game: rulelang.Game) -> None:
        """At each start, since a bundle holds only for one installation."""
        folder = rulelang.bundle(game, self.folder / "resources" / "referee").parent
        write_folder({}, folder)

    def strategy(self) -> dict[str, bytes]:
        return read_folder(self.folder / "strategy", self._settings.conditions.bot_size)

    def everything(self) -> dict[str, bytes]:
        """Less the replays' lines, which can fill gigabytes and follow from the controller's own replays."""
        room = _ROOM * self._settings.conditions.bot_size
        return {
            f"{name}/{path}": data
            for name in WRITABLE
            for path, data in read_folder(self.folder / name, room, (".jsonl",) * (name == "replays")).items()
        }

    def restore(self, strategy: Files) -> None:
        if (self.folder / "strategy").exists():
            shutil.rmtree(self.folder / "strategy")
        write_folder(strategy, self.folder / "strategy")

    def write(self, texts: Mapping[str, str]) -> None:
        """A link that the learner left on the way must not lead the controller outside."""
        for name, text in texts.items():
            for parent in reversed(Path(name).parents[:-1]):
                if (self.folder / parent).is_symlink() or (self.folder / parent).is_file():
                    (self.folder / parent).unlink()
            if (self.folder / name).is_dir() and not (self.folder / name).is_symlink():
                shutil.rmtree(self.folder / name)
            write_whole(self.folder / name, text)

    @property
    def shell_seconds(self) -> float:
        return SHELL_SECONDS * self._settings.conditions.time_scale

    def shell(self, command: str, served: Path, *, writable: bool) -> Finished:
        """`served` has the socket of the replay tool."""
        own = {f"/workspace/{name}": self.folder.resolve() / name for name in WRITABLE}
        readable = {"/workspace/resources": self.folder.resolve() / "resources", "/arena": served}
        conditions = self._settings.conditions
        sandbox = Sandbox(
            "/workspace",
            readable if writable else readable | own,
            own if writable else {},
            referees=self._settings.referee,
            grants=conditions.grants,
            scratch=max(SCRATCH, conditions.bot_size),
        )
        try:
            return run_command(["sh", "-c", command], sandbox, self.shell_seconds)
        finally:
            self.reclaim()

    def reclaim(self) -> None:
        """Undoes what would keep the controller from reading or replacing a file.

        Neither tool follows a link, and both reach deeper than a path can.
        """
        folders = [path for name in WRITABLE if (path := self.folder.resolve() / name).exists()]
        for command in (
            ["chmod", "-R", "u+rwX", *folders],
            ["find", *folders, "-mindepth", str(_DEPTH + 1), "-delete"],
        ):
            if folders:
                subprocess.run(list(map(str, command)), check=False, capture_output=True)
