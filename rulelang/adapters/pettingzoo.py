"""PettingZoo environments."""

import os
import random
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv, ParallelEnv
from rich.console import Console

from rulelang import limits
from rulelang.adapters.encoding import Encoding
from rulelang.adapters.numbering import Numbering, rewards
from rulelang.loading import load
from rulelang.metrics.play import first_able
from rulelang.runtime.actions import Action
from rulelang.runtime.game import Game
from rulelang.terminal.drawing import drawn

__all__ = ["env", "parallel_env"]

Spec = Game | str | os.PathLike[str]


def env(spec: Spec, *, max_decisions: int = limits.PLAYOUT_DECISIONS, render_mode: str | None = None) -> Any:
    """An AEC environment. In a simultaneous turn the lowest seat acts first. Raises `Inexpressible`."""
    return _Sequential(spec, max_decisions, render_mode, 0)


def parallel_env(
    spec: Spec, *, max_decisions: int = limits.PLAYOUT_DECISIONS, render_mode: str | None = None
) -> Any:
    """A parallel environment. The last action number is to wait, for a player who cannot act."""
    return _Parallel(spec, max_decisions, render_mode, 1)


class _Table:
    """What both kinds of environment share."""

    def __init__(self, spec: Spec, max_decisions: int, render_mode: str | None, waits: int) -> None:
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f'the render mode is "ansi" or "human", not {render_mode!r}')
        self.game = game = spec if isinstance(spec, Game) else load(spec)
        self.metadata = {
            "name": f"{game.name}_v0",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._numbering, self._encoding = Numbering(game), Encoding(game)
        self._max_decisions, self._waits, self._seeds = max_decisions, waits, random.Random()
        count = self._numbering.size + waits
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-3e38, 3e38, (self._encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def legal_actions(self, agent: str) -> dict[int, Action]:
        """What each legal number means now."""
        if agent not in self._legal:
            self._legal[agent] = self._numbering.legal(self.position, self.possible_agents.index(agent))
        return self._legal[agent]

    def observe(self, agent: str) -> dict[str, Any]:
        seat, legal = self.possible_agents.index(agent), list(self.legal_actions(agent))
        mask = np.zeros(self._numbering.size + self._waits, np.int8)
        mask[legal or [-1] * self._waits] = 1
        return {"observation": self._encoding(self.position.view(seat), seat), "action_mask": mask}

    def render(self) -> str | None:
        console, seat = Console(no_color=self.render_mode != "human"), min(self.position.to_move, default=0)
        with console.capture() as captured:
            console.print(*drawn(self.game.picture(self.position.view(seat), seat)))
        if self.render_mode == "human":
            print(captured.get())
        return captured.get() if self.render_mode == "ansi" else None

    def close(self) -> None:
        pass

    def _start(self, seed: int | None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self.position = self.game.new(self._seeds.getrandbits(64))
        self.agents = list(self.possible_agents)
        self._decisions = 0
        self._legal: dict[str, dict[int, Action]] = {}

    def _play(self, numbers: Mapping[str, Any]) -> None:
        """A number that is not legal gets the spec's penalty."""
        chosen = [
            (seat, self.legal_actions(agent).get(int(numbers.get(agent, -1))))
            for seat, agent in enumerate(self.possible_agents)
            if agent in numbers and self.legal_actions(agent)
        ]
        self._legal = {}
        for seat, action in chosen:
            if action and self.position.is_legal(action, seat):
                self.position.apply(action, seat)
            elif seat in self.position.to_move:
                self.position.penalize(seat)
        self._decisions += 1

    def _outcome(self) -> tuple[dict[str, Any], ...]:
        """Each agent's reward, termination, truncation and information."""
        over, scores = self.position.is_over, self.position.scores
        cut_off = not over and self._decisions >= self._max_decisions
        infos = [{"score": score} for score in scores] if scores else [{} for _ in self.possible_agents]
        columns = (rewards(self.position), [over] * len(infos), [cut_off] * len(infos), infos)
        return tuple(dict(zip(self.possible_agents, column, strict=True)) for column in columns)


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
        return {agent: self.observe(agent) for agent in self.agents}, {agent: {} for agent in self.agents}

    def step(self, actions: Mapping[str, Any]) -> tuple[dict[str, Any], ...]:
        self._play(actions)
        observations, outcome = (
            {agent: self.observe(agent) for agent in self.possible_agents},
            self._outcome(),
        )
        if any(outcome[1].values()) or any(outcome[2].values()):
            self.agents = []
        return observations, *outcome
