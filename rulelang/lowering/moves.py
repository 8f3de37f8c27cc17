"""Move generation. It turns each action into ordinary functions that validate, list and sample it.

An action's *prefix* is the fields that must be listed to find its candidates. The values of the other fields
are the same in every state, and form its *box*, from which a uniform draw takes one by its number.

Where the prefixes turn out to be very many, a draw stops listing them. It numbers every combination of
positions that their domains could have, and rejects a number that names no prefix, which is still uniform.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from rulelang import limits
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.effects import burns
from rulelang.ir.ops import Op
from rulelang.ir.program import Action, ActionFunctions, Domain, Moves, Program
from rulelang.ir.types import BOOLEAN, NEVER, Type

Block = list[ir.Stmt]

_NUMBER = t.Int(0, 2**62)
_ACCEPTED = build.zero(ir.REFUSAL)


def generate_moves(program: Program) -> Moves:
    """The rules must be lowered already, as only a call that burns fuel gets a refuelling."""
    writers = [_Writer(kind, action, program) for kind, action in enumerate(program.actions)]
    listed = [writer for writer in writers if writer.action.listed]
    game = _Game(program, listed)
    listing = game.listing()
    return Moves(
        [ActionFunctions(one.validate(), one.trial, list(one.choices())) for one in writers],
        listing,
        game.can_act(),
        game.draw_uniform(listing),
        game.draw_by_field(),
    )


def _do(line: int, op: Op, *arguments: ir.Expr | int) -> ir.Stmt:
    return ir.Do(line, _primitive(NEVER, op, *arguments))


def _primitive(type: Type, op: Op, *arguments: ir.Expr | int) -> ir.Expr:
    return ir.Primitive(type, op, [build.integer(one) if isinstance(one, int) else one for one in arguments])


def _call(function: ir.Function, *arguments: ir.Expr) -> ir.Call:
    """By default its arguments are the variables that its parameters are."""
    return ir.Call(function.result, function, list(arguments or map(build.local, function.parameters)))


def _if(line: int, test: ir.Expr, *then: ir.Stmt) -> ir.Stmt:
    return ir.If(line, test, list(then), [])


def _unsigned(operator: str, left: ir.Expr, right: ir.Expr | int) -> ir.Expr:
    return ir.Arithmetic(
        _NUMBER, operator, left, build.integer(right) if isinstance(right, int) else right, False
    )


def _times(line: int, count: ir.Expr, body: Block) -> ir.Stmt:
    turns = ir.Lazy(t.List(_NUMBER), ir.Source.RANGE, [build.integer(0), count, build.integer(1)])
    return ir.For(line, ir.Clause(ir.Var("attempt", _NUMBER), turns, []), body)


class _Writer:
    """The functions of one action. Each takes the actor first."""

    def __init__(self, kind: int, action: Action, program: Program) -> None:
        self.kind, self.action, self.line = kind, action, action.line
        self._program = program
        self._fields = [domain.var for domain in action.domains]
        self._prefix, self._box = action.domains[: action.prefix], action.domains[action.prefix :]
        self.box_size = min(math.prod(domain.size or 0 for domain in self._box), limits.BOX + 1)
        self.trial = self._trial(action.trial) if action.trial else None

    def _function(
        self, job: str, parameters: list[ir.Var], returns: Type, body: Block, doc: str
    ) -> ir.Function:
        name, span = f"{self.action.name}_{job}", self.action.effect.span
        return ir.Function(name, [self.action.actor, *parameters], returns, span, body, doc)

    # Parts

    def _refuelled(self, code: ir.Expr) -> Block:
        """Each condition and each domain has the whole limit to itself."""
        if not any(burns(node.function) for node in code.walk() if isinstance(node, ir.Call)):
            return []
        return [
            _do(self.line, op)
            for op in ([Op.TALLY_FUEL] if self._program.meters_probes else []) + [Op.REFUEL]
        ]

    def _unless_passed(self, function: ir.Function | None, leave: ir.Stmt | None) -> Block:
        """With no `leave`, the refusal is returned."""
        if function is None:
            return []
        call, refusal = _call(function), ir.Var("refusal", ir.REFUSAL)
        before = [] if function is self.trial else self._refuelled(call)
        if leave:
            return [*before, _if(self.line, build.compare("!=", call, 0), leave)]
        refused = build.compare("!=", build.local(refusal), 0)
        return [
            *before,
            ir.Let(self.line, refusal, call),
            _if(self.line, refused, ir.Return(self.line, build.local(refusal))),
        ]

    def _stage(self, count: int, leave: ir.Stmt | None) -> Block:
        return self._unless_passed(self.action.stages[count], leave)

    def _last_tests(self, leave: ir.Stmt) -> Block:
        """What remains to be tested once every field is known."""
        return (self._stage(len(self._fields), leave) if self._fields else []) + self._unless_passed(
            self.trial, leave
        )

    def _each(self, domain: Domain, body: Block) -> Block:
        return [
            *self._refuelled(domain.source),
            ir.For(domain.line, ir.Clause(domain.var, domain.source, []), body),
        ]

    def _each_prefix(self, body: Block, leave: ir.Stmt) -> Block:
        for count, domain in reversed(list(enumerate(self._prefix, 1))):
            tests = self._stage(count, ir.Jump(self.line, "continue")) if count < len(self._fields) else []
            body = self._each(domain, [_do(self.line, Op.COUNT_TRIES, 1), *tests, *body])
        return self._stage(0, leave) + body

    def _each_legal(self, before: Block, body: Block, leave: ir.Stmt) -> Block:
        """For one prefix."""
        skip = ir.Jump(self.line, "continue") if self._fields else leave
        body = before + self._last_tests(skip) + body
        for domain in reversed(self._box):
            body = self._each(domain, body)
        return body

    def _values(self, fields: list[ir.Var]) -> ir.Expr:
        return build.tuple_of(*map(build.local, fields))

    def _select(self, domain: Domain, position: ir.Expr | None) -> Block:
        return [*self._refuelled(domain.source), ir.Select(domain.line, domain.var, domain.source, position)]

    # Validating

    def validate(self) -> ir.Function:
        known, body = ir.Var("known", t.INTEGER), self._stage(0, None)
        for count, domain in enumerate(self.action.domains, 1):
            line, source = domain.line, domain.source
            body.append(_if(line, build.compare("<", build.local(known), count), ir.Return(line, _ACCEPTED)))
            if domain.hard and not (isinstance(source, ir.Lazy) and source.kind is ir.Source.EVERY):
                outside = build.negate(build.primitive(BOOLEAN, Op.CONTAINS, build.local(domain.var), source))
                body += [
                    *self._refuelled(source),
                    _if(line, outside, ir.Return(line, ir.Const(ir.REFUSAL, -count))),
                ]
            body += self._stage(count, None)
        doc = "The first refusal that the `known` first fields meet before any effect, or 0."
        return self._function(
            "validate", [known, *self._fields], ir.REFUSAL, [*body, ir.Return(self.line, _ACCEPTED)], doc
        )

    def _trial(self, tried: ir.Function) -> ir.Function:
        """The scratch state gets only the parts that the trial uses."""
        line, state = self.line, self._program.state.type
        used = self.action.tried_state
        body: Block = [_do(line, Op.BEGIN_TRIAL)]
        for name, type in zip(state.fields, state.items, strict=True):
            if (name,) in used:
                body.append(
                    ir.Assign(line, ir.StateField(type, name), ir.StateField(type, name, ir.State.TRIAL))
                )
        for ref in (entity.ref for entity in self._program.entities if (entity.ref.entity, "") in used):
            body.append(_do(line, Op.COPY_ENTITIES, ir.Lazy(t.List(ref, ref.limit), ir.Source.ENTITIES, [])))
        call, refusal = _call(tried).replace(state=ir.State.TRIAL), ir.Var("refusal", ir.REFUSAL)
        body += [*self._refuelled(call), ir.Let(line, refusal, call), _do(line, Op.END_TRIAL)]
        doc = "The refusal of an `ensure`, or 0."
        return self._function(
            "try", self._fields, ir.REFUSAL, [*body, ir.Return(line, build.local(refusal))], doc
        )

    def choices(self) -> Iterator[ir.Function]:
        for known, domain in enumerate(self.action.domains):
            line, type = domain.line, t.List(domain.var.type)
            values = build.local(ir.Var("values", type))
            enough = build.compare(">", build.length(values, 2 * limits.COLLECTION), limits.LISTED_ACTIONS)
            turn: Block = [ir.Do(line, ir.Mutate(NEVER, Op.PUSH, [build.local(domain.var)], values))]
            if domain.size is None or domain.size > limits.LISTED_ACTIONS:
                turn.append(_if(line, enough, ir.Jump(line, "break")))
            body = [
                ir.Let(line, values.var, _primitive(type, Op.EMPTY)),
                *self._each(domain, turn),
                ir.Return(line, values),
            ]
            doc = "The values of a field, up to one more than can be listed."
            yield self._function(f"{domain.var.name}_choices", self._fields[:known], type, body, doc)

    # Listing

    def offer(self) -> ir.Function:
        line, leave = self.line, ir.Return(self.line, None)
        legal = self._each_legal([], [_do(line, Op.OFFER, self.kind, self._values(self._fields))], leave)
        body = self._each_prefix([_do(line, Op.COUNT_TRIES, self.box_size), *legal], leave)
        return self._function("offer", [], NEVER, body, "Lists the legal actions of this kind.")

    def find(self) -> ir.Function:
        line, none = self.line, ir.Return(self.line, build.FALSE)
        legal = self._each_legal([_do(line, Op.COUNT_TRIES, 1)], [ir.Return(line, build.TRUE)], none)
        body = self._each_prefix(legal, none) + ([none] if self._fields else [])
        return self._function("find", [], BOOLEAN, body, "Whether an action of this kind is legal.")

    # Sampling

    def count(self) -> ir.Function:
        line, none = self.line, ir.Return(self.line, build.zero(_NUMBER))
        prefixes: ir.Expr = ir.Const(_NUMBER, 1)
        body = self._each_prefix([], none)
        if self._prefix:
            keep = _do(line, Op.KEEP, self.kind, self._values(self._fields[: len(self._prefix)]))
            turn = [keep]
            if bounds := self.action.prefix_bounds:
                numbers = ir.Const(_NUMBER, math.prod(bounds) * self.box_size)
                turn.append(_if(line, self._has_many_prefixes(), ir.Return(line, numbers)))
            body = [_do(line, Op.FORGET, self.kind), *self._each_prefix(turn, none)]
            prefixes = _primitive(_NUMBER, Op.KEPT_COUNT, self.kind)
        if self.box_size > limits.BOX:
            body.append(_if(line, build.compare("!=", prefixes, 0), _do(line, Op.TOO_MANY)))
        body.append(ir.Return(line, _unsigned("*", prefixes, self.box_size)))
        return self._function("count", [], _NUMBER, body, "Keeps the prefixes, and counts the candidates.")

    def _has_many_prefixes(self) -> ir.Expr:
        """At about the square root of the bound, listing and rejecting cost the same."""
        bounds = self.action.prefix_bounds
        most = max(2 * math.isqrt(math.prod(bounds)), *bounds)
        return build.compare(">", _primitive(_NUMBER, Op.KEPT_COUNT, self.kind), most)

    def _locate(self) -> ir.Function:
        line, number = self.line, build.local(ir.Var("number", _NUMBER))
        bounds, none = self.action.prefix_bounds, ir.Return(line, build.FALSE)
        keep = _do(line, Op.KEEP, self.kind, self._values(self._fields[: len(self._prefix)]))
        body: Block = [keep, ir.Return(line, build.TRUE)]
        for count, domain in reversed(list(enumerate(self._prefix, 1))):
            skipped = build.local(ir.Var("skipped", _NUMBER))
            at = number if count == len(bounds) else _unsigned("//", number, math.prod(bounds[count:]))
            skip = ir.Assign(line, _unsigned("-", skipped, 1), skipped), ir.Jump(line, "continue")
            tests = self._stage(count, none) if count < len(self._fields) else []
            body = [
                ir.Let(line, skipped.var, _unsigned("%", at, bounds[count - 1])),
                *self._each(domain, [_if(line, build.compare(">", skipped, 0), *skip), *tests, *body]),
                none,
            ]
        doc = "Keeps the prefix whose positions in its domains are the digits of the number, if there is one."
        return self._function("locate", [number.var], BOOLEAN, body, doc)

    def _kept_prefix(self, number: ir.Expr) -> Block:
        line, fields = self.line, self._fields[: len(self._prefix)]
        at = number if self.box_size == 1 else _unsigned("//", number, self.box_size)
        body: Block = []
        if self.action.prefix_bounds:
            body, at = [ir.Let(line, (kept := ir.Var("kept", _NUMBER)), at)], build.local(kept)
            missed = build.negate(_call(self._locate(), build.local(self.action.actor), at))
            last = ir.Assign(line, _unsigned("-", _primitive(_NUMBER, Op.KEPT_COUNT, self.kind), 1), at)
            body.append(
                _if(line, self._has_many_prefixes(), _if(line, missed, ir.Return(line, build.FALSE)), last)
            )
        values = _primitive(self._values(fields).type, Op.KEPT, self.kind, at)
        return [*body, ir.Let(line, tuple(fields), values)]

    def attempt(self) -> ir.Function:
        line, number = self.line, build.local(ir.Var("number", _NUMBER))
        body = self._kept_prefix(number) if self._prefix else []
        for position, domain in enumerate(self._box, 1):
            stride = math.prod(later.size or 0 for later in self._box[position:])
            at = number if stride == 1 else _unsigned("//", number, min(stride, limits.BOX))
            is_leading = position == 1 and not self._prefix
            body += self._select(
                domain, at if is_leading else _unsigned("%", at, min(domain.size or 1, limits.BOX))
            )
        body += [*self._last_tests(ir.Return(line, build.FALSE)), *self._picked()]
        return self._function(
            "attempt", [number.var], BOOLEAN, body, "Picks a candidate by its number, if it is legal."
        )

    def guess(self) -> ir.Function:
        none = ir.Return(self.line, build.FALSE)
        body = self._stage(0, none)
        for count, domain in enumerate(self.action.domains, 1):
            body += self._select(domain, None) + self._stage(count, none)
        body += [*self._unless_passed(self.trial, none), *self._picked()]
        return self._function(
            "guess",
            [],
            BOOLEAN,
            body,
            "Draws each field from its domain, and picks the action if it is legal.",
        )

    def _picked(self) -> Block:
        return [
            _do(self.line, Op.PICK, self.kind, self._values(self._fields)),
            ir.Return(self.line, build.TRUE),
        ]


@dataclass
class _Game:
    """The functions over all the listed actions."""

    program: Program
    writers: list[_Writer]

    def __post_init__(self) -> None:
        self._line = self.program.turn.line
        self._actor = build.local(ir.Var("actor", t.Int(0, self.program.players - 1, "Player")))
        self._reset = _do(self._line, Op.RESET_SEARCH)

    def _function(self, name: str, returns: Type, body: Block, doc: str) -> ir.Function:
        return ir.Function(name, [self._actor.var], returns, self.program.turn.span, body, doc)

    def _return_if(self, test: ir.Expr) -> ir.Stmt:
        return _if(self._line, test, ir.Return(self._line, build.TRUE))

    def listing(self) -> ir.Function:
        offers = [ir.Do(self._line, _call(writer.offer(), self._actor)) for writer in self.writers]
        return self._function(
            "list_actions", NEVER, [self._reset, *offers], "Offers every legal action, in order."
        )

    def can_act(self) -> ir.Function:
        tests = [self._return_if(_call(writer.find(), self._actor)) for writer in self.writers]
        body = [self._reset, *tests, ir.Return(self._line, build.FALSE)]
        return self._function("can_act", BOOLEAN, body, "Whether any listed action is legal.")

    def draw_uniform(self, listing: ir.Function) -> ir.Function:
        line, number = self._line, build.local(ir.Var("number", _NUMBER))
        body: Block = [self._reset]
        total: ir.Expr = build.zero(_NUMBER)
        turn: Block = []
        for writer in self.writers:
            size = build.local(ir.Var(f"{writer.action.name.lower()}_candidates", _NUMBER))
            body.append(ir.Let(line, size.var, _call(writer.count(), self._actor)))
            total = size if isinstance(total, ir.Const) else _unsigned("+", total, size)
            if writer.box_size:
                tried = self._return_if(_call(writer.attempt(), self._actor, number))
                turn.append(_if(line, build.compare("<", number, size), tried, ir.Jump(line, "continue")))
                turn.append(ir.Assign(line, _unsigned("-", number, size), number))
        candidates, offered = (
            build.local(ir.Var("candidates", _NUMBER)),
            build.local(ir.Var("offered", _NUMBER)),
        )
        drawn = ir.Let(line, number.var, _primitive(_NUMBER, Op.BELOW, candidates))
        body += [
            ir.Let(line, candidates.var, total),
            _times(line, _primitive(_NUMBER, Op.MIN, candidates, limits.CANDIDATES), [drawn, *turn[:-1]]),
            ir.Do(line, _call(listing, self._actor)),
            ir.Let(line, offered.var, _primitive(_NUMBER, Op.OFFERED)),
            _if(line, build.compare("==", offered, 0), ir.Return(line, build.FALSE)),
            _do(line, Op.PICK_OFFERED, _primitive(_NUMBER, Op.BELOW, offered)),
            ir.Return(line, build.TRUE),
        ]
        doc = "Draws candidates until one is legal, and lists them all if that takes too long."
        return self._function("draw_uniform", BOOLEAN, body, doc)

    def draw_by_field(self) -> ir.Function:
        line, kind = self._line, build.local(ir.Var("kind", _NUMBER))
        turn: Block = [ir.Let(line, kind.var, _primitive(_NUMBER, Op.BELOW, len(self.writers)))]
        for at, writer in enumerate(self.writers):
            turn.append(
                _if(line, build.compare("==", kind, at), self._return_if(_call(writer.guess(), self._actor)))
            )
        tries = [_times(line, build.integer(limits.FIELD_TRIES), turn)] if self.writers else []
        doc = "Draws a kind of action and then its fields, and starts again at a refusal."
        return self._function("draw_by_field", BOOLEAN, [*tries, ir.Return(line, build.FALSE)], doc)
