"""The ways in which running rules can fail. Both back ends report a kind and up to three numbers."""

from enum import IntEnum, auto


class Fault(IntEnum):
    OVERFLOW = 1
    NOT_FINITE = auto()
    DIVISION = auto()
    DOMAIN = auto()
    RANGE = auto()
    INDEX = auto()
    LENGTH = auto()
    KEY = auto()
    ABSENT = auto()
    EMPTY = auto()
    FULL = auto()
    NONE = auto()
    DELETED = auto()
    ENTITIES = auto()
    STEP = auto()
    WEIGHTS = auto()
    FUEL = auto()
    RECURSION = auto()
    MEMORY = auto()
    NO_RETURN = auto()
    STALLED = auto()
    WEIGHT_COUNT = auto()

    def describe(self, *numbers: object) -> str:
        return _MESSAGES[self].format(*numbers)


_MESSAGES = {
    Fault.OVERFLOW: "integer overflow: the result does not fit in 64 bits",
    Fault.NOT_FINITE: "real overflow: the result is not a finite number",
    Fault.DIVISION: "division by zero",
    Fault.DOMAIN: "the operation is not defined for this number",
    Fault.RANGE: "the value {0} is out of range {1}..{2}",
    Fault.INDEX: "the index {0} is out of range for {1} items",
    Fault.LENGTH: "there are {0} items where {1} are needed",
    Fault.KEY: "the map has no such key",
    Fault.ABSENT: "the item is not in the collection",
    Fault.EMPTY: "the collection is empty",
    Fault.FULL: "the collection is full: it holds at most {0} items",
    Fault.NONE: "None is used as a value",
    Fault.DELETED: "the entity was deleted, or never created",
    Fault.ENTITIES: "the entity type is full: at most {0} may exist at once",
    Fault.STEP: "a step cannot be zero",
    Fault.WEIGHTS: "weights cannot be negative, and their sum must be positive and finite",
    Fault.FUEL: "the loops ran out of fuel after {0} steps; if they do end, raise the limit with `fuel`",
    Fault.RECURSION: "recursion went more than {0} calls deep",
    Fault.MEMORY: "the rules ran out of memory",
    Fault.NO_RETURN: "the rule ended without returning a value",
    Fault.STALLED: "nobody can move, and the game has no result",
    Fault.WEIGHT_COUNT: "`choose` needs one weight for each option, but it has {0} for {1}",
}
