"""The state of a game, and the places in it that a statement can change."""

from dataclasses import dataclass, field, replace

from tests.differential.oracle.types import ANY, Type
from tests.differential.oracle.values import (
    GOLDEN_GAMMA,
    WORD,
    Fault,
    List,
    Map,
    Record,
    mix,
    present,
)


@dataclass
class Variable:
    """A local, a field of the state or a field of an entity."""

    value: object
    type: Type = ANY
    deleted: bool = False


def _copied(variables):
    return {name: Variable(variable.value, variable.type) for name, variable in variables.items()}


@dataclass
class State:
    fields: dict = field(default_factory=dict)
    entities: dict = field(default_factory=dict)
    """The fields of each entity that exists, by reference, in order of creation."""
    next_ids: dict = field(default_factory=dict)
    generator: int = 0
    to_move: tuple = ()
    results: tuple | None = None

    def copy(self):
        entities = {reference: _copied(fields) for reference, fields in self.entities.items()}
        return replace(self, fields=_copied(self.fields), entities=entities, next_ids=dict(self.next_ids))

    def existing(self, entity):
        return List(reference for reference in self.entities if reference.entity == entity)

    def entity_fields(self, reference):
        if present(reference) not in self.entities:
            raise Fault("the entity does not exist")
        return self.entities[reference]

    def delete(self, reference):
        for variable in self.entity_fields(reference).values():
            variable.deleted = True
        del self.entities[reference]

    def random_word(self):
        self.generator = (self.generator + GOLDEN_GAMMA) % WORD
        return mix(self.generator)


@dataclass(frozen=True)
class Place:
    """A variable, and the positions and keys that lead to a part of it.

    The path is followed anew at each read and write, because a call may change the variable in between.
    """

    variable: Variable
    path: tuple = ()

    def part(self, key):
        return replace(self, path=(*self.path, key))

    def pinned(self):
        """The same place, with a negative last index counted from the start."""
        parent = replace(self, path=self.path[:-1])
        if not self.path or not isinstance(whole := parent.read(), List) or self.path[-1] >= 0:
            return self
        return parent.part(self.path[-1] + len(whole))

    def read(self):
        value = self._whole()
        for key in self.path:
            value = present(value)[key]
        return value

    def write(self, value):
        old = self._whole()
        self.variable.value = self.variable.type.convert(
            _with_reals_of(old, _replaced(old, self.path, value))
        )

    def _whole(self):
        if self.variable.deleted:
            raise Fault("the entity does not exist")
        return self.variable.value


def _with_reals_of(old, new):
    """A local with no written type keeps its value's type, so an integer stored among reals becomes one."""
    if isinstance(old, float) and type(new) is int:
        return float(new)
    if type(old) is type(new) is Map and old:
        return Map({key: _with_reals_of(next(iter(old.values())), value) for key, value in new.items()})
    if type(old) is type(new) and isinstance(new, List | frozenset) and old:
        return type(new)(_with_reals_of(next(iter(old)), item) for item in new)
    return new


def _replaced(whole, path, value):
    if not path:
        return value
    key, *rest = path
    parts = dict(whole) if isinstance(present(whole), Map) else list(whole)
    parts[key] = _replaced(parts[key], rest, value) if rest else value
    return whole.type.convert(parts) if isinstance(whole, Record) else type(whole)(parts)
