"""Writes random expressions of a given type."""

import itertools
import re
from dataclasses import dataclass, replace

from tests.differential.generator import forms
from tests.differential.generator.scope import Access, Variable
from tests.differential.generator.types import (
    BIG,
    BOOL,
    INT,
    REAL,
    SUIT,
    TEXT,
    UNIT,
    Type,
    TypeMaker,
    count,
    display,
    fits,
    index,
    is_key,
    is_ordered,
    literal,
    optional,
    sequence,
)

_HOLE = re.compile(r"<(?:(\w+):)?(\w+)>|[@#]")
_ROLES = {type.kind: type for type in (INT, BIG, REAL, BOOL, TEXT, SUIT, UNIT)}
_ROLES |= {"small": index(3), "ints": sequence(INT)}


@dataclass(frozen=True)
class Path:
    """A variable or a part of one. `steps` has each container's type, and a position in that type."""

    variable: Variable
    type: Type
    writable: bool
    steps: tuple = ()


class Expressions:
    def __init__(self, random):
        self.random = random
        self.types = TypeMaker(random)
        self.unit_fields = ()
        self._numbers = itertools.count()
        self._paths = {}

    def chance(self, probability):
        return self.random.random() < probability

    def fresh(self, type, prefix="x", writable=False):
        return Variable(f"{prefix}{next(self._numbers)}", type, writable)

    def some_type(self, scope, suitable=lambda type: True):
        """Mostly the type of something in scope, so that expressions of it have variables to read."""
        found = [path.type for path in self.preferred(self.paths(scope), scope)]
        found = found if found and self.chance(0.85) else [self.types.any(1)]
        usable = [type for type in found if scope.access or not type.contains("entity")]
        return self.random.choice(list(filter(suitable, usable)) or [INT])

    # Variables and their parts

    def paths(self, scope):
        for variable in scope.variables:
            key = variable, scope.can_change(variable), scope.access >= Access.WRITE
            if key not in self._paths:
                self._paths[key] = list(self._parts(Path(variable, variable.type, key[1]), key[2]))
            yield from self._paths[key]

    def _parts(self, path, entities_writable):
        yield path
        whole = path.type
        if len(path.steps) == 3 or whole.kind == "set":
            return
        parts = [field.type for field in self.unit_fields] if whole == UNIT else whole.parts
        writable = entities_writable if whole == UNIT else path.writable and whole.kind != "tuple"
        for at, part in list(enumerate(parts))[whole.kind == "map" :]:
            inner = Path(path.variable, part, writable, (*path.steps, (whole, at)))
            yield from self._parts(inner, entities_writable)

    def preferred(self, paths, scope):
        paths = list(paths)
        focused = [path for path in paths if path.variable == scope.focus]
        return focused if focused and self.chance(0.65) else paths

    def pick(self, paths, scope):
        """Short paths are likelier, or the many parts of a few variables would crowd the others out."""
        paths = self.preferred(paths, scope)
        weights = [0.5 ** len(path.steps) for path in paths]
        return self.random.choices(paths, weights)[0] if paths else None

    def spell(self, path, scope, depth):
        """A path's text, and the conditions under which following it does not fault."""
        text, guards = path.variable.name, []
        for (whole, at), (outer, _) in zip(path.steps, [(INT, 0), *path.steps], strict=False):
            # A guard repeats the text before it, which must not grow without bound.
            depth = depth if len(text) < 24 else 0
            match whole.kind:
                case "record":
                    text += f".{whole.members[at]}"
                case "tuple":
                    text += f"[{at}]"
                case "array" if outer.kind == "array" and self.chance(0.5):
                    text = f"{text[:-1]}, {self.expression(index(whole.size), scope, depth)}]"
                case "array":
                    text += f"[{self.expression(index(whole.size), scope, depth)}]"
                case "entity":
                    guards.append(f"exists({text})")
                    text += f".{self.unit_fields[at].name}"
                case "optional":
                    guards.append(f"{text} is not None")
                case "sequence":
                    guards.append(f"len({text}) > 0")
                    computed = f"{self.expression(INT, scope, depth)} % len({text})"
                    text += f"[{self.random.choice(['0', '-1', f'len({text}) - 1', computed, computed])}]"
                case "map" if self.chance(0.5):
                    guards.append(f"len({text}) > 0")
                    text += f"[list({text})[{self.expression(INT, scope, depth)} % len({text})]]"
                case "map":
                    key = self.expression(whole.item, scope, 0)
                    guards.append(f"{key} in {text}")
                    text += f"[{key}]"
        return text, guards

    def _guarded(self, text, guards, type):
        if not guards or (self.chance(0.04) and "None" not in guards[-1]):
            return text
        return f"({text} if {' and '.join(guards)} else {literal(self.random, type)})"

    def _read(self, type, scope, depth):
        path = self.pick((path for path in self.paths(scope) if fits(path.type, type)), scope)
        return path and self._guarded(*self.spell(path, scope, depth - 1), type)

    # Expressions

    def expression(self, type, scope, depth):
        if depth <= 0:
            makers = [self._call] * (self.chance(0.15) and depth == 0) + [self._pop] * self.chance(0.08)
            makers += [self._read] * self.chance(0.85)
        else:
            options = [self._form, self._read, self._call, self._pop, self._display, self._create]
            makers = [*self.random.choices(options, [8, 3, 4, 2, 4, 2], k=2), self._form]
        for make in makers if depth > -2 else []:
            if text := make(type, scope, depth):
                return text
        return literal(self.random, type)

    def stored(self, type, scope, depth):
        """An expression for a place of a declared type, where conversions apply."""
        if self.chance(0.15):
            match type.kind:
                case "optional":
                    return "None"
                case "real":
                    return self.expression(BIG, scope, depth)
                case "record":
                    return self._display(Type("tuple", type.parts), scope, depth)
                case "range" if self.chance(0.2):
                    return f"({self.expression(type, scope, depth)} + {self.expression(BOOL, scope, 0)})"
        return self.expression(type, scope, depth)

    def _form(self, type, scope, depth):
        templates = forms.EXPRESSIONS.get(type.kind)
        if not templates or self.chance(0.25):
            templates = forms.EVERY_TYPE + forms.ORDERED * is_ordered(type)
        template = self.random.choice(templates)
        if not scope.access and ("entity" in template or "leader" in template):
            return None
        if type.kind == "sequence" and type.size and template in forms.EXPRESSIONS["sequence"]:
            return f"{self.fill(template, type.unbounded(), scope, depth - 1)}[:{type.size}]"
        return self.fill(template, type, scope, depth - 1)

    def _display(self, type, scope, depth):
        if type.kind in ("record", "tuple"):
            parts = [self.expression(part, scope, depth - 1) for part in type.parts]
            return display(type, self._with_keywords(type.members, parts) if type.members else parts)
        if type.kind in ("array", "sequence", "set", "map"):
            length = type.size if type.kind == "array" else self.random.randint(1, 3)
            items = ([self.expression(part, scope, depth - 1) for part in type.parts] for _ in range(length))
            return display(type, map(": ".join, items))
        return None

    def _with_keywords(self, names, arguments):
        """Names the last few arguments, and writes those in any order."""
        split = self.random.choice([len(arguments), self.random.randint(0, len(arguments))])
        keywords = [f"{name}={text}" for name, text in list(zip(names, arguments, strict=False))[split:]]
        return arguments[:split] + self.random.sample(keywords, len(keywords))

    def arguments(self, parameters, scope, depth):
        texts = [self.stored(parameter.type, scope, depth) for parameter in parameters]
        return self._with_keywords([parameter.name for parameter in parameters], texts)

    def call(self, rule, scope, depth):
        first = [rule.depth_argument] if rule.depth_argument else []
        return f"{rule.name}({', '.join(first + self.arguments(rule.parameters, scope, depth - 1))})"

    def _call(self, type, scope, depth):
        rules = [rule for rule in scope.callable() if rule.result and fits(rule.result, type)]
        if rules and self.chance(0.85):
            return self.call(self.random.choice(rules), scope, depth)
        if scope.access < Access.WRITE:
            return None
        return self.fill(self.random.choice(forms.STIRRED), type, scope, depth - 1)

    def _create(self, type, scope, depth):
        if type != UNIT or scope.access < Access.WRITE:
            return None
        return f"(create Unit({', '.join(self.arguments(self.unit_fields[:2], scope, depth - 1))}))"

    def _pop(self, type, scope, depth):
        path = self.pick((p for p in self.paths(scope) if p.writable and p.type.kind in forms.POPS), scope)
        if not path:
            return None
        guard, template, role = self.random.choice(forms.POPS[path.type.kind])
        popped = path.type.parts[role == "value"]
        if not fits(popped, type) and type.kind not in ("int", "big"):
            return None
        place, guards = self.spell(path, scope, depth - 1)
        text = self.fill(template, path.type, scope, depth - 1, place)
        text = text if fits(popped, type) else f"(hash({text}) % 7)"
        return self._guarded(text, guards + [f"len({place}) > 0"] * bool(guard), type)

    # Templates

    def fill(self, template, type, scope, depth, place=""):
        """Fills the holes of a template from `forms`."""
        roles = {**_ROLES, "same": type, **dict(zip(("item", "value"), type.parts, strict=False))}
        tests = {"any": lambda type: True, "key": is_key, "ordered": is_ordered}

        def role(name):
            if name not in roles:
                roles[name] = self.some_type(scope, tests[name]).unbounded()
            return roles[name]

        def hole(match):
            if match[0] in "@#":
                return place if match[0] == "@" else str(type.size or 9)
            subject = role(match[2])
            match match[1]:
                case "map":
                    subject = self._map_to(subject, scope, roles) or Type("map", (role("key"), subject))
                case "keyed":
                    subject = Type("map", (subject, role("any")))
                case "list":
                    subject = sequence(subject)
                case "set":
                    subject = Type("set", (subject,))
                case "optional":
                    subject = optional(subject)
                case "narrowed":
                    offset = f" - {-type.low}" if type.low else ""
                    return f"({self.expression(subject, scope, depth)} % {type.size}{offset})"
                case str(shape):
                    return getattr(self, f"shape_{shape}")(subject, scope, depth)
            return self.expression(subject, scope, depth)

        return _HOLE.sub(hole, template)

    def _map_to(self, value, scope, roles):
        """The type of a map in scope with such values. Its key becomes the template's `key`."""
        maps = (p for p in self.paths(scope) if p.type.kind == "map" and fits(p.type.parts[1], value))
        if "key" not in roles and (path := self.pick(maps, scope)):
            roles["key"] = path.type.item
            return path.type
        return None

    def shape_stored(self, type, scope, depth):
        return self.stored(type, scope, depth)

    def shape_literal(self, type, scope, depth):
        return literal(self.random, type)

    def shape_full(self, item, scope, depth):
        return self.fill(
            self.random.choice(["(<same> + [<item>])", "(<same> or [<item>])"]), sequence(item), scope, depth
        )

    def shape_source(self, item, scope, depth):
        if item == UNIT and self.chance(0.4):
            return "list(Unit)"
        is_set = is_key(item) and self.chance(0.35)
        return self.expression(Type("set" if is_set else "sequence", (item,)), scope, depth)

    def shape_lambda(self, type, scope, depth):
        rules = [rule for rule in scope.callable() if rule.result and is_ordered(rule.result)]
        rules = [rule for rule in rules if len(rule.parameters) == 1 and not rule.depth_argument]
        if (rules := [rule for rule in rules if fits(type, rule.parameters[0].type)]) and self.chance(0.5):
            return self.random.choice(rules).name
        parameter = self.fresh(type)
        inner = replace(scope.including(parameter), focus=parameter)
        key = self.expression(self.some_type(inner, is_ordered), inner, depth)
        return f"lambda {parameter.name}: " + (
            key if parameter.name in key else f"(hash({parameter.name}) % 3, {key})"
        )

    def shape_pure_lambda(self, type, scope, depth):
        return self.shape_lambda(type, scope.read_only(), depth)

    def shape_each(self, type, scope, depth):
        clauses, inner = self._clauses(scope, depth)
        return f"{self.expression(type, inner, depth)} {clauses}"

    def shape_entries(self, type, scope, depth):
        clauses, inner = self._clauses(scope, depth)
        return f"{': '.join(self.expression(part, inner, depth) for part in type.parts)} {clauses}"

    def _clauses(self, scope, depth):
        clauses = []
        for _ in range(1 + self.chance(0.12)):
            header, scope = self.loop_header(scope, depth)
            clauses.append(
                header + (f" if {self.expression(BOOL, scope, depth)}" if self.chance(0.4) else "")
            )
        return " ".join(clauses), scope

    def loop_header(self, scope, depth):
        """`for ... in ...`, and the scope inside it."""
        collections = ("array", "sequence", "set", "map")
        whole = self.some_type(scope, lambda type: type.kind in collections)
        whole = whole if whole.kind in collections else sequence(whole)
        item, other = whole.item, self.some_type(scope)
        options = [("<same>", [item])] * 6 + [
            ("enumerate(<same>)", [INT, item]),
            ("enumerate(<same>, <int>)", [INT, item]),
            ("zip(<same>, <list:int>)", [item, INT]),
            ("reversed(<list:item>)", [item]),
            ("range(<small> + 1)", [index(3)]),
            ("range(<int> % 5, <small> - 2, -1)", [INT]),
            ("range(3)", [index(3)]),
            self.random.choice([("<text>", [TEXT]), ("Suit", [SUIT])]),
        ]
        if whole.kind == "map":
            options += [("<same>.items()", whole.parts), ("<same>.values()", whole.parts[1:])] * 3
        if item.kind in ("record", "tuple"):
            options += [("<same>", item.parts)] * 2
        if (count(other) or 99) < 10:
            options.append((str(other), [other]))
        if scope.access:
            options += [("Unit", [UNIT])] * 2
        template, types = self.random.choice(options)
        source = self.fill(template, whole, scope, depth)
        variables = list(map(self.fresh, types))
        inner = scope.including(*variables)
        inner = replace(inner, focus=variables[-1]) if self.chance(0.6) else inner
        return f"for {', '.join(variable.name for variable in variables)} in {source}", inner
