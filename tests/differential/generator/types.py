"""The types that generated specs use, and their literals."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Type:
    kind: str
    parts: tuple = ()
    """The types of the items, of the key and the value, or of the fields."""
    size: int | None = None
    """A range's number of values, an array's length or a collection's capacity."""
    low: int = 0
    name: str = ""
    members: tuple = ()
    """The names of the fields or of an enum's values."""

    @property
    def item(self):
        return self.parts[0]

    def contains(self, *kinds):
        return self.kind in kinds or any(part.contains(*kinds) for part in self.parts)

    def unbounded(self):
        return replace(self, size=None) if self.kind in ("sequence", "set", "map") else self

    def __str__(self):
        if self.name:
            return self.name
        if self.kind == "range":
            return f"Range[{self.low}, {self.low + self.size - 1}]" if self.low else f"Index[{self.size}]"
        arguments = [*self.parts, self.size] if self.size else self.parts
        return f"{self.kind.capitalize()}[{', '.join(map(str, arguments))}]"


# Both are `Integer`. Keeping large values apart lets most arithmetic run without overflow.
INT, BIG = Type("int", name="Integer"), Type("big", name="Integer")
BOOL, REAL, TEXT = Type("bool", name="Boolean"), Type("real", name="Real"), Type("text", name="Text")
SUIT = Type("enum", name="Suit", members=("CLUB", "HEART", "SPADE"))
UNIT = Type("entity", name="Unit")
PLAYER = Type("range", size=2, name="Player")

_LITERALS = {
    "int": [0, 1, 1, 2, 2, 3, 4, 5, 7, 12, 70, 300, -1, -2, -9],
    "big": [2**53, 2**53 + 1, -(2**53) - 1, 2**62 + 5, 2**63 - 1, -(2**63), 2**31, 2**32 + 1, 65536, 3],
    "real": [0.0, 0.5, 1.0, 2.0, 2.5, -1.5, 0.1, 3.0, 2.0**53, -(2.0**53), 2.0**62, 2.0**63],
    "bool": [True, False],
    "text": ['"a"', '"b"', '"ab"', '"ba"', '"Zed"', '"é7"', '""'],
    "enum": SUIT.members,
    "entity": ["leader"],
}


def index(size):
    return Type("range", size=size)


def sequence(item, size=None):
    return Type("sequence", (item,), size)


def optional(inner):
    return inner if inner.kind == "optional" else Type("optional", (inner,))


def fits(actual, wanted):
    """Whether a value of one type can stand for one of the other."""
    if wanted.kind == "range" == actual.kind:
        return wanted.low <= actual.low and actual.low + actual.size <= wanted.low + wanted.size
    if wanted.kind in ("int", "big"):
        return actual.kind in ("range", "int", wanted.kind)
    if (actual.kind, wanted.kind) == ("array", "sequence"):
        actual = replace(actual, kind="sequence")
    if (actual.kind, actual.name, len(actual.parts)) != (wanted.kind, wanted.name, len(wanted.parts)):
        return False
    if wanted.kind == "array" and actual.size != wanted.size:
        return False
    has_room = not wanted.size or (actual.size or 0) <= wanted.size
    return has_room and all(map(fits, actual.parts, wanted.parts))


def is_key(type):
    return not type.contains("real", "map")


def is_ordered(type):
    """Python orders sets by inclusion, so sorting them has no one right answer."""
    return not type.contains("set", "map", "optional", "entity")


def count(type):
    """How many values a type has, or None if it is not finite."""
    counts = list(map(count, type.parts))
    if None in counts:
        return None
    match type.kind:
        case "range" | "bool" | "enum":
            return type.size or len(type.members) or 2
        case "optional":
            return counts[0] + 1
        case "tuple" | "record":
            return counts[0] * counts[1] * (counts[2] if len(counts) > 2 else 1)
        case "array":
            return counts[0] ** type.size
        case "set" if not type.size and counts[0] < 20:
            return 2 ** counts[0]
    return None


def display(type, parts):
    """The text that makes a value from its parts. A map's parts are `key: value`."""
    joined = ", ".join(parts)
    brackets = {"record": f"{type.name}(@)", "tuple": "(@)", "set": "{@}", "map": "{@}"}
    return brackets.get(type.kind, "[@]").replace("@", joined)


def literal(random, type):
    """No collection is empty and nothing is None, so that the literal alone shows its type."""
    match type.kind:
        case "range":
            return str(type.low + random.randrange(type.size))
        case "optional":
            return literal(random, type.item)
        case "record" | "tuple":
            return display(type, [literal(random, part) for part in type.parts])
        case "array" | "sequence" | "set" | "map":
            length = type.size if type.kind == "array" else random.randint(1, min(3, type.size or 3))
            return display(type, [": ".join(literal(random, p) for p in type.parts) for _ in range(length)])
    return str(random.choice(_LITERALS[type.kind]))


class TypeMaker:
    """Draws types that the state can hold. Each spec has one record type, `Card`."""

    def __init__(self, random):
        self.random = random
        self.card = None
        makers = [self.small] if random.random() < 0.5 else [self.small, self.scalar, self._plain_list]
        parts = tuple(random.choice(makers)() for _ in range(random.choice([2, 2, 3])))
        self.card = Type("record", parts, name="Card", members=("rank", "mark", "cost")[: len(parts)])

    def _plain_list(self):
        return self.random.choice([sequence(INT, 4), Type("set", (index(4),)), Type("array", (INT,), 2)])

    def small(self):
        return self.random.choice([index(3), index(3), index(4), Type("range", size=5, low=-2), BOOL, SUIT])

    def scalar(self):
        wide = Type("range", size=self.random.choice([70, 200, 300, 70000]), low=self.random.choice([0, -3]))
        return self.random.choice([INT, INT, INT, INT, BIG, REAL, TEXT, wide, self.small(), self.small()])

    def key(self):
        options = [self.small(), self.small(), self.scalar(), self.scalar(), self.card, UNIT]
        options += [Type("set", (index(3),)), Type("tuple", (self.small(), self.scalar()))]
        options += [self.random.choice([optional(self.small()), Type("set", (INT,), 4), sequence(BOOL, 3)])]
        return self.random.choice(list(filter(is_key, options)))

    def any(self, depth=2):
        if depth == 0 or self.random.random() < 0.25:
            return self.random.choice(
                [self.scalar(), self.scalar(), self.scalar(), self.card, self.card, UNIT]
            )
        return self.compound(depth)

    def compound(self, depth=2):
        kind = self.random.choice(["sequence"] * 3 + ["set", "map"] * 2 + ["array", "tuple", "optional"])
        if kind in ("set", "map"):
            key = self.key()
            size = None if (count(key) or 1000) <= 300 and self.random.random() < 0.85 else 6
            return Type(kind, (key,) if kind == "set" else (key, self.any(depth - 1)), size)
        item = self.any(depth - 1)
        if kind == "tuple":
            return Type(kind, (item, self.scalar()))
        if kind == "optional":
            return optional(item)
        return Type(kind, (item,), self.random.choice([2, 3] if kind == "array" else [5, 7]))
