"""OpenSpiel games.

A game is sequential there: in a simultaneous turn the lowest seat acts first, and its order stays hidden.
Each draw is a chance node. An action is played again from its start for each of its draws, so after
`_EXPLICIT_DRAWS` of them, or at a draw with too many options, one more node picks a seed for the rest.
"""

import hashlib
import json
import os
import random
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np
import pyspiel

from rulelang import limits
from rulelang.adapters.encoding import Encoding
from rulelang.adapters.numbering import Inexpressible, Numbering, rewards
from rulelang.loading import load
from rulelang.metrics.play import first_able
from rulelang.runtime.actions import Action, spelt
from rulelang.runtime.chance import Draw, Pick
from rulelang.runtime.game import Game, State

__all__ = ["load_game"]

_EXPLICIT_DRAWS = 64
_OUTCOMES = 1024

_Move = tuple[int, dict[str, Any]]


@dataclass(frozen=True)
class _Rules:
    game: Game
    numbering: Numbering
    encoding: Encoding
    use_scores: bool
    max_decisions: int


_REGISTERED: dict[str, _Rules] = {}


def load_game(
    spec: Game | str | os.PathLike[str],
    *,
    score_range: tuple[float, float] | None = None,
    max_decisions: int = limits.PLAYOUT_DECISIONS,
) -> Any:
    """Registers a game with OpenSpiel, and loads it. Raises `Inexpressible`.

    The returns come from the ranks, unless `score_range` gives the least and greatest score. A game that
    reaches `max_decisions` ends with returns of 0.
    """
    game = spec if isinstance(spec, Game) else load(spec)
    if game.players == 1 and not score_range:
        raise Inexpressible("OpenSpiel needs the bounds of a lone player's score; give `score_range`")
    settings = repr((game.fingerprint, game.options, game.backend, score_range, max_decisions))
    name = f"rulelang_{hashlib.sha256(settings.encode()).hexdigest()[:12]}"
    if name not in _REGISTERED:
        rules = _Rules(game, Numbering(game), Encoding(game), bool(score_range), max_decisions)
        _register(name, rules, score_range or (-1.0, 1.0))
        _REGISTERED[name] = rules
    return pyspiel.load_game(name)


def _register(name: str, rules: _Rules, bounds: tuple[float, float]) -> None:
    game, kinds = rules.game, pyspiel.GameType
    kind = kinds(
        short_name=name,
        long_name=game.name,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC
        if game.has_chance
        else kinds.ChanceMode.DETERMINISTIC,
        information=kinds.Information.IMPERFECT_INFORMATION
        if game.has_secrets
        else kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM if rules.use_scores else kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.players,
        min_num_players=game.players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
    )
    info = pyspiel.GameInfo(
        num_distinct_actions=rules.numbering.size,
        max_chance_outcomes=_OUTCOMES * game.has_chance,
        num_players=game.players,
        min_utility=min(bounds[0], 0),
        max_utility=max(bounds[1], 0),
        utility_sum=None if rules.use_scores else 0.0,
        max_game_length=rules.max_decisions,
    )

    class Registered(pyspiel.Game):  # type: ignore[misc]
        def __init__(self, params: Any = None) -> None:
            super().__init__(kind, info, params or {})

        def new_initial_state(self) -> "_State":
            return _State(self, name)

        def max_chance_nodes_in_history(self) -> int:
            return (rules.max_decisions + 1) * (_EXPLICIT_DRAWS + 1) * game.has_chance

        def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
            return _Observer(rules, bool(getattr(iig_obs_type, "perfect_recall", False)))

    pyspiel.register_game(kind, Registered)


class _Undecided(Exception):
    """Leaves an action at a draw whose outcome is not yet known."""

    def __init__(self, outcomes: dict[int, tuple[float, str]]) -> None:
        self.outcomes = outcomes


@dataclass(frozen=True)
class _Node:
    """A node never changes, so a clone shares it."""

    position: State | None = None
    """None until `setup` is through."""
    move: _Move | None = None
    """The action that waits for chance."""
    picks: tuple[int, ...] = ()
    outcomes: dict[int, tuple[float, str]] | None = None
    past: tuple[tuple[_Move | None, tuple[int, ...]], ...] = ()
    """`setup` and each action that is through, with its picks."""

    @property
    def decisions(self) -> int:
        return max(len(self.past) - 1, 0)

    def __deepcopy__(self, memo: object) -> "_Node":
        return self


def _resolved(game: Game, node: _Node) -> tuple[_Node, list[Any]]:
    """Plays the waiting action as far as its outcomes are known. Gives its events, once it is through."""
    picks, seeded = iter(enumerate(node.picks)), None

    def decide(draw: Draw) -> Pick:
        nonlocal seeded
        count = len(draw.options)
        if seeded is None:
            at, pick = next(picks, (len(node.picks), None))
            explicit = at < _EXPLICIT_DRAWS and count <= _OUTCOMES
            if pick is None and explicit:
                weights = draw.weights or [1] * count
                total = sum(weights)
                raise _Undecided(
                    {
                        n: (weights[n] / total, f"{draw.name}={spelt(draw.options[n])}")
                        for n in range(count)
                        if weights[n]
                    }
                )
            if pick is None:
                raise _Undecided({n: (1 / _OUTCOMES, f"seed={n}") for n in range(_OUTCOMES)})
            if explicit:
                return Pick(pick)
            seeded = random.Random(repr((node.decisions, node.picks)))
        return Pick(
            seeded.choices(range(count), draw.weights)[0] if draw.weights else seeded.randrange(count)
        )

    chance, past = decide if game.has_chance else None, (*node.past, (node.move, node.picks))
    try:
        if node.position is None or node.move is None:
            position = game.new(0, chance=chance)
            return _Node(position, past=past), position.setup_events
        position = node.position.clone()
        events = position.apply(node.move[1], node.move[0], chance=chance)
        return _Node(position, past=past), events
    except _Undecided as undecided:
        return replace(node, outcomes=undecided.outcomes), []


@lru_cache(8)
def _numbered(name: str, position: State) -> dict[int, Action]:
    """OpenSpiel asks about each action in turn."""
    return _REGISTERED[name].numbering.legal(position, first_able(position))


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: Any, name: str) -> None:
        super().__init__(game)
        self.name = name
        self.node = _resolved(_REGISTERED[name].game, _Node())[0] if name in _REGISTERED else _Node()

    def _legal(self, node: _Node) -> dict[int, Action]:
        assert node.position
        return _numbered(self.name, node.position)

    def _apply_action(self, number: int) -> None:
        node = self.node
        if node.outcomes:
            waiting = replace(node, picks=(*node.picks, number))
        else:
            assert node.position
            waiting = replace(node, move=(first_able(node.position), self._legal(node)[number].to_json()))
        self.node, _ = _resolved(_REGISTERED[self.name].game, waiting)

    def current_player(self) -> int:
        if self.node.outcomes:
            return int(pyspiel.PlayerId.CHANCE)
        assert self.node.position
        return int(pyspiel.PlayerId.TERMINAL) if self.is_terminal() else first_able(self.node.position)

    def is_terminal(self) -> bool:
        position = self.node.position
        return bool(
            position and (position.is_over or self.node.decisions >= _REGISTERED[self.name].max_decisions)
        )

    def _legal_actions(self, player: int) -> list[int]:
        return list(self._legal(self.node))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(number, probability) for number, (probability, _) in (self.node.outcomes or {}).items()]

    def _action_to_string(self, player: int, number: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return (self.node.outcomes or {}).get(number, (0, str(number)))[1]
        playing = self.current_player() == player
        return str(self._legal(self.node).get(number, number) if playing else number)

    def returns(self) -> list[float]:
        rules, position = _REGISTERED[self.name], self.node.position
        if position is None or position.scores is None:
            return [0.0] * rules.game.players
        return list(map(float, position.scores)) if rules.use_scores else rewards(position)

    def recall(self, player: int) -> str:
        """All that the player has seen and done, by playing the history again."""
        node, lines = _Node(), []
        for move, picks in self.node.past:
            node, events = _resolved(_REGISTERED[self.name].game, replace(node, move=move, picks=picks))
            assert node.position
            seen = [part for event in events if (part := event.seen_by(player))]
            lines.append([move[1] if move and move[0] == player else None, seen, node.position.view(player)])
        return "\n".join(map(json.dumps, [player, *lines]))

    def __str__(self) -> str:
        node = self.node
        return json.dumps([node.position and node.position.to_json(), node.move, node.picks])


class _Observer:
    def __init__(self, rules: _Rules, recall: bool) -> None:
        self._rules, self._recall = rules, recall
        self.tensor = None if recall else np.zeros(rules.encoding.size, np.float32)
        self.dict = {} if recall else {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = (
                self._rules.encoding(state.node.position.view(player), player) if state.node.position else 0
            )

    def string_from(self, state: _State, player: int) -> str:
        return (
            state.recall(player)
            if self._recall
            else json.dumps(state.node.position and state.node.position.view(player))
        )
