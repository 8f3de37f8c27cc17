"""A game as something that can be stored, and sent to another machine."""

import json
import os
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import rulelang
from arena import releases
from arena.errors import UsageError
from arena.storage.scratch import scratch
from rulelang import Sources


@dataclass(frozen=True)
class Rules:
    spec: str
    """A shipped name or a path, as the user gave it."""
    sources: Sources
    options: str
    """As JSON."""
    backend: str = "auto"
    shipped_when_stored: bool = field(default=False, compare=False)
    """Whether they come from a pool or a run that was made on what was then the shipped game."""

    @staticmethod
    def read(
        spec: str | os.PathLike[str], options: Mapping[str, object] | None = None, backend: str = "auto"
    ) -> "Rules":
        try:
            path = rulelang.locate(spec)
            # `load` would run these, and a replay or a pool may come from anyone.
            if path.suffix in (".py", ".referee"):
                raise ValueError(f"{path} is a built referee; give its spec")
            rules = Rules(os.fspath(spec), Sources.read(path), options_text(options or {}), backend)
            _load(rules)
        except (OSError, ValueError) as error:
            raise UsageError(error) from None
        return rules

    @property
    def game(self) -> rulelang.Game:
        return _load(self)

    def rulebook(self) -> str:
        return rulelang.rulebook(self.sources, json.loads(self.options))

    @property
    def is_shipped(self) -> bool:
        """Whether these are the rules of a shipped game. Another spec of the same name is another game."""
        name = self.game.name
        return name in rulelang.shipped(variants=True) and same_rules(self.sources, _shipped(name))

    @property
    def has_shipped(self) -> bool:
        """Whether these are, or once were, the rules of a shipped game."""
        if self.shipped_when_stored or self.is_shipped:
            return True
        old = releases.spec(self.game.name)
        return old is not None and old.text == self.sources.text

    @property
    def shipped_game(self) -> str | None:
        """The shipped game whose bots can play under these rules: this one, or a base of this variant."""
        if self.has_shipped and self.game.name in rulelang.shipped():
            return self.game.name
        base = next((name for name in self.sources.shipped_bases if name in rulelang.shipped()), None)
        return base if base and _keeps_interface(self.game, rulelang.load(base, self.backend)) else None

    def continues(self, stored: Sources, shipped_as: str | None) -> bool:
        """Whether work that was stored under those sources may go on, under them, when these are asked for.

        It may, unless the user has changed the rules. A release may have corrected a library, a base, or
        the game that the stored sources were shipped as.
        """
        return (
            same_rules(self.sources, stored)
            or (shipped_as == self.game.name and self.is_shipped)
            or same_rules(self.sources.with_shipped_texts_of(stored), stored)
        )

    def of_version_1(self, fingerprint: str) -> Sources | None:
        """The sources that a format of version 1 meant by a fingerprint, if they can be found from these."""
        if self.game.fingerprint == fingerprint:
            return self.sources
        for sources in filter(None, [releases.spec(self.game.name), releases.with_libraries(self.sources)]):
            with suppress(rulelang.SpecError, ValueError):
                if replace(self, sources=sources).game.fingerprint == fingerprint:
                    return sources
        return None


def options_text(options: Mapping[str, object]) -> str:
    return json.dumps(options, sort_keys=True)


def same_rules(first: Sources, second: Sources) -> bool:
    same_text = replace(first, path="") == replace(second, path="")
    return same_text or first.rules_hash == second.rules_hash


def _keeps_interface(variant: rulelang.Game, base: rulelang.Game) -> bool:
    """Whether a variant has its base's seats and actions, and shows all the fields that its base does."""
    if variant.players != base.players:
        return False
    has_actions = all(
        variant.action_fields.get(name) == fields for name, fields in base.action_fields.items()
    )
    return has_actions and base.new(0).view(0).keys() <= variant.new(0).view(0).keys()


@cache
def _shipped(name: str) -> Sources:
    return Sources.read(name)


@cache
def _load(rules: Rules) -> rulelang.Game:
    return rulelang.load(rules.sources, rules.backend, json.loads(rules.options))


@cache
def bundle_of(game: rulelang.Game) -> Path:
    """The referee that a bot gets, alone in a folder."""
    return rulelang.bundle(game, Path(tempfile.mkdtemp(dir=scratch()), "referee"))
