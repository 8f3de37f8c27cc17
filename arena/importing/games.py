"""What differs between AAArena's games, as far as an import is concerned."""

from dataclasses import dataclass, field

from arena.errors import UsageError
from arena.storage.rules import Rules
from arena.wires import find_wire
from arena.wires.saiblo import AI9_GAMES

PROTOCOL = "saiblo"


@dataclass(frozen=True)
class Conventions:
    data_file: str = ""
    """The SDKs open it in the working directory."""
    tracks: dict[str, int] = field(default_factory=dict)
    """If programs are written for one role, the seat of each role."""
    prefers_python: bool = False
    """In a package with both languages."""
    bridge: str = ""
    """A Python script that speaks the protocol for a C++ program, if the package has it."""


_CONVENTIONS = {
    "lostspace": Conventions(data_file="mapconf2.map"),
    "miracle": Conventions(data_file="Data.json"),
    "rollman": Conventions(
        tracks={"rollman": 0, "ghost": 1}, prefers_python=True, bridge="rollman_bridge.py"
    ),
}


def conventions_of(game: str) -> Conventions:
    return _CONVENTIONS.get(game, Conventions())


def expect_importable(rules: Rules) -> None:
    game = rules.game
    if game.name in AI9_GAMES:
        raise UsageError(
            f"{game.name} cannot be imported: its programs come from the older AI9 platform. They are C++ "
            "shared libraries that the original engine calls with its own structures, and speak no protocol"
        )
    try:
        find_wire(PROTOCOL, game).check_rules(rules)
    except UsageError as error:
        raise UsageError(f"{game.name} cannot be imported: {error}") from None
