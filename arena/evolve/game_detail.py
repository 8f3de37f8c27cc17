"""What the editors of bots know of a game, beside its transcript."""

from dataclasses import dataclass, field

from arena.evolve.archive import Outcome
from arena.replays.feedback import Frame, Side
from arena.storage.files import shaped
from arena.storage.records import to_json


@dataclass(frozen=True)
class GameDetail:
    """All but the margin are as in `Side`."""

    margin: float
    player: int = 0
    actions: list[tuple[int, str]] = field(default_factory=list)
    setbacks: list[Frame] = field(default_factory=list)

    @staticmethod
    def of(outcome: Outcome) -> "GameDetail":
        known = {key: value for key, value in outcome.detail.items() if value != []}
        return shaped(GameDetail, known, "a game of the search")


def outcome_of(won: bool, transcript: str, margin: float, side: Side | None) -> Outcome:
    """With no side, only the result is known, and each of the other keys is stored as an empty list."""
    kept: dict[str, object] = {
        key: getattr(side, key) if side else [] for key in ("player", "actions", "setbacks")
    }
    return Outcome(won, transcript, to_json({"margin": margin, **kept}))


def parting(one: GameDetail, other: GameDetail) -> str:
    """Where two versions first play differently in the same game."""
    for (step, first), (_, second) in zip(one.actions, other.actions, strict=False):
        if first != second:
            return f"They first part at step {step}: this version plays {first}, the reference {second}."
    return f"They play the same first {min(len(one.actions), len(other.actions))} actions."
