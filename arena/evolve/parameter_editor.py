"""Edits a bot's declared parameters, with no model.

A change is a suspect in a game if it would have altered a decision just before one of the game's setbacks.
That is found by showing the changed bot the recorded views, so it costs no evaluation. Each operator narrows
the suspects in its own way.
"""

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from arena.bots.conditions import Conditions
from arena.bots.decision import Decision
from arena.bots.parameters import Parameter, declared, with_values
from arena.bots.programs import Files, Program
from arena.bots.trust import program_of
from arena.evolve.archive import Diagnosis
from arena.evolve.game_detail import GameDetail, parting
from arena.evolve.operators import Evidence
from arena.evolve.search import EditFailed
from arena.jobs.seating import seated, wire_of
from arena.matches.forfeits import Failure
from arena.storage.rules import Rules
from rulelang import Action, Game

_STEP = 0.25
"""Of a parameter's range."""
_CHANGES = 2

Change = tuple[str, float]


@dataclass
class _Recalled:
    """A recorded view, as the position behind a decision."""

    game: Game
    seen: dict[str, Any]

    def view(self, player: int) -> dict[str, Any]:
        return self.seen

    def legal(self, player: int) -> list[Action]:
        return self.game.sample(self.seen, player, 0).legal(player)


class ParameterEditor:
    def __init__(self, rules: Rules, conditions: Conditions) -> None:
        self._rules, self._game, self._conditions = rules, rules.game, conditions

    def diagnose(self, evidence: Evidence, generator: random.Random) -> Diagnosis:
        program, parameters = program_of("candidate", evidence.node.files), declared(evidence.node.files)
        if evidence.reference:
            changes, analysis = self._from_reference(evidence, program, generator)
        else:
            changes, analysis = self._from_setbacks(evidence, program, generator)
        if not changes:
            changes, analysis = (
                list(_steps(parameters, generator)),
                f"{analysis} That leaves no suspect, so any parameter may change.",
            )
        if not changes:
            raise EditFailed("the bot declares no parameter that can change")
        values = dict(generator.sample(changes, min(len(changes), _CHANGES)))
        return {"analysis": analysis, "suspects": sorted({name for name, _ in changes}), "values": values}

    def edit(self, files: Files, diagnosis: Diagnosis) -> Files:
        return with_values(Program("candidate", files), diagnosis["values"]).files

    def _from_setbacks(
        self, evidence: Evidence, program: Program, generator: random.Random
    ) -> tuple[list[Change], str]:
        first, *others = sorted(evidence.outcomes, key=lambda outcome: outcome.passed)
        suspects = self._suspects(
            program, list(_steps(declared(program.files), generator)), GameDetail.of(first)
        )
        for other in others:
            both = self._suspects(program, suspects, GameDetail.of(other))
            if other.passed and (only := [one for one in suspects if one not in both]):
                return only, "These changes matter in the lost game, and not in the won one."
            if both and not other.passed:
                return both, "These changes alter a decision before a setback in both lost games."
        return suspects, "These changes alter a decision before a setback of one lost game."

    def _from_reference(
        self, evidence: Evidence, program: Program, generator: random.Random
    ) -> tuple[list[Change], str]:
        """What the two versions share cannot explain why they fared differently."""
        assert evidence.reference
        (own, other), theirs = evidence.outcomes, declared(evidence.reference.files)
        own_game, other_game = map(GameDetail.of, evidence.outcomes)
        better = (other.passed, other_game.margin) > (own.passed, own_game.margin)
        changes = []
        for name, parameter in declared(program.files).items():
            gap = theirs.get(name, parameter).value - parameter.value
            value = parameter.clamped(
                parameter.value
                + gap * (generator.uniform(0.7, 1.7) if better else -generator.uniform(0.5, 1))
            )
            if value != parameter.value:
                changes.append((name, value))
        moral = (
            "did better, so this one moves towards it"
            if better
            else "did no better, so this one moves away from it"
        )
        analysis = f"{parting(own_game, other_game)} The reference {moral}."
        return self._suspects(program, changes, own_game) or changes, analysis

    def _suspects(self, program: Program, changes: list[Change], played: GameDetail) -> list[Change]:
        can_recall = self._game.can_sample and not wire_of(program, self._game).needs_history
        if not (can_recall and played.setbacks):
            return changes
        usual = self._answers(program, played)
        return [
            change
            for change in changes
            if self._answers(with_values(program, dict([change])), played) != usual
        ]

    def _answers(self, program: Program, played: GameDetail) -> list[str]:
        """The bot starts with no memory of the game, and so does the one that it is compared with."""
        player, answers = played.player, []
        with seated({player: program}, self._rules, 0, self._conditions) as seating, suppress(Failure):
            bot = seating.bots[player]
            for frame in sorted(played.setbacks, key=lambda frame: frame.step):
                answers.append(
                    repr(bot(Decision(_Recalled(self._game, frame.view), player, [], random.Random(0))))
                )
        return answers


def _steps(parameters: dict[str, Parameter], generator: random.Random) -> Iterator[Change]:
    for name, parameter in parameters.items():
        size = max(_STEP * generator.uniform(0.5, 1.5) * (parameter.high - parameter.low), parameter.whole)
        values = (parameter.clamped(parameter.value + sign * size) for sign in (-1, 1))
        yield from ((name, value) for value in values if value != parameter.value)
