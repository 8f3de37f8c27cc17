"""The learners that `--learner` can name. Adding one takes a module in `learners/` and a row here."""

from dataclasses import dataclass

from arena.errors import UsageError
from arena.models import MAKERS


@dataclass(frozen=True)
class LearnerKind:
    function: str
    """As `module:name` within `learners/`. It is imported only when it is used."""
    writes_code: bool = False
    """Such a learner could have its bot work out a game's seed, and with that all its secrets."""
    has_shell: bool = False
    picks_opponents: bool = False
    """It chooses them one at a time, so no arm that limits the choice applies."""
    is_server: bool = False
    """Its client does the learning, so it has no function."""


_AGENT = LearnerKind("agent:learn", writes_code=True, has_shell=True)
_WITHOUT_MODEL = {
    "tune": LearnerKind("tune:learn"),
    "mgm": LearnerKind("mgm:learn", picks_opponents=True),
    "mcp": LearnerKind("", writes_code=True, has_shell=True, is_server=True),
}
_BEFORE_MODEL = {"mgm": LearnerKind("mgm:learn", writes_code=True, picks_opponents=True)}
"""Each is written before a model's name. A model's name alone is the agent."""

NAMES = ", ".join(
    [*_WITHOUT_MODEL, *(f"{maker}:MODEL" for maker in MAKERS)]
    + [f"or {name}: and a model" for name in _BEFORE_MODEL]
)


def parse_learner(name: str) -> tuple[LearnerKind, str | None]:
    """Its kind, and the name of its model if it has one."""
    prefix, _, rest = name.partition(":")
    if name in _WITHOUT_MODEL:
        return _WITHOUT_MODEL[name], None
    if rest and prefix in _BEFORE_MODEL:
        return _BEFORE_MODEL[prefix], rest
    if rest and prefix in MAKERS:
        return _AGENT, name
    raise UsageError(f"the learner is {NAMES}, not {name!r}")
