"""Works out the `teams` line, which must put each seat in exactly one team."""

from collections import Counter

from rulelang.check.bodies import Bodies
from rulelang.check.errors import CheckError
from rulelang.ir import types as t
from rulelang.ir import values
from rulelang.ir.program import Teams
from rulelang.syntax import tree


def partition(game: Bodies) -> Teams:
    """With no `teams` line, each seat is alone."""
    seats = range(game.player().high + 1)
    line = game.main.settings.get("teams")
    if not isinstance(line, tree.Setting):
        return tuple((seat,) for seat in seats)
    teams = _evaluated(game, line.value)
    listed = Counter(seat for team in teams for seat in team)
    for seat, times in listed.items():
        if seat not in seats:
            raise CheckError(line.value, f"there is no seat {seat}", f"the seats are 0 to {seats[-1]}")
        if times > 1:
            raise CheckError(line.value, f"seat {seat} is listed more than once", "a seat is in one team")
    for seat in seats:
        if seat not in listed:
            raise CheckError(
                line.value, f"seat {seat} is in no team", f"to let it play alone, add `[{seat}]`"
            )
    if () in teams:
        raise CheckError(line.value, "a team has no seats", "remove it")
    return teams


def _evaluated(game: Bodies, node: tree.Expr) -> Teams:
    def members(value: object, type: t.Type) -> list[tuple[object, t.Type]]:
        if not isinstance(type, t.List | t.Set | t.Tuple):
            raise misshapen
        return list(values.typed_parts(value, type))

    def seat(value: object, type: t.Type) -> int:
        if not isinstance(type, t.Int):
            raise misshapen
        assert isinstance(value, int)
        return value

    known = game.evaluate(game.main, node)
    hint = "list the seats of each team, as in `teams [[0, 1], [2, 3]]`"
    misshapen = CheckError(node, f"expected lists of seats, found {known.type}", hint)
    return tuple(tuple(seat(*one) for one in members(*team)) for team in members(known.value, known.type))
