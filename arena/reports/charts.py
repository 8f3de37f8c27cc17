"""The reports' charts, as the JSON that report.js draws."""

from collections.abc import Sequence
from typing import Any

from arena.ladder.ranks import spelt_bound
from arena.learn.ledger import Rated
from arena.reports.runs import RunReport

Json = dict[str, Any]
MOST_LINES = 6
"""No more can be told apart by their dashes."""
_SPENT = "large matches spent"


def over_the_budget(rated: Sequence[Rated], key: str) -> Json:
    """Of `elo` or `rank`. Only results against the whole pool are points."""
    points = {"label": "revision", "colour": "link", "dots": True}
    line = {"label": "champion", "colour": "mark", "stepped": True}
    is_elo = key == "elo"
    return {
        "x": {"label": _SPENT, "whole": True, "values": [one.budget.large_used for one in rated]},
        "y": {"label": "Elo, with its 95% interval"}
        if is_elo
        else {"label": "rank", "whole": True, "reversed": True},
        "series": [
            {**line, "values": [getattr(one.evaluation, key) for one in _champions(rated)]},
            {**points, "values": [getattr(one.evaluation, key) for one in rated]},
        ],
        "intervals": [(one.evaluation.elo_ci_low, one.evaluation.elo_ci_high) for one in rated if is_elo],
        "names": [spelt_bound(one.evaluation.bound) for one in rated if is_elo],
        "targets": [f"call-{one.submission.id}" for one in rated],
    }


def _champions(rated: Sequence[Rated]) -> list[Rated]:
    return [max(rated[: at + 1], key=lambda one: one.evaluation.merit) for at in range(len(rated))]


def champions_over_the_budget(runs: Sequence[RunReport]) -> Json:
    """Of runs on one pool, and no more than `MOST_LINES`."""
    spent = sorted({one.budget.large_used for run in runs for one in run.rated})
    series = []
    for number, run in enumerate(runs):
        pairs = zip(run.rated, _champions(run.rated), strict=True)
        elos = {one.budget.large_used: champion.evaluation.elo for one, champion in pairs}
        look = {"colour": f"seat-{number}", "dash": number, "stepped": True}
        # A run that has ended keeps its champion.
        values = [elos.get(min(at, max(elos, default=0))) for at in spent]
        series.append({"label": run.title, "values": values, **look})
    return {
        "x": {"label": _SPENT, "whole": True, "values": spent},
        "y": {"label": "the champion's Elo"},
        "series": series,
    }


def rank_against_size(runs: Sequence[RunReport]) -> Json:
    """A point for each run that has ended with a champion."""
    ended = sorted((run.summary for run in runs if run.summary), key=lambda one: one.ast_nodes)
    points = [(one, one.champion.rank) for one in ended if one.champion]
    return {
        "x": {"label": "AST nodes of the rules", "values": [one.ast_nodes for one, _ in points]},
        "y": {"label": "rank reached", "whole": True, "reversed": True},
        "series": [{"label": "rank", "colour": "link", "dots": True, "values": [rank for _, rank in points]}],
        "names": [one.game for one, _ in points],
    }
