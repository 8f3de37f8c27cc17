"""`arena new-bot`"""

import os
import shlex
from pathlib import Path
from typing import Annotated, Literal

import typer

from arena.bots.programs import ENTRY
from arena.bots.starters import python_starter
from arena.cli import common
from arena.errors import inert
from arena.storage.rules import Rules

Language = Literal["python", "c", "cpp", "java", "javascript", "rust"]


def new_bot(
    game: common.GameName,
    out: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="By default GAME_bot.py for Python, or else the folder GAME_bot."),
    ] = None,
    language: Annotated[
        Language | None,
        typer.Option(help="Write a kit with the game's types. By default, its starter in Python."),
    ] = None,
    settings: common.Settings = None,
) -> None:
    """Write a working bot to start from."""
    rules = common.read_rules(game, settings)
    is_python = language in (None, "python")
    path = out or Path(f"{rules.game.name}_bot{'.py' if is_python else ''}")
    if os.path.lexists(path):
        common.fail(f"{path} exists already; name another with --out")
    flags = [word for setting in settings or () for word in ("--option", setting)]
    others = ["random"] * (rules.game.players - 1)
    command = shlex.join(["arena", "match", game, str(path), *others, *flags])
    if is_python and path.suffix == ".py":
        _create(path, _python_file(rules, language))
    else:
        for name, text in _folder(rules, language, command).items():
            _create(path / name, text)
    print(inert(f"wrote {path}; try `{command}`"))


def _python_file(rules: Rules, language: Language | None) -> str:
    from arena.kits import python_file

    return python_file(rules) if language else python_starter(rules).files[ENTRY].decode()


def _folder(rules: Rules, language: Language | None, command: str) -> dict[str, str]:
    from arena.kits import kit_files

    return kit_files(rules, language, command) if language else {ENTRY: _python_file(rules, None)}


def _create(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
        file.write(text)
