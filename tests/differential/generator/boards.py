"""Writes a board game from a seed, in the idioms that the optimisation passes look for.

It has searches with a work list, whose keys may stray far off the board; sets that are stored under other
intervals; a hash of the board; and effects on both sides of an `ensure`.
"""

import random

from tests.differential.generator.statements import guarded, indented

# `seen` is what a search has met, `other` is a second set, and `last` is the key that was taken last.
_RESULTS = [
    *("len(seen)", "hash(seen)", "hash(seen, other)", "hash(sorted(seen))", "hash(min(seen), max(seen))"),
    *("hash(seen - other)", "len(seen & other)", "hash(seen ^ other, last)", "hash(seen | {last})"),
    *("hash([key for key in seen if key != last])", "int(seen == other) + 2 * int(other <= seen)"),
]
_ASIDES = [
    *("apply other.add(last)", "apply other.discard(last)", "update other |= {last}", "update other = seen"),
    *("update other ^= seen", "update other = (seen - other) | {start}", "update other &= seen"),
    *("when last in other:\n  continue", "when len(seen) > 9:\n  break", "when len(other) > 3:\n  return -1"),
    "when other:\n  apply seen.add(other.pop())",
]
_EFFECTS = [
    *("update total = hash(total, board) % 1000", "update total += search(x, y) % 7", "update moves += 1"),
    *("update marks ^= {x + WIDTH * y}", "emit Note(total)", "emit Note(search(y % WIDTH, 0))"),
    *("update moved = marks", "update moved = {mark + SHIFT for mark in marks}", "update marks = moved"),
    *("update marks = reached(x + WIDTH * y)", "when x == y:\n  emit Note(x)\n  update total += 1"),
    *("let kept = total\nupdate total = kept * 2 % 999", "when total % 5 == 0:\n  apply marks.clear()"),
]
_ENSURED = ["search(x, y)", "hash(board)", "total", "hash(marks, before(marks))", "len(moved)", "x + moves"]


def generate_board(seed):
    return "\n".join(_BoardWriter(random.Random(seed)).spec(f"board_{seed}")) + "\n"


class _BoardWriter:
    def __init__(self, generator):
        self.random, self.choice = generator, generator.choice
        self.width, self.height = self.choice([(4, 4), (5, 4), (8, 8), (9, 8), (13, 11)])
        self.is_flat = generator.random() < 0.5
        self.item, self.empty, self.stone = self.choice(
            [
                ("Index[3]", "0", "actor + 1"),
                ("Optional[Player]", "None", "actor"),
                ("Boolean", "False", "True"),
                ("Range[0, 64]", "0", "63 + actor"),
                ("Range[-1, 1]", "0", "2 * actor - 1"),
            ]
        )

    def cell(self, x, y):
        return f"board[{x} + WIDTH * {y}]" if self.is_flat else f"board[{y}][{x}]"

    def lines(self, options, most):
        chosen = self.random.sample(options, self.random.randint(0, most))
        return [line for text in chosen for line in text.splitlines()]

    def spec(self, name):
        cells, low = self.width * self.height, self.choice([0, 0, -1, -64, -70, 3])
        high = cells + self.choice([-1, -1, 0, 70, -5])
        rows = f"Array[{self.item}, {cells}]" if self.is_flat else f"Array[Array[{self.item}, WIDTH], HEIGHT]"
        fields = {"board": rows, "marks": f"Set[Index[{cells}]]", "moved": f"Set[Range[{low}, {high}]]"}
        fields |= {"mover": "Player", "moves": "Integer", "total": "Integer"}
        return [
            *(f"game {name}", "players 2", "turn mover", f"constant SHIFT = {self.choice([0, 0, 1, -1])}"),
            *(f"constant WIDTH = {self.width}", f"constant HEIGHT = {self.height}"),
            *([f"fuel {round(2 ** self.random.uniform(4, 13))}"] if self.random.random() < 0.4 else []),
            *("event Note:", "  field digest: Integer", "state:"),
            *indented(f"field {field}: {type}" for field, type in fields.items()),
            *self.search(),
            *self.reached(cells),
            *self.action("Put"),
            *self.action("Drop"),
            *("action Pass:", "  update moves += 1", "terminal:"),
            *indented(guarded(["moves >= 9"], ["return [total % 3, hash(board) % 3]"])),
        ]

    def work_list(self, body):
        start, add = self.choice([("[start]", "append"), ("{start}", "add")])
        turn = ["update last = work.pop()" if self.random.random() < 0.2 else "let at = work.pop()"]
        turn += ["update last = at"] if "let" in turn[0] else []
        return [
            *("let seen = {start}", "let other = {start}", "let last = start", f"let work = {start}"),
            "while work:",
            *indented([*turn, *(line.replace("<add>", add) for line in body)]),
        ]

    def search(self):
        """It visits few cells, since the oracle is slow."""
        leap = self.choice([1, 1, 2, 3, 40, -300, 2**40])
        steps = f"[(1, 0), (0, 1), (-1, 0), (0, {-leap})]"
        is_open = f"0 <= nx < WIDTH and 0 <= ny < HEIGHT and {self.cell('nx', 'ny')} != {self.empty}"
        key, start = self.choice([("(nx, ny)", "(x, y)"), ("(nx, ny, dx == 0)", "(x, y, True)")])
        early = self.random.random() < 0.6
        visit = ["apply seen.add(to)", *guarded([is_open] * early, ["apply work.<add>(to)"])]
        step = ["let nx, ny = last[0] + dx, last[1] + dy", f"let to = {key}"]
        step += guarded(["to not in seen", *[is_open] * (not early)], visit)
        body = [*self.lines(_ASIDES, 2), f"for dx, dy in {steps}:", *indented(step)]
        lines = [f"let start = {start}", *self.work_list(body), f"return {self.choice(_RESULTS)}"]
        return ["rule search(x: Integer, y: Integer) -> Integer:", *indented(lines)]

    def reached(self, cells):
        """The result may not fit its type."""
        is_open = self.choice(
            ["to in marks", "to in moved", "abs(to - start) < 3", "to % 7 != 0 and to > -9"]
        )
        near = self.choice(["[last - 1, last + 1]", "[last - 1, last + WIDTH]", "[last + 1, last - 400]"])
        visit = guarded(
            ["to not in seen", is_open, "len(seen) < 12"], ["apply seen.add(to)", "apply work.<add>(to)"]
        )
        asides = [aside for aside in _ASIDES if "return" not in aside]
        body = [*self.lines(asides, 1), f"for to in {near}:", *indented(visit)]
        result = self.choice(["seen", "seen", "seen - other", "seen & marks"])
        lines = [*self.work_list(body), f"return {result}"]
        return [f"rule reached(start: Integer) -> Set[Index[{cells}]]:", *indented(lines)]

    def action(self, name):
        xs, ys = (sorted(self.random.sample(range(size), 2)) for size in (self.width, self.height))
        lines = [f"field x: Index[WIDTH] from [{xs[0]}, {xs[0] + 1}, {xs[1]}]"]
        lines += [f"field y: Index[HEIGHT] from [{ys[0]}, {ys[0] + 1}]"]
        lines += [f"update {self.cell('x', 'y')} = {self.stone}", *self.lines(_EFFECTS[:-2], 2)]
        if self.random.random() < 0.8:
            lines.append(f"ensure hash({self.choice(_ENSURED)}, x, y) % 4 > 0")
        lines += [*self.lines(_EFFECTS, 3), "update moves += 1", "update mover = 1 - actor"]
        return [f"action {name}:", *indented(lines)]
