"""Matches a call's arguments to parameter names."""

from collections.abc import Sequence

from rulelang.check.errors import CheckError, unknown
from rulelang.syntax import tree


def match_arguments(
    call: tree.Call, callee: str, names: Sequence[str], required: Sequence[str] = ()
) -> dict[str, tree.Expr]:
    """The arguments by name, in the order written."""
    takes = f"it takes {', '.join(names)}" if names else "it takes none"
    if len(call.arguments) > len(names):
        raise CheckError(call.arguments[len(names)], f"`{callee}` is given too many arguments", takes)
    given = dict(zip(names, call.arguments, strict=False))
    for keyword in call.keywords:
        if keyword.name.text not in names:
            raise unknown(keyword.name, f"argument of `{callee}`:", names, takes)
        if keyword.name.text in given:
            raise CheckError(keyword.name, f"`{keyword.name.text}` is given twice")
        given[keyword.name.text] = keyword.value
    if missing := [name for name in required if name not in given]:
        raise CheckError(call, f"`{callee}` needs `{missing[0]}`", takes)
    return given


def positional(call: tree.Call, callee: str, *names: str) -> list[tree.Expr]:
    given = match_arguments(call, callee, names, names)
    return [given[name] for name in names]
