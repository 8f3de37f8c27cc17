"""Every call that a learner made, with its result, as JSON lines."""

import time
from pathlib import Path

from arena.storage.files import write_whole
from arena.storage.journal import Journal
from arena.storage.records import json_text, to_json

TRANSCRIPT = Path("trajectory", "transcript.jsonl")
VERSION = 1


class Transcript:
    """The journal has the calls, so a kill loses none. The file follows it."""

    def __init__(self, folder: Path, journal: Journal) -> None:
        self._path, self._journal = folder / TRANSCRIPT, journal
        self._written = 0
        self.write()

    def record(self, call: str, arguments: object, result: object, failed: bool = False) -> None:
        line = {"version": VERSION, "time": time.time(), "call": call, "arguments": arguments}
        self._journal.append("calls", to_json({**line, "failed": failed, "result": result}))

    def write(self) -> None:
        """Adds the calls that were recorded since the last time. The first time, it writes them all."""
        lines = [json_text(call) + "\n" for call in self._journal.all("calls", start=self._written)]
        if lines and self._written:
            self._path.parent.mkdir(exist_ok=True)
            with self._path.open("a", encoding="utf-8") as file:
                file.writelines(lines)
        elif lines:
            write_whole(self._path, "".join(lines))
        self._written += len(lines)
