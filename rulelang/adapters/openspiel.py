"""OpenSpiel games."""

import hashlib
import json
import os
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

import pyspiel

from rulelang import limits
from rulelang.adapters import serialised
from rulelang.adapters.numbering import PartialAction
from rulelang.adapters.observers import Observer, RecallObserver, ViewObserver
from rulelang.adapters.rewards import rewards
from rulelang.adapters.translation import Translation
from rulelang.adapters.tree import EXPLICIT_DRAWS, OUTCOMES, Node, Tree
from rulelang.adapters.utility import utility_of
from rulelang.errors import IllegalAction
from rulelang.loading import load, parse_options
from rulelang.loading.catalog import locate
from rulelang.loading.released import released_fingerprint
from rulelang.runtime.game import Game

__all__ = ["load_game", "register"]

_Kind = pyspiel.GameType
_LARGEST_INT = 2**31 - 1
"""OpenSpiel's counts and parameters are C integers."""


@dataclass(frozen=True)
class _Settings:
    score_range: tuple[float, float] | None = None
    max_decisions: int = limits.PLAYOUT_DECISIONS
    score_sum: float | None = None
    simultaneous: bool = False
    information_tensor: bool = False
    split_above: int | None = None


def load_game(
    spec: Game | str | os.PathLike[str],
    *,
    score_range: tuple[float, float] | None = None,
    max_decisions: int = limits.PLAYOUT_DECISIONS,
    score_sum: float | None = None,
    simultaneous: bool = False,
    information_tensor: bool = False,
    split_above: int | None = None,
) -> Any:
    """Registers a game with OpenSpiel, and loads it. Raises `Inexpressible`.

    The returns come from the ranks, unless `score_range` gives the least and greatest score. A game that
    reaches `max_decisions` ends in a tie.
    """
    settings = _Settings(score_range, max_decisions, score_sum, simultaneous, information_tensor, split_above)
    return pyspiel.load_game(_rules(spec if isinstance(spec, Game) else load(spec), settings).name)


def register(spec: str | os.PathLike[str], name: str | None = None, **settings: Any) -> str:
    """Lets `pyspiel.load_game` find a game by a name, which it returns: by default `rulelang_` and its own.

    The parameters there are the spec's options and `max_decisions`. `settings` are those of `load_game`.
    """
    path = locate(spec).resolve()
    game, defaults = load(path), _Settings(**settings)
    given = {key: _parameter(value) for key, value in game.options.items()}
    parameters = {**given, "max_decisions": min(defaults.max_decisions, _LARGEST_INT)}

    def rules_of(values: Mapping[str, Any]) -> _Rules:
        changed = {key: values[key] for key in given if values[key] != given[key]}
        options = changed | parse_options(f"{key}={one}" for key, one in changed.items() if type(one) is str)
        return _rules(
            load(path, options=options) if options else game,
            replace(defaults, max_decisions=values["max_decisions"]),
        )

    name = name or f"rulelang_{game.name}"
    _register(name, parameters, rules_of, {"spec": str(path), "settings": settings})
    return name


def _parameter(option: Any) -> Any:
    """What OpenSpiel has no kind of parameter for is JSON."""
    fits = isinstance(option, str | float) or (isinstance(option, int) and abs(option) <= _LARGEST_INT)
    return option if fits else json.dumps(option)


class _Rules:
    """A game with its settings. There is one for each such pair, and all their states share it."""

    def __init__(self, name: str, game: Game, settings: _Settings) -> None:
        if settings.score_sum is not None and not settings.score_range:
            raise ValueError("`score_sum` needs `score_range`")
        self.name, self.game, self.settings = name, game, settings
        self.tree = Tree(
            Translation(game, settings.split_above), settings.max_decisions, settings.simultaneous
        )
        self.numbering = self.tree.translation.numbering
        self.utility = utility_of(self.tree, settings.score_range, settings.score_sum)
        # The last simultaneous decision may pass the limit by an action for each further seat.
        self.most_moves = settings.max_decisions + (game.players - 1 if settings.simultaneous else 0)
        self.recall_observer()

    def recall_observer(self) -> Observer:
        """Raises `Inexpressible` if its tensor would be too long."""
        return RecallObserver(self.tree, self.most_moves + 1 if self.settings.information_tensor else 0)

    def kind(self, name: str, parameters: Mapping[str, Any]) -> Any:
        game, simultaneous = self.game, self.settings.simultaneous
        return _Kind(
            short_name=name,
            long_name=game.name,
            dynamics=_Kind.Dynamics.SIMULTANEOUS if simultaneous else _Kind.Dynamics.SEQUENTIAL,
            chance_mode=_Kind.ChanceMode.EXPLICIT_STOCHASTIC
            if game.has_chance
            else _Kind.ChanceMode.DETERMINISTIC,
            information=_Kind.Information.IMPERFECT_INFORMATION
            if game.has_secrets
            else _Kind.Information.PERFECT_INFORMATION,
            utility=self._utility_kind(),
            reward_model=_Kind.RewardModel.TERMINAL,
            max_num_players=game.players,
            min_num_players=game.players,
            provides_information_state_string=True,
            provides_information_state_tensor=self.settings.information_tensor,
            provides_observation_string=True,
            provides_observation_tensor=True,
            parameter_specification=dict(parameters),
        )

    def _utility_kind(self) -> Any:
        if self.utility.total is None:
            return _Kind.Utility.IDENTICAL if self.utility.identical else _Kind.Utility.GENERAL_SUM
        return _Kind.Utility.CONSTANT_SUM if self.utility.total else _Kind.Utility.ZERO_SUM

    def info(self) -> Any:
        return pyspiel.GameInfo(
            num_distinct_actions=self.numbering.size,
            max_chance_outcomes=OUTCOMES * self.game.has_chance,
            num_players=self.game.players,
            min_utility=self.utility.low,
            max_utility=self.utility.high,
            utility_sum=self.utility.total,
            max_game_length=min(self.settings.max_decisions * self.numbering.most_steps, _LARGEST_INT),
        )


_RULES: dict[str, _Rules] = {}


def _name(fingerprint: str, game: Game, settings: _Settings) -> str:
    """A serialised game is this name alone, so it must not change with the process or the release."""
    first = (fingerprint, game.options, game.backend, settings.score_range, settings.max_decisions)
    defaults = asdict(_Settings(settings.score_range, settings.max_decisions))
    further = sorted((key, value) for key, value in asdict(settings).items() if value != defaults[key])
    return f"rulelang_{hashlib.sha256(repr((*first, *further)).encode()).hexdigest()[:12]}"


def _rules(game: Game, settings: _Settings) -> _Rules:
    """Registers the game under its name, and under the one that it had in the release."""
    name = _name(game.fingerprint, game, settings)
    if name not in _RULES:
        rules = _RULES[name] = _Rules(name, game, settings)
        earlier = _name(released_fingerprint(game) or game.fingerprint, game, settings)
        for one in {name} | ({earlier} - _RULES.keys()):
            _register(one, {}, lambda values: rules, {"spec": game, "settings": asdict(settings)})
    return _RULES[name]


def _register(
    name: str, parameters: Mapping[str, Any], rules_of: Callable[[Any], _Rules], recipe: Mapping[str, Any]
) -> None:
    """A pickle holds `recipe`, since OpenSpiel's own would not find the name in another process."""

    # A class: OpenSpiel drops its factories after Python has shut down, and freeing a function crashes.
    class Registered(_Game):
        def __init__(self, values: Mapping[str, Any] | None = None) -> None:
            values = {**parameters, **(values or {})}
            rules = rules_of(values)
            super().__init__(rules, rules.kind(name, parameters), values)

        def __reduce__(self) -> tuple[Any, ...]:
            marks = {"format": serialised.FORMAT, "version": serialised.VERSION}
            return _unpickled_game, ({**marks, **recipe, "name": name, "parameters": self.get_parameters()},)

    pyspiel.register_game(rules_of(parameters).kind(name, parameters), Registered)


def _unpickled_game(data: Mapping[str, Any]) -> Any:
    """Pickles name this function."""
    serialised.check_version(data)
    if isinstance(data["spec"], Game):
        return load_game(data["spec"], **data["settings"])
    return pyspiel.load_game(register(data["spec"], data["name"], **data["settings"]), data["parameters"])


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, rules: _Rules, kind: Any, values: Mapping[str, Any]) -> None:
        super().__init__(kind, rules.info(), values)
        self.rules = rules

    def __deepcopy__(self, memo: object) -> "_Game":
        return self

    def new_initial_state(self, saved: Mapping[str, Any] | str | None = None) -> "_State":
        """It starts from a saved state, if one is given."""
        tree = self.rules.tree
        return _State(self, tree.root if saved is None else tree.starting_at(tree.game.from_json(saved)))

    def max_chance_nodes_in_history(self) -> int:
        most = (self.rules.most_moves + 1) * (EXPLICIT_DRAWS + 1) * self.rules.game.has_chance
        return min(most, _LARGEST_INT)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer | None:
        """None, for a kind of observation that the game does not have."""
        rules, kind = self.rules, iig_obs_type
        if not isinstance(kind, pyspiel.IIGObservationType):
            return ViewObserver(rules.tree)
        if not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            # A view does not say which of its parts the other players see too.
            if rules.game.has_secrets:
                return None
            if not kind.public_info:
                return Observer(rules.tree)
        return rules.recall_observer() if kind.perfect_recall else ViewObserver(rules.tree)


def _unpickled_state(game: _Game, text: str) -> Any:
    """Pickles name this function."""
    return game.deserialize_state(text)


_Node = serialised.Version1
"""A state that release 2b102ca serialised names this class."""


@dataclass(frozen=True)
class _Content:
    """All that a state holds. A copy shares it, and a pickle of it is plain data."""

    rules: _Rules
    node: Node

    def __deepcopy__(self, memo: object) -> "_Content":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (serialised.write(self.rules.tree, self.node),)


class _State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones a state by a deep copy of its attributes, and serialises it by pickling them."""

    def __init__(self, game: _Game, node: Node) -> None:
        super().__init__(game)
        self.content = _Content(game.rules, node)

    def __setattr__(self, name: str, value: Any) -> None:
        """OpenSpiel deserialises a state by setting each stored attribute on a new one."""
        if isinstance(value, serialised.Version1):
            name, value = "content", value.migrated()
        if name == "content" and isinstance(value, dict):
            value = _Content(self.rules, serialised.read(self.rules.tree, value))
        super().__setattr__(name, value)

    @property
    def rules(self) -> _Rules:
        return self.content.rules

    @property
    def node(self) -> Node:
        return self.content.node

    @node.setter
    def node(self, node: Node) -> None:
        self.content = _Content(self.rules, node)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled_state, (self.get_game(), self.serialize())

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __str__(self) -> str:
        node = self.node
        moves = node.moves[0] if len(node.moves) == 1 else node.moves or None
        partway = [f"{seat}: {chosen}" for seat, chosen in node.partial.items()]
        return json.dumps([node.position and node.position.to_json(), moves, node.picks, *partway])

    def current_player(self) -> int:
        if self.node.outcomes:
            return int(pyspiel.PlayerId.CHANCE)
        movers = self.rules.tree.movers(self.node)
        if len(movers) == 1:
            return movers[0]
        return int(pyspiel.PlayerId.SIMULTANEOUS if movers else pyspiel.PlayerId.TERMINAL)

    def is_terminal(self) -> bool:
        return self.rules.tree.is_terminal(self.node)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(number, probability) for number, (probability, _) in (self.node.outcomes or {}).items()]

    def _legal_actions(self, player: int) -> list[int]:
        if player == pyspiel.PlayerId.SIMULTANEOUS:
            return list(range(self.rules.tree.joint_count(self.node)))
        return list(self.rules.tree.legal(self.node, player))

    def _apply_action(self, number: int) -> None:
        tree, node = self.rules.tree, self.node
        if node.outcomes:
            self.node = tree.after_draw(node, number)
        elif self.is_simultaneous_node():
            self.node = tree.after_choices(node, tree.joint(node, number))
        else:
            self.node = tree.after_choices(node, {self.current_player(): number})

    def _apply_actions(self, numbers: Sequence[int]) -> None:
        if self.node.outcomes or len(numbers) != self.rules.game.players:
            raise IllegalAction("`apply_actions` takes a number for each player, and not at a chance node")
        self.node = self.rules.tree.after_choices(self.node, dict(enumerate(numbers)))

    def _action_to_string(self, player: int, number: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return (self.node.outcomes or {}).get(number, (0, str(number)))[1]
        if player == pyspiel.PlayerId.SIMULTANEOUS:
            numbers = self.rules.tree.joint(self.node, number)
            return f"[{', '.join(self._action_to_string(*pair) for pair in numbers.items())}]"
        choice = self.rules.tree.legal(self.node, player).get(number)
        return str(choice) if choice else self.rules.numbering.describe(number)

    def string_to_action(self, *arguments: Any, **named: Any) -> Any:
        """Takes a text, or a player and a text. OpenSpiel's own tries only the joint actions."""
        if len(arguments) == 2:
            for number in self.legal_actions(arguments[0]):
                if self.action_to_string(arguments[0], number) == arguments[1]:
                    return number
        return super().string_to_action(*arguments, **named)

    def returns(self) -> list[float]:
        rules, position = self.rules, self.node.position
        if position and position.is_over:
            return rewards(position, bool(rules.settings.score_range))
        tie = (rules.utility.total or 0.0) / rules.game.players
        return [tie if self.is_terminal() else 0.0] * rules.game.players

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Any:
        """A state that the player cannot tell from this one, from the spec's `sample` block."""
        if not self.rules.game.has_secrets and not self.is_simultaneous_node():
            return self.clone()
        return _State(self.get_game(), self.rules.tree.resample(self.node, player, random.Random(sampler())))

    # OpenSpiel's JSON forms of a state, an observation and an action

    def _to_struct(self) -> dict[str, Any]:
        return self.node.position.to_json() if self.node.position else {}

    def _to_observation_struct(self, player: int) -> dict[str, Any]:
        return self.node.position.view(player) if self.node.position else {}

    def _action_to_struct(self, player: int, number: int) -> dict[str, Any]:
        choice = self.rules.tree.legal(self.node, player).get(number)
        if choice is None:
            raise IllegalAction(f"{number} is not a legal number for player {player} now")
        page = {"page": choice.page} if isinstance(choice, PartialAction) and choice.page else {}
        return {"action": choice.name, **page, **choice.fields}

    def _struct_to_actions(self, action: Mapping[str, Any]) -> list[int]:
        player = self.current_player()
        for number in self._legal_actions(player):
            if self._action_to_struct(player, number) == action:
                return [number]
        raise IllegalAction(f"no legal number stands for {json.dumps(action)} now")
