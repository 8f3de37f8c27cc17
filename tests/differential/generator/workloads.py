"""Writes a workload from a seed: a spec whose actions repeat an operation on large collections.

`Fill` makes the collections, and takes more fuel than the spec has, so only the oracle plays it. Each other
action has one field, the number of turns of its loop.
"""

import random

from tests.differential.generator.statements import indented

ACTIONS = 4
MOST_TURNS = 200

# Each type of item, and an expression that gives another item for each `n`.
_ITEMS = {
    "Integer": "n * 3",
    "Real": "n / 2",
    "Index[5000]": "n",
    "Tuple[Integer, Boolean]": "(n, n % 2 == 0)",
    "Pair": "Pair(n, 1)",
    "Array[Integer, 2]": "[1, n]",
    "Sequence[Index[5000], 70]": "[n]",
}
# `@` and `twin` are equal collections, and `spare` is a third. `last` is their last item; `absent` is none.
_ANY = [
    *("update out += int(@ == twin)", "update out += int((@, 1) != (twin, 2))", "update out = hash(@) % 9"),
    *("update spare = @", "update spare = @.copy()", "update spare = @ if out >= 0 else twin"),
    *("update out += int(max(@) == last)", "update out += int(sorted(@)[0] == last)"),
    *("update out += sum(1 for x in @ if x == last)", "update out += int(all(x != absent for x in @))"),
]
_KEYED = ["update last = next(x for x in @)", "update last = list(@)[0]"]
_KINDS = {
    "Sequence[{item}, {room}]": (
        "[{value} for n in range({size})]",
        [
            *("update out += int(absent in @)", "update out += @.index(last)", "update out += @.count(last)"),
            *("update out += int(@ < twin)", "update spare = @ + twin", "update spare = @ * 2"),
            *("update spare = @[out % 2 :]", "update spare = @[::-1]", "update spare = list(reversed(@))"),
            *("apply @.sort()", "apply @.reverse()", "apply @.remove(last)\napply @.append(last)"),
            "apply spare.clear()\napply spare.extend(@)",
        ],
    ),
    "Set[{item}, {room}]": (
        "{{{value} for n in range({size})}}",
        [
            *_KEYED,
            *(f"update out += len(@ {sign} twin)" for sign in "|&-^"),
            *(f"update @ {sign}= twin" for sign in "|&"),
            *("update out += int(@ <= twin)", "apply @.update(twin)", "apply @.add(@.pop())"),
        ],
    ),
    "Map[{item}, Integer, {room}]": (
        "{{{value}: n for n in range({size})}}",
        [
            *_KEYED,
            *("update out += len(@ | twin)", "apply @.update(twin)", "update out += int(-1 in @.values())"),
            *("update spare = dict(@.items())", "update out = @.popitem()[1]\nupdate @[last] = 0"),
        ],
    ),
}
# Where the collection `@` is kept: the type and the first value of the field `held`, and the way from there.
_HOLDERS = [
    ("Large", "twin", "held"),
    ("Box", "Box(twin)", "held.contents"),
    ("Array[Large, 1]", "[twin]", "held[0]"),
    ("Map[Index[2], Large]", "{1: twin}", "held[1]"),
    ("Crate", "create Crate(twin)", "held.contents"),
]


def generate_workload(seed):
    generator = random.Random(seed)
    (item, value), size = generator.choice(list(_ITEMS.items())), generator.randrange(1600, 2000)
    (type, (contents, operations)), (holder, start, place) = map(
        generator.choice, (list(_KINDS.items()), _HOLDERS)
    )
    lines = [
        *(f"game workload_{seed}", "players 1", f"fuel {generator.randrange(500, 3000)}", "turn 0"),
        *("record Pair:", "  field a: Integer", "  field b: Integer"),
        f"type Large = {type.format(item=item, room=2 * size)}",
        *("record Box:", "  field contents: Large", "entity Crate, at most 1:", "  field contents: Large"),
        *("event Done:", "  field out: Integer", "terminal:", "  pass", "state:"),
        *indented([f"field held: {holder}", "field twin: Large", "field spare: Large", "field out: Integer"]),
        *indented([f"field last: {item}", f"field absent: {item}"]),
        "action Fill:",
        *indented([f"update twin = {contents.format(value=value, size=size)}", f"update held = {start}"]),
        f"  update last, absent = [{value} for n in ({size - 1}, {size})]",
    ]
    for number, operation in enumerate(generator.sample(_ANY + operations * 2, ACTIONS)):
        rules, loop = _repeated(generator, f"work{number}", operation.replace("@", place).split("\n"))
        lines += [*rules, f"unlisted action Work{number}:", f"  field turns: Range[0, {MOST_TURNS}]"]
        lines += indented([*loop, "emit Done(out)"])
    return "\n".join(lines) + "\n"


def _repeated(generator, name, body):
    """Some rules, and the statements that run the body `turns` times."""
    match generator.choice(["for", "while", "recursion", "comprehension"]):
        case "for":
            return [], ["for _ in range(turns):", *indented(body)]
        case "while":
            return [], ["let done = 0", "while done < turns:", *indented(["update done += 1", *body])]
        case "recursion":
            rule = [f"rule {name}(left: Integer):", "  when left > 0:"]
            return [*rule, *indented(indented([*body, f"apply {name}(left - 1)"]))], [f"apply {name}(turns)"]
    rule = [f"rule {name}() -> Integer:", *indented([*body, "return 1"])]
    return rule, [f"let done = sum({name}() for _ in range(turns))"]
