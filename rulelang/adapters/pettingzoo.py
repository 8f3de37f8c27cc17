"""PettingZoo environments."""

import os
import random
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv, ParallelEnv
from rich.console import Console

from rulelang import limits
from rulelang.adapters.encoding import LARGEST, Vector
from rulelang.adapters.numbering import Choice, PartialAction
from rulelang.adapters.rewards import rewards
from rulelang.adapters.translation import Translation
from rulelang.loading import load
from rulelang.metrics.play import first_able
from rulelang.runtime.game import Game
from rulelang.terminal.drawing import drawn

__all__ = ["env", "parallel_env"]

Spec = Game | str | os.PathLike[str]

_RENDER_MODES = ("ansi", "human", "rgb_array")


def env(
    spec: Spec,
    *,
    max_decisions: int = limits.PLAYOUT_DECISIONS,
    render_mode: str | None = None,
    max_cycles: int | None = None,
    use_scores: bool = False,
    mask_in_info: bool = False,
    split_above: int | None = None,
) -> Any:
    """An AEC environment. In a simultaneous turn the lowest seat acts first. Raises `Inexpressible`."""
    game = spec if isinstance(spec, Game) else load(spec)
    if max_cycles is not None:
        max_decisions = min(max_decisions, max_cycles * game.players)
    settings = _Settings(max_decisions, use_scores, mask_in_info, waits=0)
    return _Sequential(Translation(game, split_above), settings, render_mode)


def parallel_env(
    spec: Spec,
    *,
    max_decisions: int = limits.PLAYOUT_DECISIONS,
    render_mode: str | None = None,
    max_cycles: int | None = None,
    use_scores: bool = False,
    mask_in_info: bool = False,
    split_above: int | None = None,
) -> Any:
    """A parallel environment. The last action number is to wait, for a player who cannot act."""
    game = spec if isinstance(spec, Game) else load(spec)
    if max_cycles is not None:
        max_decisions = min(max_decisions, max_cycles)
    settings = _Settings(max_decisions, use_scores, mask_in_info, waits=1)
    return _Parallel(Translation(game, split_above), settings, render_mode)


@dataclass(frozen=True)
class _Settings:
    max_decisions: int
    use_scores: bool
    mask_in_info: bool
    waits: int
    """How many action numbers stand for waiting."""


class _Table:
    """What both kinds of environment share."""

    def __init__(self, translation: Translation, settings: _Settings, render_mode: str | None) -> None:
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise ValueError(f"the render mode is one of {', '.join(_RENDER_MODES)}, not {render_mode!r}")
        self.game = translation.game
        self.metadata = {
            "name": f"{self.game.name}_v0",
            "render_modes": list(_RENDER_MODES),
            "render_fps": 2,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self._prints_itself = render_mode == "human"
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]
        self._translation, self._settings, self._seeds = translation, settings, random.Random()
        self._count = translation.numbering.size + settings.waits
        self.action_spaces = {agent: spaces.Discrete(self._count) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}

    def _observation_space(self) -> Any:
        views = self._translation.views
        if self._settings.mask_in_info:
            return spaces.Box(*views.bounds(), dtype=np.float32)
        # These bounds stay loose, because a saved model is checked against the space that it was trained on.
        return spaces.Dict(
            observation=spaces.Box(-LARGEST, LARGEST, (views.size,), np.float32),
            action_mask=spaces.Box(0, 1, (self._count,), np.int8),
        )

    def __getstate__(self) -> dict[str, Any]:
        """An `Action` cannot be pickled, and the legal ones are listed again on demand."""
        return {**self.__dict__, "_legal": {}}

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    @cached_property
    def state_space(self) -> Any:
        return spaces.Box(*self._translation.states.bounds(), dtype=np.float32)

    def state(self) -> Vector:
        """The whole position, secrets included."""
        return self._translation.state(self.position, list(map(self._partial.get, range(self.game.players))))

    def legal_actions(self, agent: str) -> dict[int, Choice]:
        """What each legal number means now."""
        seat = self.possible_agents.index(agent)
        if seat in self._orders:
            return {}
        if seat not in self._legal:
            self._legal[seat] = self._translation.numbering.legal(
                self.position, seat, self._partial.get(seat)
            )
        return self._legal[seat]

    def observe(self, agent: str) -> Any:
        seat = self.possible_agents.index(agent)
        vector = self._translation.observation(self.position.view(seat), seat, self._partial.get(seat))
        if self._settings.mask_in_info:
            return vector
        return {"observation": vector, "action_mask": self._mask(agent)}

    def _mask(self, agent: str) -> NDArray[np.int8]:
        mask = np.zeros(self._count, np.int8)
        mask[list(self.legal_actions(agent)) or [-1] * self._settings.waits] = 1
        return mask

    def render(self) -> str | NDArray[np.uint8] | None:
        """Draws the view of the lowest seat that is to move."""
        # A program that asks for its frames would otherwise get each of them twice.
        self._prints_itself = False
        return self._rendered()

    def _rendered(self) -> str | NDArray[np.uint8] | None:
        if self.render_mode is None:
            logger.warn("There is nothing to render, as the environment was made with no `render_mode`.")
            return None
        seat = min(self.position.to_move, default=0)
        picture = self.game.picture(self.position.view(seat), seat)
        if self.render_mode == "rgb_array":
            from rulelang.adapters.frames import frame

            return frame(picture)
        console = Console(no_color=self.render_mode != "human")
        with console.capture() as captured:
            console.print(*drawn(picture))
        if self.render_mode == "ansi":
            return captured.get()
        print(captured.get())
        return None

    def close(self) -> None:
        pass

    def _start(self, seed: int | None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self.position = self.game.new(self._seeds.getrandbits(64))
        self.agents = list(self.possible_agents)
        self._decisions = 0
        self._begin_decision()

    def _begin_decision(self) -> None:
        self._steps = 0
        self._legal: dict[int, dict[int, Choice]] = {}
        self._partial: dict[int, PartialAction] = {}
        self._orders: dict[int, dict[str, Any] | None] = {}
        """Each finished action, until the decision ends. None stands for an illegal number."""

    def _play(self, numbers: Mapping[str, Any], least_steps: int = 1) -> None:
        """Takes one step of a decision, which ends once no seat is partway through an action."""
        choices = {
            seat: self.legal_actions(agent).get(int(numbers[agent]))
            for seat, agent in enumerate(self.possible_agents)
            if agent in numbers and self.legal_actions(agent)
        }
        for seat, choice in choices.items():
            del self._legal[seat]
            self._partial.pop(seat, None)
            if isinstance(choice, PartialAction):
                self._partial[seat] = choice
            else:
                self._orders[seat] = choice.to_json() if choice else None
        self._steps += 1
        if not self._partial and self._steps >= least_steps:
            self._end_decision()

    def _end_decision(self) -> None:
        try:
            for seat, action in sorted(self._orders.items()):
                if action and self.position.is_legal(action, seat):
                    self.position.apply(action, seat)
                elif seat in self.position.to_move:
                    self.position.penalize(seat)
            self._decisions += 1
        finally:
            self._begin_decision()
        if self._prints_itself:
            self._rendered()

    def _infos(self) -> dict[str, dict[str, Any]]:
        infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.possible_agents}
        for agent, score in zip(infos, self.position.scores or (), strict=False):
            infos[agent]["score"] = score
        if self._settings.mask_in_info:
            for agent, info in infos.items():
                info["action_mask"] = self._mask(agent)
        return infos

    def _outcome(self) -> tuple[dict[str, Any], ...]:
        """Each agent's reward, termination, truncation and information."""
        agents, over = self.possible_agents, self.position.is_over
        cut_off = not over and self._decisions >= self._settings.max_decisions
        earned = dict(zip(agents, rewards(self.position, self._settings.use_scores), strict=True))
        return earned, dict.fromkeys(agents, over), dict.fromkeys(agents, cut_off), self._infos()


class _Sequential(_Table, AECEnv):  # type: ignore[misc]
    def reset(self, seed: int | None = None, options: object = None) -> None:
        self._start(seed)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._turn()

    def _turn(self) -> None:
        self.rewards, self.terminations, self.truncations, self.infos = self._outcome()
        self.agent_selection = self.possible_agents[0 if self.position.is_over else first_able(self.position)]
        self._accumulate_rewards()

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._play({agent: action})
        self._turn()


class _Parallel(_Table, ParallelEnv):  # type: ignore[misc]
    def reset(self, seed: int | None = None, options: object = None) -> tuple[dict[str, Any], ...]:
        self._start(seed)
        return self._observations(), self._infos()

    def step(self, actions: Mapping[str, Any]) -> tuple[dict[str, Any], ...]:
        # Every agent can count the steps, and their number would tell what kind of action another chose.
        self._play(actions, self._translation.numbering.most_steps if self.game.has_secrets else 1)
        earned, ended, cut_off, infos = self._outcome()
        if any(ended.values()) or any(cut_off.values()):
            self.agents = []
        return self._observations(), earned, ended, cut_off, infos

    def _observations(self) -> dict[str, Any]:
        return {agent: self.observe(agent) for agent in self.possible_agents}
