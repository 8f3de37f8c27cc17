"""Generals' set-up against 4,000 maps of the contest's judge. The traces load their maps, so they miss it."""

from statistics import fmean, stdev

import pytest

import rulelang

JUDGE_MAPS = 4000
JUDGE_MEANS = {"MOUNTAIN": 51.7, "BOG": 27.3}
JUDGE_MOUNTAIN_DEVIATION = 18
JUDGE_CARVED_SHARE = 0.5


@pytest.fixture(scope="module")
def game():
    return rulelang.load("generals", "native")


@pytest.fixture(scope="module")
def views(game):
    return [game.new(seed).view(0) for seed in range(2000)]


@pytest.fixture(scope="module")
def carvings(game):
    """For each map, how many steps were carved and how far apart the mains are."""
    found = []
    for seed in range(200):
        names = []
        view = game.new(seed, chance=lambda draw, names=names: names.append(draw.name) or draw.outcome).view(
            0
        )
        found.append((names.count("closer"), distance(view)))
    return found


def distance(view):
    first, second = (general["cell"] for general in view["General"][:2])
    return abs(first["x"] - second["x"]) + abs(first["y"] - second["y"])


def counts(views, ground):
    return [sum(row.count(ground) for row in view["terrain"]) for view in views]


@pytest.mark.parametrize("ground", JUDGE_MEANS)
def test_the_mean_count_of_a_terrain(views, ground):
    """Within four standard errors of the difference between the two samples."""
    found = counts(views, ground)
    error = stdev(found) * (1 / len(found) + 1 / JUDGE_MAPS) ** 0.5
    assert fmean(found) == pytest.approx(JUDGE_MEANS[ground], abs=4 * error)


def test_the_spread_of_the_mountains(views):
    """The judge's figure is rounded to a whole number, and the standard error is about 0.35."""
    assert stdev(counts(views, "MOUNTAIN")) == pytest.approx(JUDGE_MOUNTAIN_DEVIATION, abs=1.5)


def test_half_of_the_maps_are_carved(carvings):
    share = fmean(steps > 0 for steps, _ in carvings)
    assert share == pytest.approx(JUDGE_CARVED_SHARE, abs=3 * 0.5 / len(carvings) ** 0.5)


def test_a_carved_map_has_two_shortest_paths(carvings):
    assert {steps / far for steps, far in carvings} == {0, 2}


def test_the_generals_and_their_armies(views):
    expected = [("MAIN", "PLAIN")] * 2 + [("SUB", "PLAIN")] * 4
    expected += [("WELL", "PLAIN")] * 7 + [("WELL", "MOUNTAIN")] * 3
    armies = {"MAIN": set(), "SUB": set(), "WELL": set()}
    for view in views:
        placed = [(one["kind"], one["cell"]["x"], one["cell"]["y"]) for one in view["General"]]
        assert [(kind, view["terrain"][x][y]) for kind, x, y in placed] == expected
        assert len({(x, y) for _, x, y in placed}) == view["General.next_id"] == 16
        for kind, x, y in placed:
            armies[kind].add(view["army"][x][y])
    assert armies == {"MAIN": {0}, "SUB": set(range(10, 21)), "WELL": {3, 4, 5}}
    assert min(map(distance, views)) == 19
