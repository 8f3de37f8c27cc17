"""Checks what concerns a spec as a whole: its required declarations, its options and its fuel."""

from rulelang import limits
from rulelang.check.bodies import Bodies
from rulelang.check.errors import CheckError, unknown
from rulelang.check.modules import is_library
from rulelang.syntax import tree

_REQUIRED = {"game": "game NAME", "players": "players 2", "turn": "turn mover"}


def check_outline(game: Bodies) -> None:
    if game.main.spec.pseudocode:
        hint = "`rulelang complexity` measures it; to run, it must be rewritten in the rule language"
        raise CheckError(game.start, "this is AB-Rule/1 pseudocode, which cannot be compiled", hint)
    *variants, base = game.linked.files
    if variants and is_library(base) and "players" not in game.main.settings:
        line = next(one for one in variants[-1].body if isinstance(one, tree.Extends))
        raise CheckError(line.name, "this file is a library, not a game", "to add a library, write `use`")
    for keyword, sample in _REQUIRED.items():
        if keyword not in game.main.settings:
            game.log.add(
                CheckError(game.start, f"the spec has no `{keyword}` line", f"add one, such as `{sample}`")
            )
    if not game.main.actions:
        game.log.add(CheckError(game.start, "the spec has no `action`", "a game needs something to do"))
    if not game.main.groups("terminal"):
        game.log.add(
            CheckError(game.start, "the spec has no `terminal`", "it says when the game ends, and who won")
        )
    known = [name for name, line in game.public_constants.items() if line.keyword == "option"]
    for name in game.options.keys() - known:
        hint = f"the options are {', '.join(known)}" if known else "this game has no options"
        game.log.add(unknown(tree.Name(game.start, str(name)), "option", known, hint))


def fuel_limit(game: Bodies) -> int:
    line = game.main.settings.get("fuel")
    fuel = game.size(game.main, line.value, 1, 2**60) if isinstance(line, tree.Setting) else limits.FUEL
    game.evaluator.fuel += max(fuel - limits.FUEL, 0)
    return fuel
