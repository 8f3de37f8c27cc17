"""Finds the secrets that events and observations give away, and judges whether each is meant.

A *disclosure* is a difference in what a player is told between twins whose states look alike to that player.
Rules disclose on purpose all the time, so one is a leak only if no twin shows a sign that it is meant.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from rulelang.ir import types as t
from rulelang.ir.program import Program
from rulelang.playtest.findings import Finding, Move
from rulelang.playtest.intent import Declarations, Sign
from rulelang.playtest.sampling import Sampler, Step
from rulelang.playtest.secrets import Path, Position, Secret, Variation, at
from rulelang.playtest.twins import (
    NO_TWIN,
    Channel,
    OtherAction,
    OtherDraw,
    Outcome,
    Twins,
    started,
    stepped,
)
from rulelang.playtest.witnesses import Witness
from rulelang.runtime.game import Game

_QUESTIONS = 8
"""The other actions that are tried, to see whether an event answers them."""
_LEAST_WITNESSES = 3
_MOST_WITNESSES = 12
_MERGING_STEPS = 40
_SELDOM = 1 / 3
"""An event that comes with a smaller share of an action's plays marks an occasion."""


@dataclass
class _Case:
    """The witnesses of one kind, for one channel and one secret."""

    channel: Channel
    secret: Secret
    tried: int = 0
    sign: Sign | None = None
    witnesses: list[tuple[Witness, str]] = field(default_factory=list)
    """Each with the place of its secret."""


class Disclosures:
    def __init__(self, game: Game, program: Program, games: int, seed: int) -> None:
        self._game = game
        self._declarations = Declarations(program)
        self._generator = random.Random(seed)
        has_channels = program.events or program.observation.type.fields
        self._sampler = Sampler(game, games if has_channels else 0, self._generator)
        self._cases: dict[tuple[Channel, str, object], _Case] = {}
        self._drawn: set[str] = set()
        self._chosen: set[str] = set()
        """The secrets that a draw, or another's action, was seen to decide unseen."""
        self._flows: dict[str, set[str]] = defaultdict(set)
        """The secrets that each was seen to decide."""
        self._reported: set[tuple[Channel, str]] = set()

    def watch(self, seed: int, moves: list[Move]) -> None:
        """Takes a game that ended with no fault."""
        for step, outcome in self._sampler.steps(seed, moves):
            for change in self._sampler.choices(step, outcome):
                with suppress(*NO_TWIN):
                    self._follow_choice(step, outcome, change)
            for secret, variation in self._sampler.variations(step):
                with suppress(*NO_TWIN):
                    self._follow_secret(step, outcome, secret, variation)

    # A draw or an action is different

    def _follow_choice(self, step: Step, outcome: Outcome, change: OtherDraw | OtherAction) -> None:
        if step.before and step.move:
            twins = Twins(outcome, stepped(step.before, step.move, change))
        else:
            assert isinstance(change, OtherDraw)
            twins = Twins(outcome, started(self._game, step.seed, change))
        players = set(range(self._game.players))
        if isinstance(change, OtherDraw):
            chosen = [(outcome.draws[change.number].outcome, twins.second.draws[change.number].outcome)]
        else:
            assert step.move
            players.remove(step.move[0])
            chosen = [(value, change.action.get(key)) for key, value in step.move[1].items()]
        for player in filter(twins.look_alike, sorted(players)):
            left = dict(twins.secrets(player))
            for secret, values in left.items():
                (self._drawn if isinstance(change, OtherDraw) else self._chosen).add(secret.name)
                if player in outcome.position.owners(secret) or twins.observed(player):
                    continue
                for channel, told in twins.told(player).items():
                    stored = not step.move or any(_holds(values, pair) for pair in (told, *chosen))
                    # Each kind of action has its own events, which says nothing of a secret.
                    if chosen[0][0] != chosen[0][1] and isinstance(change, OtherAction):
                        continue
                    played = isinstance(change, OtherAction) and _is_played(step, left, secret)
                    sign = Sign.FACE_UP if played else None if stored else Sign.CONSEQUENCE
                    witness = Witness(self._game, channel, player, step.seed, step.moves, step.move, change)
                    self._judge(witness, twins, secret, secret.path, type(change), sign)

    # A secret is different

    def _follow_secret(self, step: Step, outcome: Outcome, secret: Secret, change: Variation) -> None:
        assert step.before and step.move
        twin = step.before.with_value(change.path, change.value)
        before = Twins(Outcome(step.before), Outcome(twin))
        blind = list(filter(before.look_alike, range(self._game.players)))
        owners = step.before.owners(secret, change.path)
        for player in (player for player in blind if player not in owners):
            for channel in before.observed(player):
                witness = Witness(self._game, channel, player, step.seed, step.moves, None, change)
                sign = partial(self._sign_of_observation, witness, before, secret, step.others)
                self._judge(witness, before, secret, change.path, change.of_size, sign)
        after = Twins(outcome, stepped(twin, step.move))
        changed = at(step.before.data, change.path), change.value
        for player in filter(after.look_alike, blind):
            left = dict(after.secrets(player))
            self._flows[secret.name].update(one.name for one in left)
            if not left or player in owners or before.observed(player) or after.observed(player):
                continue
            for channel, told in after.told(player).items():
                witness = Witness(self._game, channel, player, step.seed, step.moves, step.move, change)
                if change.of_size:
                    self._judge(witness, after, secret, change.path, Sign.SIZE, Sign.SIZE)
                elif home := _new_home(secret, left, changed, told):
                    if player not in outcome.position.owners(home):
                        face_up = Sign.FACE_UP if _is_played(step, [secret], home) else None
                        self._judge(witness, after, home, home.path, "stored", face_up)
                else:
                    sign = partial(self._sign_of_event, witness, before, after, secret in left)
                    self._judge(witness, after, secret, change.path, "read", sign)

    def _sign_of_observation(
        self, witness: Witness, twins: Twins, secret: Secret, others: list[Position]
    ) -> Sign | None:
        assert isinstance(witness.change, Variation)
        if witness.change.of_size:
            return Sign.SIZE
        first, second = twins.first.position, twins.second.position
        everyone = all(witness.channel in twins.observed(player) for player in range(self._game.players))
        if not everyone and not first.owners(secret, witness.change.path):
            return Sign.ADDRESSED
        values = at(first.data, secret.path), at(second.data, secret.path)
        if _is_turned_up(witness, twins, secret, others):
            return Sign.FACE_UP
        for position in others:
            with suppress(*NO_TWIN):
                moved = Twins(*(Outcome(position.with_value(secret.path, value)) for value in values))
                if moved.look_alike(witness.player) and witness.channel not in moved.observed(witness.player):
                    return Sign.OCCASIONAL
        return None

    def _sign_of_event(self, witness: Witness, before: Twins, after: Twins, stays: bool) -> Sign | None:
        assert witness.step
        if not stays:
            return Sign.CONSEQUENCE
        (actor, action), player, channel = witness.step, witness.player, witness.channel
        # What is legal may differ between the twins, so each is asked its own questions.
        for start, outcome in ((before.first.position, after.first), (before.second.position, after.second)):
            others = [
                one for one in self._sampler.actions(start.state, actor, 4 * _QUESTIONS) if one != action
            ]
            if len(action) == 1:
                return Sign.ANSWER if others and player == actor else None
            for other in [one for one in others if one["action"] == action["action"]][:_QUESTIONS]:
                with suppress(*NO_TWIN):
                    asked = stepped(start, (actor, other))
                    same_turn = asked.position.state.to_move == outcome.position.state.to_move
                    if same_turn and channel in Twins(outcome, asked).told(player):
                        return Sign.ANSWER
        return None

    # The verdict

    def _judge(
        self,
        witness: Witness,
        twins: Twins,
        secret: Secret,
        path: Path,
        kind: object,
        sign: Sign | Callable[[], Sign | None] | None,
    ) -> None:
        """Witnesses of one `kind` are weighed together, and a sign in any of them holds for all.

        A `sign` that is costly to look for is given as a function.
        """
        channel = witness.channel
        case = self._cases.setdefault((channel, secret.name, kind), _Case(channel, secret))
        if case.sign or case.tried == 5 * _MOST_WITNESSES or len(case.witnesses) == _MOST_WITNESSES:
            return
        case.tried += 1
        names = [secret.name, *(one.name for one, _ in twins.secrets(witness.player))]
        if self._declarations.reveals(channel, names):
            return
        # An order that has been carried out is no secret, though it stays in the state until the next.
        if channel.event and twins.merge(witness.player, _MERGING_STEPS, self._generator):
            return
        if self._declarations.is_addressed(channel):
            case.sign = Sign.ADDRESSED
        else:
            case.sign = sign() if callable(sign) else sign
        case.witnesses.append((witness, twins.first.position.spelt(path)))

    def _sign(self, case: _Case) -> Sign | None:
        """That of a witness, or else one that only all the games together show."""
        name, channel, secret = case.secret.name, case.channel, case.secret
        if case.sign:
            return case.sign
        if not _within(name, self._reached(self._drawn | self._chosen)):
            return Sign.KNOWN
        if channel.event:
            kinds = {witness.step[1]["action"] for witness, _ in case.witnesses if witness.step}
            shares = [self._sampler.share(kind, channel.event) for kind in kinds]
            if shares and max(shares) < _SELDOM:
                return Sign.OCCASIONAL
        if not channel.event and _is_pile(secret) and name in self._chosen - self._drawn:
            return Sign.FACE_UP
        return Sign.UNCONFIRMED if len(case.witnesses) < _LEAST_WITNESSES else None

    def _reached(self, sources: set[str]) -> set[str]:
        found = list(sources)
        for name in found:
            found += self._flows[name].difference(found)
        return set(found)

    def findings(self, strict: bool) -> list[Finding]:
        """One for each observation and each event, for the secret that it gives away most plainly."""
        judged = [(self._sign(case), case) for case in self._cases.values() if case.witnesses]
        judged.sort(key=lambda pair: ([None, *Sign].index(pair[0]), pair[1].secret.seat is None))
        found: dict[str, Finding] = {}
        for sign, case in judged:
            channel = case.channel
            if (channel.event or str(channel)) not in found:
                found[channel.event or str(channel)] = self._finding(case, sign, strict)
        return list(found.values())

    def _finding(self, case: _Case, sign: Sign | None, strict: bool) -> Finding:
        witness, place = min(case.witnesses, key=lambda pair: len(pair[0].moves))
        channel, name = case.channel, case.secret.name
        what = f"the event {channel}" if channel.event else str(channel)
        message = f"player {witness.player} sees {what}, which depends on the secret {place}"
        if sign and not strict:
            return Finding("disclosure", f"{message}; {sign.value}, so it may be meant", fails=False)
        self._reported.add((channel, name))
        advice = f'if that is meant, write "Reveals `{name}`." in the docstring of {channel}'
        return Finding("leak", f"{message}; {advice}", 0, *witness.examples())

    def is_known(self, key: str, path: Path) -> bool:
        """Whether a key of the view is declared to show that secret, or has been reported for it."""
        channel, name = Channel(None, key), ".".join(step for step in path if isinstance(step, str))
        return (channel, name) in self._reported or self._declarations.reveals(channel, [name])


def _is_pile(secret: Secret) -> bool:
    return secret.seat is None and isinstance(secret.type, t.Collection)


def _is_played(step: Step, sources: Iterable[Secret], home: Secret) -> bool:
    """Whether it has gone from the actor's own hand to a pile that is nobody's."""
    assert step.before and step.move
    hands = (one for one in sources if one != home and isinstance(one.type, t.Collection))
    return _is_pile(home) and any(step.move[0] in step.before.owners(hand) for hand in hands)


def _is_turned_up(witness: Witness, twins: Twins, secret: Secret, others: list[Position]) -> bool:
    """Whether it is one item of a pile, and stays the same while the pile is dealt, as a trump card does."""
    shown = twins.observed(witness.player)[witness.channel]
    differing = dict(twins.secrets(witness.player)).get(secret, [])
    if not _is_pile(secret) or len(secret.path) > 1 or not _holds(differing, shown):
        return False
    dealing = [one for one in others if at(one.data, secret.path)]
    return len({len(at(one.data, secret.path)) for one in dealing}) > 1 and all(
        one.observed(witness.player).get(str(witness.channel)) == shown[0] for one in dealing
    )


def _within(name: str, names: set[str]) -> bool:
    """A field is the secret `Unit.cell` where its entity is seen, and a part of `Unit` where not."""
    return any(f"{name}.".startswith(f"{one}.") or one.startswith(f"{name}.") for one in names)


def _holds(differing: list[tuple[Any, Any]], pair: tuple[Any, Any]) -> bool:
    # In JSON, unlike Python, true is not 1.
    return pair[0] != pair[1] and any(one == pair and repr(one) == repr(pair) for one in differing)


def _new_home(
    secret: Secret, left: dict[Secret, list[tuple[Any, Any]]], changed: tuple[Any, Any], told: tuple[Any, Any]
) -> Secret | None:
    """The secret in which a step has put what was changed, or what it told. A Boolean could match by luck."""
    for other, differing in left.items():
        pairs = [told, changed] if other != secret else [told] if told != changed else []
        if any(_holds(differing, pair) for pair in pairs if not isinstance(pair[0], bool)):
            return other
    return None
