"""The `torus` library against distances that networkx finds on a periodic grid."""

from itertools import product

import networkx as nx
import pytest

import rulelang
from rulelang.stdlib import library_path

SPEC = """game probe
players 1
use torus
option WIDTH = 1
option HEIGHT = 1
state:
  field at: Cell
turn 0
action Go:
  field cell: Cell
  update at = cell
terminal:
  pass
constant OPEN = {cell for cell in Cell if cell.x != 1}
observation:
  field sides: Sequence[Cell] = neighbors(at)
  field around: Sequence[Cell] = surrounding(at)
  field squares: Sequence[Sequence[Cell]] = [square(at, radius) for radius in range(4)]
  field discs: Sequence[Sequence[Cell]] = [disc(at, squared) for squared in range(7)]
  field gaps: Sequence[Array[Integer, 3]] = [
    [manhattan(at, cell), chebyshev(at, cell), squared_distance(at, cell)] for cell in Cell
  ]
  field offsets: Sequence[(Integer, Integer)] = [offset(at, cell) for cell in Cell]
  field far: Cell = shifted(at, -3 * WIDTH - 1, 5 * HEIGHT + 1)
  field diagonal: Sequence[Cell] = ray(at, 1, -1)
  field still: Sequence[Cell] = ray(at, 0, 0)
  field steps: Map[Cell, Integer] = distances(at, OPEN)
  field reached: Set[Cell] = region(at, OPEN)
  field touching: Boolean = touches(at, OPEN, {Cell(0, 0)})
"""


def plain(value):
    if isinstance(value, dict):
        return value["x"], value["y"]
    return list(map(plain, value)) if isinstance(value, list) else value


@pytest.mark.parametrize(
    ("width", "height", "backend"), [(6, 5, "native"), (3, 4, "python"), (2, 1, "python")]
)
def test_every_rule_from_every_cell(width, height, backend, tmp_path):
    (tmp_path / "probe.rule").write_text(SPEC)
    state = rulelang.load(tmp_path / "probe.rule", backend, {"WIDTH": width, "HEIGHT": height}).new(0)
    graph = nx.grid_2d_graph(width, height, periodic=True)
    cells = list(product(range(width), range(height)))
    for x, y in cells:
        state.apply({"action": "Go", "cell": {"x": x, "y": y}})
        view = {name: plain(value) for name, value in state.view(0).items()}
        steps = nx.shortest_path_length(graph, (x, y))
        legs = {(a, b): (steps[a, y], steps[x, b]) for a, b in cells}
        squared = {cell: dx * dx + dy * dy for cell, (dx, dy) in legs.items()}
        assert view["gaps"] == [[steps[cell], max(legs[cell]), squared[cell]] for cell in cells]
        assert [((x + dx) % width, (y + dy) % height) for dx, dy in view["offsets"]] == cells
        assert [(abs(dx), abs(dy)) for dx, dy in view["offsets"]] == list(legs.values())
        assert view["squares"] == [[cell for cell in cells if max(legs[cell]) <= n] for n in range(4)]
        assert view["discs"] == [[cell for cell in cells if squared[cell] <= n] for n in range(7)]
        assert view["around"] == [cell for cell in cells if max(legs[cell]) == 1]
        assert set(view["sides"]) - {(x, y)} == set(graph[x, y])
        assert view["sides"][:2] == [(x, (y - 1) % height), ((x + 1) % width, y)]
        assert view["far"] == ((x - 1) % width, (y + 1) % height)
        lap = [((x + n) % width, (y - n) % height) for n in range(1, width * height + 1)]
        assert (view["diagonal"], view["still"]) == (lap[: lap.index((x, y))], [])
        open_graph = graph.subgraph(cell for cell in cells if cell[0] != 1 or cell == (x, y))
        within = nx.shortest_path_length(open_graph, (x, y))
        assert dict(view["steps"]) == within and view["reached"] == sorted(within)
        assert view["touching"] == any(
            (0, 0) in graph[cell] or (height == 1 and cell == (0, 0)) for cell in within
        )


def test_it_has_the_names_of_grid():
    def names(library):
        lines = library_path(library).read_text().splitlines()
        words = [line.replace("(", " ").split() for line in lines if line[:1].isalpha()]
        return {word[1] for word in words if word[0] in ("rule", "record", "constant", "option")}

    assert names("grid") - names("torus") == {"on_grid"}
