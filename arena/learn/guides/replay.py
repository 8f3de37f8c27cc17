"""Looks into a replay's `.jsonl` file, which has all that one seat saw.

    python resources/replay.py show FILE --round 12     that round's events, actions and changes
    python resources/replay.py board FILE --round 12    the board and the tables, as text
    python resources/replay.py view FILE --step 40      the whole view, as JSON
    python resources/replay.py run FILE --step 40       what strategy/ answers there now, with its log
    python resources/replay.py all FILE                 every decision with its whole view, one to a line

With neither --round nor --step, it is the end of the game. A script can import `decisions` from this file.
"""

import argparse
import copy
import json
import os
import signal
import socket
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

SOCKET = "/arena/socket"
"""The arena listens here while a command of the workspace's shell runs."""
Line = dict[str, Any]


def decisions(path: str | Path) -> Iterator[Line]:
    """Each has `step`, `round`, `told`, `events`, `action`, `changes` and `view`. The last is the end."""
    for line, view in _folded(path):
        yield {**line, "view": copy.deepcopy(view)}


def _folded(path: str | Path) -> Iterator[tuple[Line, Any]]:
    """The view is changed in place."""
    holder: list[Any] = [None]
    with Path(path).with_suffix(".jsonl").open(encoding="utf-8") as file:
        next(file)
        for line in map(json.loads, file):
            for change in line["changes"]:
                part, place = holder, [0, *change["at"]]
                last = place.pop()
                for key in place:
                    part = part[key]
                if "slice" in change:
                    part[last][slice(*change["slice"])] = copy.deepcopy(change["to"])
                else:
                    part[last] = copy.deepcopy(change["to"])
            yield line, holder[0]


def _chosen(path: str, round: int | None, step: int | None) -> list[int]:
    """The steps of the seat's decisions in that round or at that step, or else of the next that it made."""
    lines = [line for line, _ in _folded(path)]
    if round is not None and lines[0]["round"] is None:
        sys.exit("this game has no rounds; use --step")
    key, wanted = ("step", step) if round is None else ("round", round)
    later = [line for line in lines if wanted is not None and line[key] >= wanted] or lines[-1:]
    return [line["step"] for line in later if line[key] == later[0][key]]


def _title(line: Line) -> str:
    return ("" if line["round"] is None else f"Round {line['round']}, ") + f"step {line['step']}"


def _show(path: str, steps: list[int]) -> None:
    """What followed the last of these decisions is told at the next one."""
    lines = [line for line, _ in _folded(path)]
    for at, line in enumerate(lines):
        if line["step"] not in steps:
            continue
        if line["step"] == steps[0]:
            print("Before:", *line["told"], sep="\n  ")
        if line is lines[-1]:
            print("The game ends.")
            break
        print(f"{_title(line)}: {line.get('penalty') or json.dumps(line['action'])}")
        for text in lines[at + 1]["told"]:
            print(f"  {text}")
        for change in lines[at + 1]["changes"]:
            place = "".join(f"[{key!r}]" for key in change["at"])
            part = "[{}:{}]".format(*change["slice"]) if "slice" in change else ""
            print(f"    view{place}{part} = {json.dumps(change['to']):.200}")


def _ask(command: str, path: str, step: int) -> str:
    replay = os.path.relpath(Path(path).with_suffix(".jsonl"), Path(__file__).absolute().parents[1])
    if not os.path.exists(SOCKET):
        sys.exit(f"`{command}` needs the arena, so it works only through workspace_shell")
    with socket.socket(socket.AF_UNIX) as line:
        line.connect(SOCKET)
        line.sendall(json.dumps({"command": command, "replay": replay, "step": step}).encode() + b"\n")
        reply = json.load(line.makefile("rb"))
    return str(reply["text"]) if "text" in reply else sys.exit(reply["error"])


def main() -> None:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=["show", "board", "view", "run", "all"])
    parser.add_argument("file")
    moment = parser.add_mutually_exclusive_group()
    moment.add_argument("--round", type=int)
    moment.add_argument("--step", type=int)
    given = parser.parse_args()
    if not (path := Path(given.file).with_suffix(".jsonl")).is_file():
        sys.exit(f"there is no file {path}")
    if given.command == "all":
        for line, view in _folded(path):
            print(json.dumps({**{key: line[key] for key in line if key != "changes"}, "view": view}))
        return
    steps = _chosen(given.file, given.round, given.step)
    line, view = next(pair for pair in _folded(path) if pair[0]["step"] == steps[0])
    if given.command == "show":
        _show(given.file, steps)
    elif given.command == "view":
        print(json.dumps(view))
    else:
        print(_title(line), _ask(given.command, given.file, steps[0]), sep="\n")


if __name__ == "__main__":
    main()
