"""The numbers that a bot declares as open to tuning, in any language: `FEAR = 2.0  # tune: 0 to 10`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from arena.bots.programs import Files, Program
from arena.errors import ArenaError, UsageError, hint

_MARK = b"tune:"
"""Looking for it first spares the far slower search of a large file of weights."""
_NUMBER = rb"-?\d{1,18}(?:\.\d*)?(?:[eE][-+]?\d{1,2})?"
_DECLARATION = re.compile(
    rb"\b(?P<name>[A-Za-z_]\w{0,99})(?::[ \t]*\w+)?[ \t]*=[ \t]*(?P<value>%s)[ \t]*;?[ \t]*(?:#|//)[ \t]*"
    rb"tune:[ \t]*(?P<low>%s)[ \t]+to[ \t]+(?P<high>%s)" % (_NUMBER, _NUMBER, _NUMBER)
)


@dataclass(frozen=True)
class Parameter:
    value: float
    low: float
    high: float
    whole: bool
    """The value and both bounds are written as integers."""

    def clamped(self, value: float) -> float:
        return min(max(round(value) if self.whole else float(f"{value:.4g}"), self.low), self.high)


def declared(files: Files) -> dict[str, Parameter]:
    found: dict[str, Parameter] = {}
    for path in sorted(files):
        if _MARK not in files[path]:
            continue
        for match in _DECLARATION.finditer(files[path]):
            name, numbers = match["name"].decode(), match.group("value", "low", "high")
            value, low, high = map(float, numbers)
            if name in found or not low <= value <= high:
                problem = "is declared twice" if name in found else f"lies outside {low:g} to {high:g}"
                raise ArenaError(f"{path}: the parameter {name} {problem}")
            found[name] = Parameter(value, low, high, all(one.lstrip(b"-").isdigit() for one in numbers))
    return found


def expect_parameters(files: Files) -> dict[str, Parameter]:
    if not (parameters := declared(files)):
        raise UsageError(
            "the bot declares nothing to tune; mark a number like this: FEAR = 2.0  # tune: 0 to 10"
        )
    return parameters


def with_values(program: Program, values: Mapping[str, float]) -> Program:
    """Only the numbers change, so shipped code stays trusted."""
    known = declared(program.files)
    for name, value in values.items():
        if name not in known:
            raise ArenaError(f"{program.name} declares no parameter {name}; {hint(name, known)}")
        if not known[name].low <= value <= known[name].high or (known[name].whole and value % 1):
            kind = "an integer" if known[name].whole else "a number"
            raise ArenaError(
                f"{name} takes {kind} from {known[name].low:g} to {known[name].high:g}, not {value}"
            )

    def rewritten(match: re.Match[bytes]) -> bytes:
        name, (start, stop) = match["name"].decode(), (at - match.start() for at in match.span("value"))
        if name not in values:
            return match[0]
        number = int(values[name]) if known[name].whole else float(values[name])
        return match[0][:start] + repr(number).encode() + match[0][stop:]

    files = {
        path: _DECLARATION.sub(rewritten, data) if _MARK in data else data
        for path, data in program.files.items()
    }
    return replace(program, files=files)
