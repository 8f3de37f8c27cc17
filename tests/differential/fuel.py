"""On a workload, the referees run out of fuel at the same turn, and before they have done too much work."""

from bisect import bisect_left

from tests.differential import harness
from tests.differential.generator.workloads import MOST_TURNS
from tests.differential.oracle.game import Action
from tests.differential.oracle.work import Overworked, WorkCounter


def compare_fuel(text, referees, counts):
    with harness.reporting_crashes(referees):
        games, oracle = harness.load(text, referees), WorkCounter(text)
        oracle.new(0)
        oracle.apply(Action("Fill", ()), 0)
        comparison = harness.Comparison(oracle, games, 0, counts)
        for name, game in games.items():
            comparison.states[name] = game.from_json(game.new(0).to_json() | oracle.state_json())
        filled = oracle.state
        for action in sorted(oracle.declarations.actions.keys() - {"Fill"}):
            oracle.state = filled
            _check_action(comparison, action)
    return counts


def _check_action(comparison, action):
    oracle, (first, state) = comparison.oracle, next(iter(comparison.states.items()))
    fuel = oracle.evaluate(oracle.declarations.settings["fuel"].value, {})

    def player_of(turns):
        return lambda it: harness.events_json(it.clone().apply({"action": action, "turns": turns}), 1)

    def runs_out(turns):
        return harness.is_out_of_fuel(harness.referee_outcome(player_of(turns), state))

    too_many = bisect_left(range(MOST_TURNS + 1), True, key=runs_out)
    comparison.counts["loops"] += 1
    if too_many <= MOST_TURNS:
        comparison.history = [action, too_many]
        comparison.check("fuel", player_of(too_many))
        comparison.counts["out of fuel"] += 1
    if too_many:
        turns = too_many - 1
        comparison.history = [action, turns]
        # The outer loop may be short enough not to be charged for its own turns, which the oracle counts.
        allowance = fuel + turns
        try:
            comparison.check(
                "fuel", player_of(turns), lambda: oracle.apply_within(allowance, Action(action, (turns,)), 0)
            )
        except Overworked as passed:
            context = (
                f"for {action}: {first} does {turns} turns on {fuel} steps, which are used up at {passed}"
            )
            raise harness.Disagreement("work", context, {}, [first]) from None
