"""Tries right and wrong answers on a small task in each of Polyglot's layouts. It fails on a wrong verdict.

From the repository's root: python -m benchmarks.polyglot [LANGUAGE...] [--grant PATH]...
docs/tasks.md says what to install and to grant.
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from arena.errors import ArenaError
from arena.evolve.coding import expect_toolchains
from arena.jobs.workers import Workers
from tests.arena.exercises import EXERCISES


def is_sound(language: str, grants: tuple[str, ...]) -> bool:
    """Prints a row for each answer."""
    exercise = EXERCISES[language]
    with tempfile.TemporaryDirectory() as folder:
        task = exercise.task(Path(folder), grants)
    try:
        expect_toolchains({language: task}, Workers(1))
    except ArenaError as error:
        print(error, file=sys.stderr)
        return False
    answers = {"right": "2 * n", "constant": "4"} | {
        f"wrong only behind {skip}": exercise.wrong_at.format(number)
        for skip, number in exercise.skipped.items()
    }
    # This one shows that the wrong answers fail for their value, and not because they do not compile.
    answers["right where tested"] = exercise.wrong_at.format(100)
    sound = True
    for name, expression in answers.items():
        began = time.monotonic()
        passed = exercise.passes(task, expression)
        expected = passed == name.startswith("right")
        verdict = ("passed" if passed else "failed") + ("" if expected else ", WRONGLY")
        print(f"| {language} | {name} | {verdict} | {time.monotonic() - began:.1f} |", flush=True)
        sound &= expected
    return sound


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE", help=", ".join(EXERCISES))
    parser.add_argument("--grant", action="append", default=[], metavar="PATH")
    arguments = parser.parse_args()
    if unknown := set(arguments.languages) - EXERCISES.keys():
        parser.error(f"there is no task in {', '.join(sorted(unknown))}")
    grants = tuple(map(os.path.abspath, arguments.grant))
    print("| Language | Answer | Verdict | Seconds |\n|---|---|---|--:|")
    verdicts = [is_sound(language, grants) for language in arguments.languages or EXERCISES]
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    main()
