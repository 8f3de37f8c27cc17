"""The numbers that the native engine and the generated C agree on."""

from enum import IntEnum, auto


class Call(IntEnum):
    STEP = auto()
    NEW = auto()
    LOAD = auto()
    PENALIZE = auto()
    SAMPLE = auto()
    DISPLAY = auto()
    LEGAL = auto()
    CAN_ACT = auto()
    REFUSAL = auto()
    DOMAIN = auto()
    RANDOM_ACTION = auto()
    PLAYOUTS = auto()
    PERFT = auto()
    DUMP = auto()
    VIEW = auto()
    RESULT = auto()
    REACHED = auto()
    ROUND = auto()
    SEARCH = auto()


class Status(IntEnum):
    FAULT = -1
    REFUSED = -2
    TOO_MANY = -3
    INTERRUPTED = -4
