"""The search and its operators, against the figures and faults of the original."""

import random
from collections import Counter
from statistics import fmean

import pytest

from arena.evolve import simulation
from arena.evolve.archive import Node, Operator, Outcome
from arena.evolve.landscape import climb, suspects
from arena.evolve.operators import Evidence, eligible, gather
from arena.evolve.search import EditFailed, Search, Strategy
from tests.arena.helpers import as_json, run
from tests.browser import browser, opened

BIRTHS = [0, 1, 4, 7, 11, 15, 20, 26, 33, 39, 47, 55, 63, 72, 82, 92, 102, 113, 124, 136, 148, 160, 173, 187]
CLONAL, REACTION_NORM, HYBRID = Operator


class Coins:
    """Each version passes each task by a fixed chance."""

    def __init__(self, chance=0.5, tasks=60):
        self.chance, self.tasks = chance, [f"{at:03}" for at in range(tasks)]

    def evaluate(self, jobs):
        return [
            (node, task, Outcome(random.Random(f"{node.id} {task}").random() < self.chance, ""))
            for node, task in jobs
        ]

    def expect_start(self, files):
        pass

    def diagnose(self, evidence, generator):
        return {}

    def edit(self, files, diagnosis):
        return {"code": files["code"] + b"+"}


def searched(problem=None, **strategy):
    problem = problem or Coins()
    search = Search({"code": b""}, problem, problem, Strategy(**strategy))
    return search, search.run()


def node(id, results, parent=None):
    made = Node(id, {}, parent)
    for task, result in zip("abcdef", results, strict=False):
        if result != " ":
            made.note(task, Outcome(result == "+", ""))
    return made


@pytest.mark.parametrize("strategy", [{"batch": 1}, {"batch": 2}, {"batch": 3, "cool_down": True}])
def test_children_are_born_at_the_published_points(strategy):
    search, stopped = searched(**strategy)
    assert [child.birth.born_at for child in search.nodes[1:]] == BIRTHS and not stopped
    assert sum(len(child.outcomes) for child in search.nodes[1:]) == search.spent == 200
    # The original adds a clade's outcomes to its founder's own at each draw.
    assert sum(search.nodes[0].counts) == 60 and sum(search.nodes[0].clade_counts) == 260


def test_a_wide_batch_starts_with_more_children():
    assert [child.birth.born_at for child in searched(batch=16)[0].nodes[1:7]] == [0] * 5 + [15]


def test_with_no_pass_at_all_the_search_goes_on():
    """The original raises an error here."""
    assert len(searched(Coins(0))[0].nodes) == 25


def test_with_no_failure_at_all_it_stops():
    assert "no operator" in searched(Coins(1))[1]


def test_the_weights_choose_the_operators():
    def used(weights):
        searches = [searched(weights=weights, seed=seed)[0] for seed in range(20)]
        return Counter(child.birth.operator for search in searches for child in search.nodes[1:])

    assert used((1, 0, 0)).keys() == {CLONAL} and used((1, 1, 1)).keys() == set(Operator)
    counts = used((0.1, 0.45, 0))
    assert counts[CLONAL] / counts.total() == pytest.approx(2 / 11, abs=0.06) and not counts[HYBRID]


@pytest.mark.parametrize(("strategy", "share"), [({"failed_boost": 1}, 0.5), ({"failed_boost": 3}, 0.75)])
def test_the_failed_pool_weights_the_tasks(strategy, share):
    search, _ = searched(Coins(tasks=1000), **strategy)
    failed = set(search.nodes[0].tasks(passed=False))
    assert fmean(task in failed for child in search.nodes[1:] for task in child.outcomes) == pytest.approx(
        share, abs=0.09
    )


def test_without_drawing_each_node_walks_the_list():
    nodes = searched(random_tasks=0)[0].nodes
    assert all(sorted(one.outcomes) == Coins().tasks[: len(one.outcomes)] for one in nodes)


def test_evaluations_and_children_go_to_the_better_clade():
    class Lopsided(Coins):
        def evaluate(self, jobs):
            return [(one, task, Outcome(int(task) % 10 < (9 if one.id % 2 else 2), "")) for one, task in jobs]

    search, _ = searched(Lopsided())
    assert sum(len(one.outcomes) for one in search.nodes[1::2]) > 150 and search.best.id % 2


def test_an_edit_has_two_tries_and_five_failures_stop_the_search():
    class Broken(Coins):
        tries = 0

        def expect_start(self, files):
            self.tries += 1
            raise EditFailed("no start")

    search, stopped = searched(problem := Broken())
    assert (problem.tries, len(search.nodes)) == (10, 1) and "no start" in stopped
    problem.edit = lambda files, diagnosis: files
    assert "changed nothing" in search.run()


def test_an_evaluation_with_no_outcome_is_not_charged():
    class Flaky(Coins):
        calls = 0

        def evaluate(self, jobs):
            self.calls += 1
            return super().evaluate(jobs if self.calls % 7 else jobs[1:])

    search, _ = searched(Flaky())
    assert sum(len(child.outcomes) for child in search.nodes[1:]) == 200


def test_the_published_beliefs():
    counts = [(0, 0), (1, 0), (3, 0), (7, 6), (8, 12), (16, 12), (9, 1), (40, 10)]
    nodes = [
        Node(0, {}, outcomes=dict.fromkeys(range(passes + failures)), passes=passes)
        for passes, failures in counts
    ]
    assert [round(one.belief, 4) for one in nodes] == [
        0.01,
        0.1,
        0.3162,
        0.2488,
        0.1891,
        0.3574,
        0.5302,
        0.6436,
    ]


def test_eligibility():
    root = node(0, "--")
    for results, peer, operators in [
        ("+", "+", []),
        ("-", " -", [CLONAL]),
        ("+-", "+", [CLONAL, REACTION_NORM]),
        ("++", "-", [HYBRID]),
        ("--", "+", [CLONAL, REACTION_NORM, HYBRID]),
    ]:
        nodes = [root, node(1, results, root), node(2, peer, root)]
        assert eligible(nodes[1], nodes) == operators


def test_the_evidence_of_a_reaction_norm():
    def drawn(results):
        return {
            "".join(gather(REACTION_NORM, node(1, results), [], random.Random(seed)).tasks)
            for seed in range(40)
        }

    assert drawn("-+-") == {"ac", "ca"} and drawn("-++") == {"ab", "ba", "ac", "ca"}


@pytest.mark.parametrize(
    ("drawn", "peer", "edited"),
    [("-+", "+", 1), ("+", "-+", 2), ("-", "-+", 2), ("-+", "-", 1), ("-", "-", 1)],
)
def test_who_is_edited_in_a_hybridisation(drawn, peer, edited):
    nodes = [root := node(0, "-"), node(1, drawn, root), node(2, peer, root)]
    evidence = gather(HYBRID, nodes[1], nodes, random.Random(0))
    assert (evidence.node.id, evidence.reference.id, evidence.tasks) == (edited, 3 - edited, ["a"])


def test_the_simulation_copies_the_authors_random_stream():
    assert simulation.Mulberry32(42).take(3) == pytest.approx([0.6011037519, 0.4482905590, 0.8524657935])
    assert simulation.simulate(20, 2, 5) == {
        "dgm": [12, 19, 13, 9, 9],
        "hgm": [8, 8, 9, 8, 8],
        "mgm": [4, 2, 4, 6, 5],
    }


def test_the_simulation_gives_the_known_means_and_draws_its_sweep(tmp_path):
    found = as_json("simulate", "--d0", 20, "--rho", 2, "--runs", 600)
    assert found == {
        "dgm": pytest.approx(12.88, abs=0.8),
        "hgm": pytest.approx(9.01, abs=0.15),
        "mgm": pytest.approx(4.13, abs=0.15),
    }
    run("simulate", "--runs", 3, "--html", "sweep.html")
    with browser() as chromium, opened(chromium, tmp_path / "sweep.html") as page:
        assert all(words in page.inner_text("main") for words in ("d0 = 80", "MGM, rho 1.2"))


def test_each_operator_leaves_its_own_suspects():
    def ran(id, **runs):
        return Node(
            id,
            {},
            outcomes={task: Outcome(passed, "", {"bits": bits}) for task, (passed, bits) in runs.items()},
        )

    own = ran(
        1, a=(False, {1: 0, 2: 0, 3: 0}), b=(False, {3: 0, 4: 0}), c=(True, {1: 0, 9: 0}), d=(False, {7: 0})
    )
    for operator, tasks, reference, left in [
        (CLONAL, "a", None, [1, 2, 3]),
        (REACTION_NORM, "ab", None, [3]),
        (REACTION_NORM, "ca", None, [2, 3]),
        (REACTION_NORM, "bd", None, [3, 4, 7]),
        (HYBRID, "a", ran(2, a=(True, {1: 0, 2: 1, 3: 0})), [2]),
        (HYBRID, "a", ran(2, a=(False, {1: 0, 2: 1, 3: 0})), [1, 3]),
    ]:
        assert suspects(Evidence(operator, own, list(tasks), reference)) == left


def test_the_real_search_climbs_the_landscape():
    assert fmean(climb(("mgm", 20, seed)).closest for seed in range(10)) < 19
    found = as_json("simulate", "--emergent", "--runs", 2, "--workers", 1)
    assert len(found) == 5 and found["hgm"]["chosen_less_hgm"]["mean"] == 0
