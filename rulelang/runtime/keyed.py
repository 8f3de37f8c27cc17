"""Key order, and sets and maps for the keys that Python cannot hash."""

from collections.abc import Iterable, Iterator, Mapping, MutableMapping, MutableSet
from collections.abc import Set as AbstractSet
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")


def order(value: Any) -> tuple[Any, ...]:
    """A hashable stand-in that sorts as the language does: None first, and collections item by item."""
    if value is None:
        return ()
    if isinstance(value, int | float | str):
        return (value,)
    if isinstance(value, Mapping):
        return (tuple(sorted(map(order, value.items()))),)
    return (tuple(sorted(map(order, value)) if isinstance(value, AbstractSet) else map(order, value)),)


class KeyedSet(MutableSet[K]):
    def __init__(self, items: Iterable[K] = ()) -> None:
        self._items = {order(item): item for item in items}

    def __contains__(self, item: object) -> bool:
        return order(item) in self._items

    def __iter__(self) -> Iterator[K]:
        return iter(self._items.values())

    def __len__(self) -> int:
        return len(self._items)

    def add(self, value: K) -> None:
        self._items.setdefault(order(value), value)

    def discard(self, value: K) -> None:
        self._items.pop(order(value), None)


class KeyedMap(MutableMapping[K, V]):
    def __init__(self, pairs: Iterable[tuple[K, V]] = ()) -> None:
        self._pairs = {order(key): (key, value) for key, value in pairs}

    def __getitem__(self, key: K) -> V:
        return self._pairs[order(key)][1]

    def __setitem__(self, key: K, value: V) -> None:
        self._pairs[order(key)] = key, value

    def __delitem__(self, key: K) -> None:
        del self._pairs[order(key)]

    def __iter__(self) -> Iterator[K]:
        return (key for key, _ in self._pairs.values())

    def __len__(self) -> int:
        return len(self._pairs)

    def __eq__(self, other: object) -> bool:
        return order(self) == order(other)
