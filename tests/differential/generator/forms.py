"""Templates of expressions and of simple statements, by the kind of type that they give or change.

A hole `<role>` is filled with an expression of a type:

- `same`, `item`, `value`: the type in question, its items or keys, and a map's values;
- `any`, `key`, `ordered`: a type drawn once for the template, which can be anything, a key, or sorted;
- `int`, `big`, `real`, `bool`, `text`, `enum`, `entity`, `small` (0 to 2).

`<shape:role>` is something built on that type: a `list`, a `set`, an `optional`, a `map` to it, a `keyed` map
from it, the `source` of a loop, a `full` list that is not empty, the inside of a comprehension (`each`), a
`lambda` that takes it, a `literal`, or a value to be `stored`. `@` is the place that is changed, and `#` its
capacity or its number of values.

Holes are filled independently, so a test such as `if @` makes a fault rare and not impossible.
"""

EVERY_TYPE = [
    "(<same> if <bool> else <same>)",
    "[<same>, <same>][<int> % 2]",
    "(<same>, <any>)[0]",
    "(<any>, <same>)[1]",
    "<full:same>[0]",
    "<full:same>[-1]",
    "next((<each:same>), <same>)",
    "<map:same>.get(<key>, <same>)",
    "min(<source:same>, key=<lambda:same>, default=<same>)",
    "max((<each:same>), default=<same>, key=<lambda:same>)",
    "max(<same>, <same>, key=<lambda:same>)",
]
# `stir` and `after_stir` change most of the state.
STIRRED = [
    *["after_stir(<same>)", "(<same> if stir() > 0 else <literal:same>)"] * 3,
    "(<same>, stir())[0]",
    "[<same>, after_stir(<same>)][0]",
]
ORDERED = ["min(<same>, <same>)", "max(<source:same>, default=<same>)", "min(<full:same>)"]

EXPRESSIONS = {
    "int": [
        *(f"(<int> {sign} <int>)" for sign in "++--*&|^"),
        *(f"(<int> {sign} (<int> or 3))" for sign in ("//", "%")),
        *("(<int> // <int>)", "(<int> << <small>)", "(<big> >> 55 + <small>)", "(<int> % 9) ** <small>"),
        *("(-<int>)", "(~<int>)", "abs(<int>)", "gcd(<int>, <int>)", "isqrt(abs(<int>))", "(<big> % 11)"),
        *("int(<bool>)", "(<bool> + <int>)", "int(<enum>)", "(<int> and <int>)", "(<optional:int> or <int>)"),
        *("(round(<real>) % 50)", "(floor(<real>) % 50)", "divmod(<int>, <small> + 1)[<literal:bool>]"),
        *("len(<list:any>)", "len(<set:key>)", "len(<map:any>)", "len(<text>)", "len([<each:any>])"),
        *("sum(<source:int>)", "sum(<each:int>)", "sum((<each:int>), <int>)", "sum([<each:int>])"),
        *("(hash(<any>, <any>) % 10)", "(hash(<any>) % 10)", "<list:any>.count(<any>)", "<entity>.id"),
        *("(<int>).bit_count()", "(<list:int> + [1]).index(1)", "max(<int>, <int>, <int>)"),
    ],
    "big": [
        *("(<big> // 2 + <int>)", "(<big> ^ <int>)", "(<big> - <small>)", "(<big> >> <small>)", "<int>"),
        *("hash(<any>)", "hash(<any>, <any>)", "(<big> % (<big> or 1))", "(<big> // 5 * <small>)"),
    ],
    "real": [
        *(f"(<real> {sign} <{other}>)" for sign in "+-" for other in ("real", "int", "big")),
        *("(<real> * <small>)", "(<real> / (<real> or 4.0))", "(<big> / (<int> or 7))", "(<int> / 4)"),
        *("float(<big>)", "(-<real>)", "abs(<real>)", "sqrt(abs(<real>))", "(<real> % 2.5)", "(<real> // 2)"),
        *("sum((<each:real>), <real>)", "float(max(<big>, <real>))", "round(<real>, <small>)"),
    ],
    "bool": [
        *(f"(<int> {sign} <int>)" for sign in ("<", "<=", "==", "!=")),
        *(f"(<big> {sign} <real>)" for sign in ("<", "==", ">=")),
        # Rounding decides a comparison only between neighbours, which random operands seldom are.
        *(f"({2**53} + <small> {sign} {2.0**53:.1f})" for sign in ("==", ">", "<=")),
        f"(({2**53} + <small>, <int>) > ({2.0**53:.1f}, <int>))",
        f"({2**53} + <small> in [{2.0**53:.1f}, <real>])",
        *("(<real> < <big>)", "(<big> in <list:real>)", "((<big>, <int>) <= (<real>, <int>))"),
        *("(<int> < <int> <= <int>)", "(<ordered> <= <ordered> != <ordered>)", "(<any> == <any> == <any>)"),
        *("(<any> == <any>)", "(<any> != <any>)", "(<ordered> < <ordered>)", "(<ordered> >= <ordered>)"),
        *(
            "(<any> in <list:any>)",
            "(<key> in <set:key>)",
            "(<key> not in <map:any>)",
            "(<int> in range(<small>, 5))",
        ),
        *(
            "(<bool> and <bool>)",
            "(<bool> or <bool>)",
            "(not <bool>)",
            "(<bool> ^ <bool>)",
            "(<bool> & <bool>)",
        ),
        *("any(<each:bool>)", "all(<each:bool>)", "any([<each:bool>])", "bool(<list:any>)", "(not <int>)"),
        *("(<set:key> <= <set:key>)", "(<set:key> > <set:key>)", "<set:key>.isdisjoint(<source:key>)"),
        *(
            "(<optional:any> is None)",
            "(<optional:any> == <any>)",
            "exists(<entity>)",
            "(<int> in <literal:ints>)",
        ),
    ],
    "range": ["<narrowed:int>", "<narrowed:int>", "<narrowed:int>", "<narrowed:big>"],
    "text": ["<enum>.name", '(<text> or "q")[0]', '"wxyz"[<small>]', '(<text> or "q")[-1]'],
    "enum": ["Suit(<small>)", "Suit(<int> % 3)"],
    "entity": ["next((<each:same>), leader)"],
    "optional": [
        "(<item> if <bool> else None)",
        "<item>",
        "next((<each:item>), None)",
        "<map:item>.get(<key>)",
    ],
    "array": ["[<item> for _ in range(#)]", "([<item>] * #)", "list(reversed(<same>))"],
    "sequence": [
        *("(<same> + <same>)", "(<same> + [<item>])", "(<same> * <small>)", "(<same> or <same>)"),
        *(
            "<same>[<small>:]",
            "<same>[:<int>]",
            "<same>[::-1]",
            "<same>[<int>:<int>:<small> + 1]",
            "<same>.copy()",
        ),
        *("[<each:item>]", "[<each:item>]", "[<each:item>]", "list(<source:item>)", "list(reversed(<same>))"),
        *(
            "sorted(<source:item>, key=<lambda:item>)",
            "sorted((<each:item>), key=<lambda:item>, reverse=<bool>)",
        ),
        *("list(<map:item>.values())", "sum([<same>, <same>], <same>)"),
    ],
    "set": [
        *(f"(<same> {sign} <same>)" for sign in "|&-^"),
        *("{<each:item>}", "{<each:item>}", "set(<source:item>)", "<same>.union(<source:item>)"),
        *("<same>.difference(<list:item>)", "set(<keyed:item>)", "(<same> or <same>)"),
    ],
    "map": [
        *(
            "(<same> | <same>)",
            "{<entries:same>}",
            "{<entries:same>}",
            "dict(zip(<list:item>, <list:value>))",
        ),
        *(
            "dict.fromkeys(<source:item>, <value>)",
            "<same>.copy()",
            "dict([(<item>, <value>), (<item>, <value>)])",
        ),
    ],
}

# Each has the condition under which it is safe, and the role of the type that it gives.
POPS = {
    "sequence": [("@", "@.pop()", "item"), ("@", "@.pop(0)", "item"), ("@", "@.pop(<int> % len(@))", "item")],
    "set": [("@", "@.pop()", "item")],
    "map": [
        ("", "@.pop(<item>, <value>)", "value"),
        ("@", "@.popitem()[0]", "item"),
        ("@", "@.pop(next(k for k in @))", "value"),
    ],
}

_ROOM = "len(@) < #"
# Each has the condition under which it is safe.
CHANGES = {
    "int": [("", f"update @ {sign}= <int>") for sign in "++-^|"] + [("", "update @ *= <small>")],
    "big": [("", "update @ ^= <big>"), ("", "update @ //= <small> + 1"), ("", "update @ -= <small>")],
    "real": [("", "update @ += <real>"), ("", "update @ -= <int>"), ("", "update @ /= <small> + 1")],
    "range": [("@ < 1", "update @ += <bool>"), ("@ > 0", "update @ -= <bool>")],
    "bool": [("", "update @ ^= <bool>"), ("", "update @ |= <bool>")],
    "array": [("", "apply @.reverse()"), ("", "update @[<int> % #] = <stored:item>")],
    "sequence": [
        *[(_ROOM, "apply @.append(<stored:item>)")] * 3,
        (_ROOM, "apply @.insert(<int>, <stored:item>)"),
        (_ROOM, "update @ += [<item>]"),
        ("len(@) < 3", "apply @.extend(<list:item>[:2])"),
        ("len(@) < 3", "apply @.extend([<item>, <item>])"),
        ("len(@) < 3", "update @ += [<each:item>]"),
        ("len(@) < 3", "update @ += @"),
        ("@", "apply @.remove(@[<int> % len(@)])"),
        ("@", "update @[<int> % len(@)] = <stored:item>"),
        ("@", "update @[0], @[-1] = @[-1], <item>"),
        ("", "apply @.reverse()"),
        ("", "apply @.sort(key=<pure_lambda:item>, reverse=<literal:bool>)"),
        ("<bool>", "apply @.clear()"),
    ],
    "set": [
        *[(_ROOM, "apply @.add(<item>)")] * 2,
        *(("len(@) < # - 2", f"update @ {sign}= <same>") for sign in "|^"),
        *(("", f"update @ {sign}= <same>") for sign in "&-"),
        ("", "apply @.discard(<item>)"),
        ("@", "apply @.remove([k for k in @][-1])"),
        ("len(@) < # - 2", "apply @.update(<list:item>)"),
        ("len(@) < # - 2", "apply @.symmetric_difference_update(<same>)"),
        ("", "apply @.difference_update(<source:item>)"),
    ],
    "map": [
        *[(_ROOM, "update @[<item>] = <stored:value>")] * 3,
        (_ROOM, "apply @.setdefault(<item>, <value>)"),
        ("len(@) < # - 2", "update @ |= <same>"),
        ("len(@) < # - 2", "apply @.update(<same>)"),
        ("", "apply @.pop(<item>, <value>)"),
    ],
}
