"""What a header declares of one game: its enums, structs, constants, entities and actions."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from rulelang.backends.c import layout
from rulelang.backends.c.emitter import Unit
from rulelang.backends.c.standalone import naming
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir import values
from rulelang.ir.program import Action, Entity, Shape
from rulelang.ir.types import BOOLEAN, REAL, TEXT, Type
from rulelang.runtime.interface import Interface


@dataclass(frozen=True)
class Declaration:
    declaration: str
    type: str = ""
    """As the spec writes it, where the C type does not say as much."""
    doc: str = ""


@dataclass(frozen=True)
class Struct:
    name: str
    doc: str
    members: list[Declaration]


@dataclass(frozen=True)
class Enum:
    name: str
    constants: list[str]


@dataclass(frozen=True)
class EntityAccess:
    spec_name: str
    limit: int
    table: str
    row: str
    at: str
    get: str


@dataclass(frozen=True)
class ActionMember:
    kind: str
    member: str
    doc: str
    members: list[Declaration]


class Declarations:
    def __init__(self, unit: Unit, interface: Interface) -> None:
        self._unit, self._layout, self._names = unit, unit.layout, naming.public_names()
        program = unit.program
        # The interface leaves out the constants that are very long.
        constants = {
            name: (known, doc)
            for name in json.loads(interface.constants)
            for known, doc in [program.constants[name]]
            if t.is_bounded(known.type) and self._has_known_texts(known.value, known.type)
        }
        for name in constants:
            self._names.of(name, name)
        shapes = [program.state, *(entity.shape for entity in program.entities), program.observation]
        shapes += [action.shape for action in program.actions]
        held = [item for shape in shapes for item in shape.type.items]
        held += [known.type for known, _ in constants.values()]
        types = list(dict.fromkeys(part for one in held if t.is_bounded(one) for part in _stored_parts(one)))
        # An event, or a field with no bound, has no struct, but a program still meets its enums in the JSON.
        told = [part for shape in (*shapes, *program.played_events()) for part in t.closure(shape.type)]

        self.enums = self._enums([type for type in dict.fromkeys(types + told) if isinstance(type, t.Enum)])
        self.renamed: dict[str, str] = {}
        """The public name of each of the referee's structs that the header takes over."""
        self.structs = [struct for type in types for struct in self._struct(type)]
        self.entities = list(map(self._entity, program.entities))
        self.state = self._fields("", program.state)
        self.observation = self._fields(program.observation.type.name, program.observation)
        members = naming.member_names()
        self.actions = [self._action(one, members.fresh(one.name)) for one in program.actions]
        self.definitions: list[tuple[str, str, str]] = []
        """The type, name and initializer of each constant that the header only declares."""
        self.constants = [self._constant(name, known, doc) for name, (known, doc) in constants.items()]

    def _has_known_texts(self, value: object, type: Type) -> bool:
        """A text that no rule uses has no number."""
        if type == TEXT:
            return value in self._layout.texts
        return TEXT not in t.closure(type) or all(
            self._has_known_texts(*part) for part in values.typed_parts(value, type)
        )

    def _enums(self, enums: list[t.Enum]) -> list[Enum]:
        every = [value for enum in enums for value in enum.values]
        return [
            Enum(
                self._names.fresh(enum.name),
                [self._names.fresh(f"{enum.name}_{v}" if every.count(v) > 1 else v) for v in enum.values],
            )
            for enum in enums
        ]

    def _field(self, name: str, type: Type, doc: str) -> Declaration:
        is_evident = type in (BOOLEAN, REAL, t.INTEGER) or (isinstance(type, t.Tuple) and type.name)
        return Declaration(f"{self._layout.storage(type)} {name}", "" if is_evident else str(type), doc)

    def _fields(self, owner: str, shape: Shape) -> list[Declaration]:
        return [
            self._field(self._layout.field(owner, name), type, shape.field_docs.get(name, ""))
            for name, type in zip(shape.type.fields, shape.type.items, strict=True)
            if t.is_bounded(type)
        ]

    def _struct(self, type: Type) -> Iterator[Struct]:
        if layout.is_unboxed(type) or self._layout.storage(type) in self.renamed:
            return
        name = self._names.fresh(naming.struct_name(type, self._layout))
        self.renamed[self._layout.storage(type)] = name
        if isinstance(type, t.Tuple) and type.name:
            shape = self._unit.program.records.get(type.name, Shape(type))
            yield Struct(name, shape.doc, self._fields(type.name, shape))
        else:
            yield Struct(name, self._bit_of_key(type), list(map(Declaration, self._layout.members(type))))

    def _bit_of_key(self, type: Type) -> str:
        if not isinstance(type, t.Collection) or not layout.is_dense(type):
            return ""
        rank = self._unit.helpers.rank("key", type.item).replace("(int64_t)", "")
        if rank == "key":
            return "A key is the number of its bit."
        return f"The bit of a key is {rank[1:-1] if rank.startswith('(') else rank}."

    def _entity(self, entity: Entity) -> EntityAccess:
        name = entity.ref.entity
        row, at, get = (self._names.fresh(name + ending) for ending in ("", "_at", "_get"))
        self.structs.append(Struct(row, entity.shape.doc, self._fields(name, entity.shape)))
        return EntityAccess(name, entity.ref.limit, self._unit.helpers.tables[name], row, at, get)

    def _action(self, action: Action, member: str) -> ActionMember:
        shape, names = action.shape, naming.member_names()
        fields = [
            self._field(names.fresh(name), type, shape.field_docs.get(name, ""))
            for name, type in zip(shape.type.fields, shape.type.items, strict=True)
        ]
        doc = shape.doc + ("" if action.listed else " It is accepted, but never listed or drawn.")
        return ActionMember(self._names.fresh(f"ACTION_{action.name}"), member, doc, fields)

    def _constant(self, name: str, known: ir.Const, doc: str) -> Declaration:
        name, type = self._names.of(name, name), known.type
        initializer = self._layout.initializer(known.value, type)
        if layout.is_unboxed(type):
            return Declaration(f"#define {name} {initializer}", "" if t.is_number(type) else str(type), doc)
        self.definitions.append((self._layout.storage(type), name, initializer))
        field = self._field(name, type, doc)
        return Declaration(f"extern const {field.declaration};", field.type, doc)


def _stored_parts(type: Type) -> Iterator[Type]:
    """The type and all that it holds, each after its parts. A sorted map holds pairs."""
    for part in t.closure(type):
        if isinstance(part, t.Map) and not layout.is_dense(part):
            yield layout.entry_type(part)
        yield part
