"""Gives the author of a blind trial a learning run, with its calls as a command.

    python -m benchmarks.ladders.trial GAME RUN [--pool NAME] [OPPONENT...]

The first call makes the run, whose `workspace` folder is all that the author may read, and prints what a
learner is told. With opponents, it plays the workspace's bot against each from both sides, and writes the
replays there. No rating is played, so the author's first revision meets the ladder unseen:
`arena evaluate GAME RUN/workspace/strategy` is the trial.
"""

import argparse
import json
from pathlib import Path

from arena.jobs.workers import Workers
from arena.learn.calls import answer
from arena.learn.objective import objective
from arena.learn.run import open_run
from arena.learn.settings import Settings
from arena.storage.rules import Rules


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("run", type=Path)
    parser.add_argument("opponents", nargs="*")
    parser.add_argument("--pool", type=Path)
    given = parser.parse_intermixed_args()
    rules, settings = Rules.read(given.game), Settings(learner="mcp", referee=True, withhold=False)
    with Workers(1) as workers, open_run(given.run, rules, settings, workers, pool=given.pool) as run:
        if given.opponents:
            print(answer(run, "small_match", json.dumps({"opponent_ids": given.opponents}))[0])
            run.ledger.deliver()
        else:
            print(objective(run))


if __name__ == "__main__":
    main()
