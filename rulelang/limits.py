"""The limits that both back ends share. `docs/language.md` states them."""

INT_MIN = -(2**63)
INT_MAX = 2**63 - 1

PLAYERS = 32
COLLECTION = 100_000
"""Items in a collection that has no stated bound."""
FINITE_KEYS = 65_536
"""A set or map whose key type has at most this many values needs no stated bound."""
STATE_BYTES = 4 * 2**20
VALUE_BYTES = 64 * 2**20
FUEL = 20_000_000
"""Steps for one action, one legality test, or all the constants of a spec."""
PROBE_STEPS = 16
"""What each candidate costs a `can_act` that burns fuel."""
RECURSION = 500
LOOP_NESTING = 16
PYTHON_LOOPS = 20
"""CPython compiles no more nested loops than this."""
BLOCK_NESTING = 60
LISTED_ACTIONS = 100_000
CANDIDATES = 5_000_000
"""Combinations of field values that one listing may try."""
PLAYOUT_DECISIONS = 100_000
FIELD_TRIES = 200
"""Draws of the field-by-field policy before it falls back on a uniform draw."""
SEARCH_NODES = 4_000_000
DRAWN_ACTIONS = 16
"""Where actions are too many to list, a search chooses among this many drawn ones."""
BOX = 2**36
"""Combinations of one action's fixed domains that a uniform draw can pick from."""
PERFT_DEPTH = 500
ENTITY_ID = 2**46
ARENA_BYTES = 2**30
"""The temporary collections of one call into a native referee."""
