"""A bot's `bot.rule`: heuristics for `rulelang.search`, which are compiled with the game of each match."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import PurePath

from arena.bots.programs import ENTRY, HEURISTICS, Program
from arena.errors import ArenaError
from arena.storage.rules import Rules
from rulelang import Game, Sources, SpecError

_SEARCHING = b"from arena.bots.mcts import act\n"
_MOST_KIB = 256
"""Of a bot's `.rule` files. They are compiled outside the sandbox, where no clock bounds the work."""
_Texts = tuple[tuple[str, bytes], ...]


def with_entry(program: Program) -> Mapping[str, bytes]:
    """Its files. A bot that has heuristics and no code of its own searches as `mcts` does."""
    return {ENTRY: _SEARCHING, **program.files} if _only_searches(program) else program.files


def _only_searches(program: Program) -> bool:
    return HEURISTICS in program.files and ENTRY not in program.files and not program.manifest.command


def game_for(program: Program, rules: Rules) -> Game:
    """The game as the bot gets it. Raises `ArenaError` if its heuristics do not compile with these rules."""
    if HEURISTICS not in program.files:
        return rules.game
    path = f"{program.name}.rule" if len(program.files) == 1 else f"{program.name}/{HEURISTICS}"
    texts = tuple((name, program.files[name]) for name in sorted(program.files) if name.endswith(".rule"))
    try:
        return _compiled(path, texts, rules, _only_searches(program))
    except SpecError as error:
        raise ArenaError(f"the heuristics of {program.name} do not compile:\n{error}") from None


@lru_cache(256)
def _compiled(path: str, texts: _Texts, rules: Rules, only_searches: bool) -> Game:
    """The sources are the bot's own files and the match's, so no path in them can reach this machine's."""
    files = {name: data.decode(errors="surrogateescape") for name, data in texts}
    sources, game = Sources(path, files.pop(HEURISTICS), files=tuple(files.items())), rules.game
    if (extended := sources.heuristics_for) is None:
        if not only_searches:
            return game  # A bot may keep a whole spec under this name, for its own use.
        raise ArenaError(f"{path} is no heuristics file, which has an `extends` line and no `game` line")
    keys = (rules.sources.path, *dict(rules.sources.files))
    if extended not in (game.name, *(PurePath(key).stem for key in keys)):
        raise ArenaError(f"{path} extends {extended}, but the game is {game.name}")
    if sum(len(data) for _, data in texts) > _MOST_KIB * 1024:
        raise ArenaError(f"{path} and its libraries are too long to compile: the limit is {_MOST_KIB} KiB")
    if only_searches and not game.can_sample:
        raise ArenaError(f"{path} cannot look ahead in {game.name}, which has secrets and no `sample` block")
    return replace(rules, sources=sources.with_base(rules.sources)).game
