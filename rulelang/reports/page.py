"""The complexity report as one page that needs no network."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from rulelang.errors import inert
from rulelang.loading import catalog
from rulelang.metrics import Measures, measure
from rulelang.metrics.measures import ast_nodes
from rulelang.metrics.play import PlayMeasures
from rulelang.pages import environment, packed
from rulelang.reports.games import game_json
from rulelang.reports.paper import is_shipped, published, rank_correlation
from rulelang.reports.use import Use
from rulelang.syntax import parse, read_source


def report_page(
    games: Sequence[Measures], played: Mapping[str, PlayMeasures], uses: Mapping[str, Mapping[str, Use]]
) -> str:
    """`played` and `uses` are by path. A game's uses are by the kind of games that they count."""
    by_file = {Path(game.path).resolve(): game for game in games}
    waiting = list(by_file.values())
    for game in waiting:
        if game.base_path and (base := Path(game.base_path).resolve()) not in by_file:
            by_file[base] = measure(parse(read_source(base)))
            waiting.append(by_file[base])
    keys = _keys(by_file)
    described = []
    for file, game in by_file.items():
        base_file = Path(game.base_path).resolve() if game.base_path else None
        base_of_game = (keys[base_file], by_file[base_file]) if base_file else None
        described.append(
            {
                "key": keys[file],
                "own": not is_shipped(game.name, file),
                **_paper_json(game.name, file),
                **game_json(game, base_of_game, played.get(game.path), uses.get(game.path, {})),
            }
        )
    # The other shipped games give a scale, and are not explored.
    others = [
        {"name": name, "nodes": ast_nodes(parse(read_source(path))), **_paper_json(name, path)}
        for name, path in catalog.shipped().items()
        if path.resolve() not in by_file
    ]
    ranked = sorted([*described, *others], key=lambda game: -game["nodes"])
    data = {"games": ranked, "correlations": _correlations(ranked), "play_headings": PlayMeasures.HEADINGS}
    return environment(__package__).get_template("report.html.j2").render(data=packed(data))


def _keys(by_file: Mapping[Path, Measures]) -> dict[Path, str]:
    """What the page calls each game. Of two with one name, a user's own also has the end of its path."""
    keys = {}
    for file, game in by_file.items():
        others = [other for other, its in by_file.items() if its.name == game.name and other != file]
        if others and not is_shipped(game.name, file):
            keys[file] = inert(f"{game.name} ({_telling_end(file, others)})")
        else:
            keys[file] = inert(game.name)
    return keys


def _telling_end(file: Path, others: Sequence[Path]) -> str:
    """The shortest end of its path that no other has. The page may be published, so it gives no more."""
    length = 1
    while any(other.parts[-length:] == file.parts[-length:] for other in others):
        length += 1
    return "/".join(file.parts[-length:])


def _paper_json(name: str, path: Path) -> dict[str, Any]:
    figures = published(name, path)
    return {"paper": figures and vars(figures)}


def _correlations(games: Sequence[Mapping[str, Any]]) -> dict[str, float | None]:
    contested = [game for game in games if game["paper"] and game["paper"]["best_rank"]]
    sizes = [game["nodes"] for game in contested]
    return {
        key: rank_correlation(sizes, [game["paper"][key] for game in contested])
        for key in ("ast_nodes", "best_rank")
    }
