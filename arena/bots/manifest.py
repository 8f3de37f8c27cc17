"""`bot.toml`, which says how a program is built, started and spoken to."""

from dataclasses import dataclass, field, fields

from arena.errors import ArenaError
from arena.files import parse_toml, shaped

MANIFEST = "bot.toml"
DEFAULT_PROTOCOL = "arena"


@dataclass(frozen=True)
class Manifest:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    command: list[str] | str
    """Empty for a Python bot, which has no such file."""
    build: list[str] | str = ""
    protocol: str = DEFAULT_PROTOCOL
    seats: list[int] = field(default_factory=list)
    """If there are any, the only seats that a ladder gives the program."""

    # Each of the rest is read by some wires only.
    options: dict[str, bool | int | float | str] = field(default_factory=dict)
    nodes: int | None = None

    @property
    def wire_settings(self) -> set[str]:
        """The keys that are set, of those that only some wires read."""
        plain = Manifest(self.command, self.build, self.protocol, self.seats)
        return {key.name for key in fields(self) if getattr(self, key.name) != getattr(plain, key.name)}


def parse_manifest(data: bytes, bot: str) -> Manifest:
    path = f"{bot}/{MANIFEST}"
    manifest = shaped(Manifest, parse_toml(data, path, 1), path)
    if not manifest.command:
        raise ArenaError(f"{path}: the command is empty")
    return manifest
