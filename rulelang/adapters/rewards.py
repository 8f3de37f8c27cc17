"""Turns a game's result into rewards."""

from fractions import Fraction
from statistics import fmean, mean

from rulelang.runtime.game import State


def rewards(state: State, use_scores: bool = False) -> list[float]:
    """For each seat, from 1 to -1: the teams that its own has beaten less those it lost to, scaled.

    A team's result is the mean of its seats'. In a co-operative game, the reward is the team's score.
    """
    game, results = state.game, state.results
    if results is None:
        return [0.0] * game.players
    if len(game.teams) == 1 and state._forfeit is not None:
        # A forfeit gives the other seats a score of 1, which would pay a team for an illegal action.
        return [0.0] * game.players
    if use_scores:
        return [float(result[0]) for result in results]
    if game.is_cooperative and state._forfeit is None:
        return [fmean(result[0] for result in results)] * game.players
    # Fractions keep the order of integers that a float cannot tell apart.
    means = {
        team: [mean(map(Fraction, column)) for column in zip(*(results[seat] for seat in team), strict=True)]
        for team in game.teams
    }
    found = {
        seat: sum((own > other) - (own < other) for other in means.values()) / (len(means) - 1)
        for team, own in means.items()
        for seat in team
    }
    return [found[seat] for seat in range(game.players)]
