"""The tables from which a standalone referee reads and writes JSON, as `runtime.codec` does from types."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rulelang import limits
from rulelang.backends.c.names import identifier
from rulelang.backends.text import Names
from rulelang.ir import types as t
from rulelang.ir import values
from rulelang.ir.types import BOOLEAN, NEVER, REAL, TEXT, Type
from rulelang.runtime.interface import Interface


@dataclass(frozen=True)
class Part:
    name: str | None
    type: str = "NULL"
    is_secret: bool = False


@dataclass(frozen=True)
class Descriptor:
    """A `Type` of `types.c.j2`."""

    identifier: str
    kind: str
    name: str | None
    parts: Sequence[Part]
    low: int
    high: int
    entity: int


class Descriptors:
    """Each attribute but `all` is a C expression for the address of a descriptor."""

    def __init__(self, interface: Interface, options: t.Tuple) -> None:
        self.all: list[Descriptor] = []
        """Each comes after its parts."""
        self._interface = interface
        self._names = Names(identifier)
        self._addresses: dict[Type, str] = {}
        self.state = self._of(interface.state)
        self.entities = [(entity, self._of(entity.type)) for entity in interface.entities]
        self.observation = self._of(interface.observation)
        self.result = self._of(t.parts(t.parts(interface.result)[0])[0])
        self.options = self._of(options)
        actions = [Part(one.name, self._of(one.type)) for one in interface.actions]
        self.actions = self._add("NAME", "action", actions)
        events = [Part(one.name, self._of(one.type), one.secret) for one in interface.events]
        self.events = self._add("NAME", "event", events)

    def _of(self, type: Type) -> str:
        if type not in self._addresses:
            self._addresses[type] = self._describe(type)
        return self._addresses[type]

    def _unnamed(self, *types: Type) -> list[Part]:
        return [Part(None, self._of(type)) for type in types]

    def _describe(self, type: Type) -> str:
        match type:
            case t.Int(low, high):
                return self._add("INTEGER", low=low, high=high)
            case t.Enum(name, names):
                return self._add("NAME", name, map(Part, names))
            case t.Ref(name):
                entity = [one.ref for one in self._interface.entities].index(type)
                return self._add("REF", name, low=values.NO_ENTITY, high=limits.ENTITY_ID, entity=entity)
            case t.Optional(inner):
                return self._add("OPTIONAL", parts=self._unnamed(inner))
            case t.Tuple(items, ""):
                return self._add("TUPLE", parts=self._unnamed(*items))
            case t.Tuple(items, name, fields):
                secret = self._interface.secret_fields.get(name, ())
                pairs = zip(fields, items, strict=True)
                return self._add("RECORD", name, [Part(f, self._of(item), f in secret) for f, item in pairs])
            case t.List(item, int(length), True):
                return self._add("ARRAY", parts=self._unnamed(item), low=length, high=length)
            case t.List(item):
                return self._add("SEQUENCE", parts=self._unnamed(item), high=t.capacity(type))
            case t.Set(item):
                return self._add("SET", parts=self._unnamed(item), high=t.capacity(type))
            case t.Map(key, value):
                return self._add("MAP", parts=self._unnamed(t.Tuple((key, value))), high=t.capacity(type))
        if type == TEXT:
            return self._add("NAME", "text of the rules", map(Part, self._interface.texts))
        simple: dict[Type, str] = {BOOLEAN: "BOOLEAN", REAL: "REAL", NEVER: "NOTHING"}
        return self._add(simple[type])

    def _add(
        self,
        kind: str,
        name: str | None = None,
        parts: Iterable[Part] = (),
        *,
        low: int = 0,
        high: int = 0,
        entity: int = 0,
    ) -> str:
        own = self._names.fresh(f"TYPE_{(name or kind).title()}")
        self.all.append(Descriptor(own, kind, name, list(parts), low, high, entity))
        return f"&{own}"
