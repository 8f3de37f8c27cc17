"""`bot.toml`, which says how a program is built, started and spoken to."""

from dataclasses import dataclass, field, fields

from arena.errors import ArenaError
from arena.storage.files import parse_toml, shaped

MANIFEST = "bot.toml"
DEFAULT_PROTOCOL = "arena"
_SEARCH_LIMITS = {"nodes": 10**12, "depth": 1000, "think_time": 86_400}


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
    depth: int | None = None
    think_time: float | None = None
    """In seconds."""

    @property
    def wire_settings(self) -> set[str]:
        """The keys that are set, of those that only some wires read."""
        plain = Manifest(self.command, self.build, self.protocol, self.seats)
        return {key.name for key in fields(self) if getattr(self, key.name) != getattr(plain, key.name)}


def parse_manifest(data: bytes, bot: str) -> Manifest:
    path = f"{bot}/{MANIFEST}"
    table = parse_toml(data, path, 1)
    manifest = shaped(Manifest, table, path)
    if not manifest.command:
        raise ArenaError(f"{path}: the command is empty")
    for key, most in _SEARCH_LIMITS.items():
        if key in table and (isinstance(table[key], bool) or not 0 < getattr(manifest, key) <= most):
            raise ArenaError(f"{path}: `{key}` must be a number above 0 and at most {most:,}")
    for name, value in manifest.options.items():
        # Each is sent within one line, where a line break would start another command.
        if not (name.strip() and f"{name}{value}".isprintable()):
            raise ArenaError(f"{path}: the option {name!r} needs a name and a value of one printable line")
    return manifest
