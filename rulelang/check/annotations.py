"""Reads the types that a spec writes."""

from collections.abc import Mapping

from rulelang import limits
from rulelang.check.declarations import Declarations
from rulelang.check.errors import CheckError, unknown
from rulelang.check.modules import Module
from rulelang.ir import types as t
from rulelang.ir.types import Type
from rulelang.stdlib import TYPE_NAMES
from rulelang.syntax import tree

_PLAIN: dict[str, Type] = {"Boolean": t.BOOLEAN, "Integer": t.INTEGER, "Real": t.REAL, "Text": t.TEXT}
_FORMS = {
    "Range": "Range[low, high]",
    "Index": "Index[count]",
    "Optional": "Optional[T]",
    "Tuple": "Tuple[A, B]",
    "Array": "Array[T, size, ...]",
    "Sequence": "Sequence[T, max]",
    "Set": "Set[T] or Set[T, max]",
    "Map": "Map[K, V] or Map[K, V, max]",
}
_HABITS = {
    **{
        "int": "Integer",
        "bool": "Boolean",
        "float": "Real",
        "Number": "Real",
        "str": "Text",
        "String": "Text",
    },
    **{"list": "Sequence", "List": "Sequence", "dict": "Map", "Dict": "Map"},
}


def declared_type(module: Module, name: str) -> tree.Group | tree.Alias | None:
    return next((home.types[name] for home in module.visible() if name in home.types), None)


class Annotations:
    def __init__(self, game: Declarations, module: Module, parameters: Mapping[str, Type]) -> None:
        self.game = game
        self.module = module
        self.parameters = parameters

    def names_type(self, node: tree.Expr) -> bool:
        name = node.value if isinstance(node, tree.Subscript) else node
        if not isinstance(name, tree.Name):
            return False
        return (
            name.text in TYPE_NAMES
            or name.text in self.parameters
            or bool(declared_type(self.module, name.text))
        )

    def read(self, node: tree.Expr) -> Type:
        match node:
            case tree.Name():
                return self._named(node)
            case tree.Tuple(items=items) if items:
                return t.Tuple(tuple(map(self.read, items)))
            case tree.Subscript(value=tree.Name() as name, index=index):
                if name.text not in _FORMS:
                    self._named(name)
                    raise CheckError(node, f"`{name.text}` takes nothing in brackets")
                type = self._applied(
                    node, name.text, index.items if isinstance(index, tree.Tuple) else (index,)
                )
                check_size(type, node)
                return type
        raise CheckError(node, "this is not a type", "a type looks like `Integer` or `Array[Boolean, 8]`")

    def _named(self, name: tree.Name) -> Type:
        text = name.text
        if text in self.parameters:
            return self.parameters[text]
        if declaration := declared_type(self.module, text):
            return self.game.named_type(declaration, name)
        if text in _FORMS:
            raise CheckError(name, f"`{text}` needs more", f"write {_FORMS[text]}")
        if text == "Player":
            return self.game.player()
        if text in _HABITS:
            raise CheckError(name, f"unknown type `{text}`", f"did you mean `{_HABITS[text]}`?")
        if text not in _PLAIN:
            raise unknown(name, "type", [*TYPE_NAMES, *self.module.names("types")])
        return _PLAIN[text]

    def _size(self, node: tree.Expr, least: int = 0) -> int:
        return self.game.size(self.module, node, least)

    def _applied(self, node: tree.Expr, name: str, arguments: tuple[tree.Expr, ...]) -> Type:
        match name, arguments:
            case "Range", (low, high):
                start = self._size(low, limits.INT_MIN)
                return t.Int(start, self._size(high, start))
            case "Index", (count,):
                return t.Int(0, self._size(count, 1) - 1)
            case "Optional", (inner,):
                return t.optional(self.read(inner))
            case "Optional" | "Set" | "Sequence", _ if self._is_bare_tuple(node):
                return self._applied(tree.Name(node.span, name), name, (tree.Tuple(node.span, arguments),))
            case "Tuple", (_, *_):
                return t.Tuple(tuple(map(self.read, arguments)))
            case "Array", (item, _, *_):
                type = self.read(item)
                for length in reversed([size for part in arguments[1:] for size in self._dimensions(part)]):
                    type = t.List(type, length, True)
                return type
            case "Sequence", (item, *bound) if len(bound) <= 1:
                return t.List(self.read(item), *map(self._size, bound))  # type: ignore[arg-type]
            case "Set", (item, *bound) if len(bound) <= 1:
                return t.set_of(self.read(item), *map(self._size, bound))
            case "Map", (key, value, *bound) if len(bound) <= 1:
                return t.map_of(self.read(key), self.read(value), *map(self._size, bound))
        raise CheckError(node, f"`{name}` is given the wrong things", f"write {_FORMS[name]}")

    def _is_bare_tuple(self, node: tree.Expr) -> bool:
        """`Set[(A, B)]` parses as `Set[A, B]`."""
        if not isinstance(node, tree.Subscript) or not isinstance(node.index, tree.Tuple):
            return False
        return len(node.index.items) > 1 and all(map(self.names_type, node.index.items))

    def _dimensions(self, node: tree.Expr) -> list[int]:
        return _extents(self.read(node), node) if self.names_type(node) else [self._size(node)]


def _extents(type: Type, node: tree.Expr) -> list[int]:
    if isinstance(type, t.Tuple) and type.items:
        return [size for item in type.items for size in _extents(item, node)]
    count = t.cardinality(type)
    if count is None or not (isinstance(type, t.Enum) or type == t.BOOLEAN or getattr(type, "low", 1) == 0):
        raise CheckError(
            node, f"an array cannot be indexed by {type}", "an index counts from 0; otherwise use a Map"
        )
    return [count]


def check_size(type: Type, node: tree.Node) -> None:
    if t.byte_size(type) > limits.VALUE_BYTES:
        raise CheckError(node, f"this value is too large: it takes {t.byte_size(type):,} bytes", _SIZE_LIMITS)


_SIZE_LIMITS = (
    f"the state may take {limits.STATE_BYTES >> 20} MiB, and any other value {limits.VALUE_BYTES >> 20} MiB"
)


def check_bounded(type: Type, node: tree.Node, holder: str) -> None:
    for part in t.closure(type):
        if isinstance(part, t.Collection) and part.limit is None:
            raise CheckError(
                node,
                f"{holder} needs a size that is known in advance, but {part} has no bound",
                f"give the most items it can hold: {str(part)[:-1]}, 100]",
            )
