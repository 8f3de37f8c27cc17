"""Writes a whole spec from a seed."""

import random
from contextlib import suppress
from dataclasses import replace

from tests.differential.generator.scope import Access, Rule, Scope, Variable
from tests.differential.generator.statements import MOST_UNITS, Statements, guarded, indented
from tests.differential.generator.types import (
    BIG,
    BOOL,
    INT,
    PLAYER,
    SUIT,
    UNIT,
    count,
    index,
    literal,
    optional,
    sequence,
)

ACTIONS = 3
_VIEWER = Variable("viewer", PLAYER)
_ACTOR = Variable("actor", PLAYER)
_LONGEST = 40_000
_DEEPEST = 30


class _TooDeep(Exception):
    pass


def generate(seed):
    """A map's key can be read from the same map, and so on without end. Such a spec is drawn again."""
    generator = random.Random(seed)
    while True:
        with suppress(_TooDeep):
            text = "\n".join(_SpecWriter(generator).spec(f"generated_{seed}")) + "\n"
            if len(text) <= _LONGEST:
                return text


class _SpecWriter(Statements):
    def __init__(self, generator):
        super().__init__(generator)
        types = self.types
        held = types.compound(1)
        held = types.card if held.contains("entity") else held
        self.unit_fields = (Variable("hp", INT), Variable("load", held))
        if self.chance(0.3):
            self.unit_fields += (Variable("ally", optional(UNIT)),)
        drawn = [types.scalar(), types.any(1), types.compound(1), types.compound(2)]
        self.fields = tuple(Variable(f"f{at}", type, True, True) for at, type in enumerate(drawn))
        self.event_fields = (Variable("amount", INT), Variable("what", generator.choice(drawn)))
        self.constants = ()
        self.rules = ()
        self._nesting = 0

    def expression(self, *arguments, **keywords):
        if self._nesting > _DEEPEST:
            raise _TooDeep
        self._nesting += 1
        text = super().expression(*arguments, **keywords)
        self._nesting -= 1
        return text

    def scope(self, access, *variables, **details):
        state = (Variable("leader", UNIT, True, True), Variable("ticks", INT, in_state=True), *self.fields)
        return Scope(access, (*self.constants, *(state if access else ()), *variables), self.rules, **details)

    def spec(self, name):
        lines = [f"game {name}", "players 2", "enum Suit:", *(f"  value {value}" for value in SUIT.members)]
        card = self.types.card
        lines += ["record Card:", *indented(map(self._field, map(Variable, card.members, card.parts)))]
        if self.chance(0.4):
            lines += self._rule(Access.CONSTANTS)
        lines += self._constant() if self.chance(0.5) else []
        lines += self._state() + self._stir()
        if self.chance(0.4):
            lines += self._rule(Access.READ)
        lines += self._rule(self.random.choice([Access.WRITE, Access.WRITE, Access.CHANCE]))
        lines += self._setup()
        for number in range(ACTIONS):
            lines += self._action(f"Act{number}")
        return lines + self._ending() + self._extras()

    # Data

    def _secrecy(self, *conditions):
        """A prefix and a suffix for a declaration."""
        if self.chance(0.75):
            return "", ""
        condition = self.random.choice(["viewer == mover", "viewer == 0", *conditions])
        return ("hidden ", "") if self.chance(0.3) else ("", f", visible when {condition}")

    def _field(self, variable, secrecy=("", "")):
        has_default = not variable.type.contains("entity") and self.chance(0.85)
        default = f" = {literal(self.random, variable.type)}" if has_default else ""
        return f"{secrecy[0]}field {variable.name}: {variable.type}{default}{secrecy[1]}"

    def _group(self, header, fields, *conditions):
        prefix, suffix = self._secrecy(*conditions)
        lines = [self._field(field, self._secrecy(*conditions)) for field in fields]
        return [f"{prefix}{header}{suffix}:", *indented(lines)]

    def _constant(self):
        type = self.types.any(1)
        type = sequence(INT) if type.contains("entity", "optional") else type
        # A constant that faults is a rejected spec, so few are worked out.
        value = self.expression(type, self.scope(Access.CONSTANTS), 1 if self.chance(0.3) else -2)
        self.constants = (Variable("TABLE", type),)
        return [f"constant TABLE = {value}"]

    def _state(self):
        numbering = ", numbered from 3" if self.chance(0.2) else ""
        entity = f"entity Unit, at most {MOST_UNITS}{numbering}"
        fields = [self._field(field, self._secrecy("ticks % 2 == viewer")) for field in self.fields]
        return [
            *self._group(entity, self.unit_fields, "hp % 2 == viewer", "self != leader"),
            "event Note:",
            "  field digest: Integer",
            *self._group("event Report", self.event_fields, "amount % 2 == viewer"),
            "state:",
            *indented(["field mover: Player", "field moves: Integer", "field ticks: Integer"]),
            *indented(["field leader: Unit", *fields]),
        ]

    def _setup(self):
        lines = ["update leader = create Unit(5)", "create Unit(2)"]
        for field in self.fields:
            if field.type.contains("entity"):
                lines.append(f"update {field.name} = {literal(self.random, field.type)}")
        lines += self.block(self.scope(Access.CHANCE), 1, 0) if self.chance(0.15) else []
        return ["setup:", *indented(lines)]

    # Rules

    def _stir(self):
        """`stir` changes most of the state, so an operand that is read too late or too early shows."""
        lines = ["update ticks += 1"]
        for field in self.fields:
            lines += self._disturb(field.name, field.type) if self.chance(0.85) else []
        lines += self.random.choice(
            [
                guarded(["exists(leader)"], ["update leader.hp += ticks"]),
                guarded(["exists(leader)"], self._disturb("leader.load", self.unit_fields[1].type)),
                ["update leader = next((u for u in Unit if u != leader), leader)"],
            ]
        )
        self.rules += (Rule("stir", (), index(5), Access.WRITE),) * 2
        return [
            "rule stir() -> Index[5]:",
            *indented([*lines, "return ticks % 5"]),
            "rule after_stir[T](kept: T) -> T:",
            *indented(["apply stir()", "return kept"]),
        ]

    def _disturb(self, place, type):
        """Changes a place, and never empties it."""
        first, second = literal(self.random, type), literal(self.random, type)
        match type.kind:
            case "int":
                return [f"update {place} += 1"]
            case "record":
                return self._disturb(f"{place}.{type.members[0]}", type.item)
            case "array":
                return self._disturb(f"{place}[ticks % {type.size}]", type.item)
            case "sequence" if self.chance(0.7):
                grow = [f"apply {place}.insert(0, {literal(self.random, type.item)})"]
                shrink = [f"apply {place}.pop({self.random.choice(['', '0'])})"]
                return [*guarded([f"len({place}) < 3"], grow), "otherwise:", *indented(shrink)]
            case "set" if not type.size:
                return [f"update {place} ^= {first}"]
        return [f"update {place} = {first} if ticks % 2 else {second}"]

    def _rule(self, access):
        name, outer = f"rule{len(self.rules)}", self.scope(access)
        # A pure rule over small types is one that the optimiser can turn into a table.
        small = access == Access.CONSTANTS and self.chance(0.7)
        types = [
            self.types.small() if small else self.some_type(outer) for _ in range(self.random.randint(1, 2))
        ]
        parameters = tuple(self.fresh(type, "p") for type in types)
        result = INT if self.chance(0.4) else self.some_type(outer)
        rule = Rule(name, parameters, result, access)
        scope = self.scope(access, *parameters, may_return=True, result=result)
        written, body = [f"{parameter.name}: {parameter.type}" for parameter in parameters], []
        if self.chance(0.25):
            written.insert(0, "depth: Integer")
            body += guarded(["depth <= 0"], [f"return {self.expression(result, scope, 0)}"])
            inner = replace(rule, depth_argument="depth - 1")
            deeper = self.fresh(result, "v")
            body.append(f"let {deeper.name} = {self.call(inner, scope, 1)}")
            scope = replace(scope, rules=(*scope.rules, inner)).including(deeper)
            rule = replace(rule, depth_argument="2")
        body += self._rule_body(scope, [parameter.name for parameter in parameters])
        self.rules += (rule, rule)
        return [f"rule {name}({', '.join(written)}) -> {result}:", *indented(body)]

    def _rule_body(self, scope, parameters):
        """The parameters are read last, after the statements may have changed what was passed."""
        names = ", ".join(parameters)
        lines = self.block(scope, self.random.randint(1, 2), 1)
        value = self.stored(scope.result, scope, 1)
        if scope.access >= Access.WRITE:
            stir = ["apply stir()"] * self.chance(0.5)
            return [*stir, *lines, f"emit Note(hash({names}))", f"return {value}"]
        other = "digest % 9" if scope.result in (INT, BIG) else literal(self.random, scope.result)
        ending = [*guarded(["digest % 2"], [f"return {other}"]), f"return {value}"]
        return [f"let digest = hash({names})", *lines, *ending]

    # Actions

    def _condition(self, scope):
        """One that mostly holds."""
        test = self.expression(BOOL, scope.read_only(), 1)
        names = ", ".join(variable.name for variable in scope.variables[-2:] if not variable.in_state)
        return f"{test} or hash(moves, {names or 0}) % 3 > 0"

    def _action_field(self, scope):
        type = self.some_type(scope, lambda type: not type.contains("real") and _is_bounded(type))
        type = self.random.choice([type, type, self.types.small(), UNIT])
        field = self.fresh(type, "a")
        if (type == UNIT or (count(type) or 99) < 10) and self.chance(0.6):
            return field, f"field {field.name}: {type}"
        keyword = "suggest" if not type.contains("entity") and self.chance(0.3) else "from"
        wider = INT if type.kind == "range" and self.chance(0.3) else type
        domain = self.fill(self.random.choice(["<source:same>", "<full:same>"]), wider, scope.read_only(), 1)
        return field, f"field {field.name}: {type} {keyword} {domain}"

    def _action(self, name):
        has_ensure = self.chance(0.2)
        access = Access.WRITE if has_ensure else Access.CHANCE
        scope, lines = self.scope(access, _ACTOR, may_return=not has_ensure), []
        start = scope
        for _ in range(self.random.choice([0, 0, 1, 1, 2])):
            field, line = self._action_field(scope)
            scope = scope.including(field)
            lines.append(line)
        # The first action has no `require`, so that few games stall.
        for _ in range(self.random.choice([0, 0, 1, 2]) if name != "Act0" else 0):
            condition = [
                f'require {self._condition(self.random.choice([start, scope, scope]))}, "line {len(lines)}"'
            ]
            if self.chance(0.25):
                condition = [f"{self.loop_header(scope.read_only(), 0)[0]}:", *indented(condition)]
            lines += condition
        lines += ["update moves += 1", "update mover = 1 - actor"]
        lines += self.block(scope, self.random.randint(2, 3), 2 if self.chance(0.3) else 1)
        if has_ensure:
            value = self.expression(self.some_type(scope), scope.read_only(), 1)
            lines.append(f"ensure hash({value}, before({value}), moves) % 4 > 0")
        return [f"action {name}:", *indented(lines)]

    # The rest

    def _ending(self):
        scope = self.scope(Access.READ)
        turn = self.random.choice(["mover", "mover", "{mover, ticks % 2}", "[1 - mover]"])
        over = f"moves >= {self.random.randint(5, 9)}" + " or not can_act(mover)" * self.chance(0.2)
        score = self.expression(INT, scope.including(Variable("seat", PLAYER)), 1)
        result = self.random.choice([score, f"({score}, seat * ticks % 3)"])
        return [
            f"turn {turn}",
            "terminal:",
            *indented(guarded([over], [f"return [{result} for seat in Player]"])),
        ]

    def _extras(self):
        lines = []
        if self.chance(0.3):
            scope = self.scope(Access.READ, _VIEWER)
            type = self.some_type(scope)
            lines += ["observation:", f"  field seen: {type} = {self.stored(type, scope, 1)}"]
        if self.chance(0.25):
            causes = self.random.choice(["illegal", "failure", "illegal, failure"])
            lines += [f"on {causes}:", *indented(self.block(self.scope(Access.CHANCE, _ACTOR), 1, 0))]
        return lines


def _is_bounded(type):
    unbounded = type.kind in ("sequence", "set", "map") and not type.size and not count(type.item)
    return (
        not unbounded
        and not (type.kind == "sequence" and not type.size)
        and all(map(_is_bounded, type.parts))
    )
