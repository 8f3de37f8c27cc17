"""Lays out each kind of report."""

import os
from contextlib import closing
from pathlib import Path
from typing import Any
from urllib.parse import quote

from arena.bots.programs import diff
from arena.errors import UsageError
from arena.evolve import tree
from arena.ladder.ranks import spelt_rank
from arena.learn import experiment, summary
from arena.learn.ledger import Ledger
from arena.learn.run import LEDGER
from arena.models import Model
from arena.pages import render_page
from arena.reports import charts, techniques
from arena.stats.intervals import spelt
from arena.storage.files import read_json
from arena.storage.journal import Journal

_SHOWN_DIFF = 30_000


def report_page(folder: Path, beside: Path, model: Model | None) -> str:
    """`beside` is the folder that the page is written to, from which its links start."""
    if (folder / LEDGER).exists():
        return _page(folder.resolve().name, runs=[_run(folder, beside, model)])
    if (folder / tree.TREE).exists():
        return _page(folder.resolve().name, tree=_tree(folder))
    found = sorted(path.parents[1] for path in folder.rglob(LEDGER.as_posix()))
    if not found:
        raise UsageError(f"{folder} holds no run of `arena learn`, `experiment` or `evolve`")
    runs: list[dict[str, Any]] = [
        _run(run, beside, model) | {"title": run.relative_to(folder).as_posix()} for run in found
    ]
    results = folder / experiment.RESULTS
    groups = read_json(results, experiment.FORMAT, experiment.VERSION)["groups"] if results.exists() else []
    rated = [run["summary"] for run in runs if run["summary"] and run["summary"]["champion"]]
    across = charts.rank_against_size(rated) if len({run["game"] for run in rated}) > 1 else ""
    return _page(folder.resolve().name, runs=runs, groups=groups, across=across)


def _page(title: str, **parts: Any) -> str:
    empty: dict[str, Any] = {"runs": [], "groups": [], "across": "", "tree": None, "sweep": ""}
    return render_page(
        __package__, "report.html.j2", title=title, spelt=spelt, spelt_rank=spelt_rank, **empty | parts
    )


def sweep_page(found: dict[int, dict[str, Any]], runs: int) -> str:
    return _page(f"The MGM authors' simulation, {runs} runs a bar", sweep=charts.sweep(found))


def _tree(folder: Path) -> dict[str, Any]:
    found = read_json(folder / tree.TREE, tree.FORMAT, tree.VERSION)
    return found | {"chart": charts.tree(found["nodes"], found["best"])}


def _run(folder: Path, beside: Path, model: Model | None) -> dict[str, Any]:
    def link(path: Path) -> str:
        return quote(os.path.join(".", os.path.relpath(path, beside)), errors="surrogateescape")

    with closing(Journal(folder / LEDGER, reading=True)) as journal:
        ledger, revisions = Ledger(journal), []
        before, champion = (
            journal.files(journal.get("starter")) if journal.get("starter") else {},
            ledger.champion(),
        )
        for one in (one for one in ledger.submissions if one.result):
            assert one.result
            files = before if one.kind == "view" else journal.files(one.strategy)
            stories = [game for game in one.result.get("games", [one.result]) if "replay_md" in game]
            links = [
                (
                    game["replay_md"].split("/", 2)[2],
                    link(folder / "workspace" / game["replay_md"]),
                    link(folder / "controller" / game["replay_json"]),
                )
                for game in stories
            ]
            revisions.append(
                {
                    "submission": one,
                    "result": one.result,
                    "diff": diff(before, files)[:_SHOWN_DIFF],
                    "links": links,
                }
            )
            before = files
        rated, review = [result for _, result in ledger.rated()], folder / "trajectory" / "review.md"
        return {
            "title": "",
            "settings": journal.get("settings"),
            "tokens": journal.get("tokens"),
            "summary": read_json(path, summary.FORMAT, summary.VERSION)
            if (path := folder / summary.SUMMARY).exists()
            else None,
            "chart": charts.over_the_budget(rated) if len(rated) > 1 else "",
            "revisions": revisions,
            "techniques": techniques.split(journal.files(champion[0].strategy), model)
            if model and champion
            else None,
            "review": review.read_text(encoding="utf-8") if review.exists() else "",
            "tree": _tree(folder / "trajectory") if (folder / "trajectory" / tree.TREE).exists() else None,
        }
