"""Search with heuristics against plain search, at equal CPU time for each decision.

    python -m benchmarks.heuristics [--milliseconds T] [--pairs N] [--seed S] [FILE...]

Before each decision, a side sets its iterations from the CPU time that its recent ones took, as a bot on a
clock would. Each seed is played from both seats. The intervals are at 95%: Wilson's over the games for the
share of points, and Student's over the pairs of games for the lead in score.
"""

import argparse
import math
import time
from pathlib import Path
from statistics import NormalDist, fmean

import arena
import rulelang
from arena.stats.intervals import Estimate, estimate, spelt

FILES = sorted((Path(__file__).parents[1] / "specs" / "heuristics").glob("*.rule"))
MEMORY = 0.9
"""How much of the record of an iteration's cost is kept at each decision. It changes as a game goes on."""
NO_BUDGET = 2**62


class Searcher:
    def __init__(self, game: rulelang.Game, seconds: float) -> None:
        self.game, self._allowed = game, seconds
        self._recent_seconds, self._recent_iterations = seconds, 10.0
        self._seconds, self._iterations, self._decisions = 0.0, 0, 0

    def __call__(self, decision: arena.Decision) -> rulelang.Action:
        view, seed = decision.view, decision.random.getrandbits(64)
        # Time that is saved or overspent is evened out over the next decisions.
        saved = self._decisions * self._allowed - self._seconds
        planned = self._allowed + (1 - MEMORY) * saved
        count = max(1, round(planned * self._recent_iterations / self._recent_seconds))
        start = time.process_time()
        action = rulelang.search(self.game, view, decision.player, seed, iterations=count, budget=NO_BUDGET)
        seconds = time.process_time() - start
        self._recent_seconds = MEMORY * self._recent_seconds + seconds
        self._recent_iterations = MEMORY * self._recent_iterations + count
        self._seconds += seconds
        self._iterations += count
        self._decisions += 1
        return action

    def mean_effort(self) -> str:
        return f"{self._iterations / self._decisions:,.0f} in {1000 * self._seconds / self._decisions:.2f} ms"


def play_pair(guided: Searcher, plain: Searcher, seed: int) -> list[tuple[float, float]]:
    """The guided side's points and its lead in score, from each seat."""
    outcomes = []
    for seat, bots in enumerate([(guided, plain), (plain, guided)]):
        match = arena.play(plain.game, bots, seed)
        assert match.ranks and match.scores and not match.forfeits
        points = 0.5 + (match.ranks[1 - seat] - match.ranks[seat]) / 2
        outcomes.append((points, match.scores[seat] - match.scores[1 - seat]))
    return outcomes


def wilson(points: list[float]) -> Estimate:
    share, spread = fmean(points), NormalDist().inv_cdf(0.975) ** 2 / len(points)
    centre = (share + spread / 2) / (1 + spread)
    margin = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return Estimate(share, centre - margin, centre + margin, len(points))


def compare(path: Path, seconds: float, seeds: range) -> list[str]:
    guided = Searcher(rulelang.load(path, "native"), seconds)
    plain = Searcher(rulelang.load(guided.game.name, "native"), seconds)
    pairs = [play_pair(guided, plain, seed) for seed in seeds]
    points = [won for pair in pairs for won, _ in pair]
    return [
        guided.game.name,
        guided.mean_effort(),
        plain.mean_effort(),
        ", ".join(str(points.count(won)) for won in (1, 0.5, 0)),
        spelt(wilson(points), ".0%"),
        spelt(estimate([fmean(lead for _, lead in pair) for pair in pairs])),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=FILES, metavar="FILE")
    parser.add_argument("--milliseconds", type=float, default=1, metavar="T")
    parser.add_argument("--pairs", type=int, default=25, metavar="N")
    parser.add_argument("--seed", type=int, default=1000, metavar="S", help="the first")
    given = parser.parse_args()
    print("| Game | Iterations with heuristics | Without | Won, drawn, lost | Points | Lead in score |")
    print("|---|--:|--:|--:|--:|--:|")
    for path in given.files:
        cells = compare(path, given.milliseconds / 1000, range(given.seed, given.seed + given.pairs))
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
