"""Compares the oracle with the referees on generated specs, or on spec files.

From the repository's root: python -m tests.differential [--shrink] SEED_OR_PATH...
"""

import argparse
import faulthandler
import gc
import json
import multiprocessing
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

from rulelang import SpecError
from tests.differential.cases import CHECKS, cases
from tests.differential.harness import REFEREES, Disagreement
from tests.differential.shrink import shrink

SECONDS_UNTIL_HUNG = 300
WARM_UP = "game warm_up\nplayers 1\nturn 0\naction Wait:\n  pass\nterminal:\n  pass\n"


def outcome(text, referees=tuple(REFEREES), check="play"):
    """What the comparison found, as JSON."""
    counts = Counter()
    faulthandler.dump_traceback_later(SECONDS_UNTIL_HUNG, exit=True)
    try:
        CHECKS[check](text, referees, counts)
    except SpecError as error:
        return {"counts": counts + Counter(rejected=1), "rejection": error.diagnostics[0].title}
    except Disagreement as found:
        details = {
            "difference": str(found),
            "symptom": [found.aspect, *found.kinds],
            "referees": found.referees,
        }
        return {"counts": counts + Counter(disagreements=1), **details}
    finally:
        faulthandler.cancel_dump_traceback_later()
    return {"counts": counts}


def isolated_outcome(text, referees=tuple(REFEREES), check="play"):
    """`outcome` in a child process, since a wrong native referee may crash or corrupt its own."""
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    def work():
        # The child is short-lived, and a collection would make it copy all of its parent's memory.
        gc.disable()
        sender.send(outcome(text, referees, check))

    child = context.Process(target=work)
    child.start()
    sender.close()
    try:
        return receiver.recv()
    except EOFError:
        counts = Counter(disagreements=1)
        return {"counts": counts, "difference": "the process died", "symptom": "death", "referees": referees}
    finally:
        child.join()


def shrunk(text, found, check):
    """A smaller spec on which the same referees differ in the same way, and its outcome."""

    def still_fails(candidate):
        return isolated_outcome(candidate, found["referees"], check).get("symptom") == found["symptom"]

    text = shrink(text, still_fails)
    return text, isolated_outcome(text, check=check)


def outcome_of_cases(name, given, referees, shrinking):
    """Adds up the counts of one seed's or file's cases, as far as the first that shows a disagreement."""
    counts, found = Counter(specs=1), {}
    for check, text in given:
        found |= isolated_outcome(text, referees, check)
        counts += found["counts"]
        if "difference" in found:
            text, found = shrunk(text, found, check) if shrinking else (text, found)
            found["report"] = f"Spec {name}, with --check {check}:\n{text}\n{found.get('difference')}\n"
            break
    return {**found, "counts": counts}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("specs", nargs="+", metavar="SEED_OR_PATH")
    parser.add_argument("--shrink", action="store_true", help="shrink each spec that shows a disagreement")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each spec")
    parser.add_argument("--referees", default=",".join(REFEREES), help="some of: %(default)s")
    parser.add_argument("--check", choices=CHECKS, default="play", help="what to compare on a spec's file")
    arguments = parser.parse_args()
    referees = arguments.referees.split(",")
    # This imports the compiler and fills its caches once, so that each child process does not have to.
    outcome(WARM_UP)
    failed = False
    for name in arguments.specs:
        if name.isdigit():
            given = cases(int(name))
        else:
            given = [(arguments.check, Path(name).read_text(encoding="utf-8"))]
        found = outcome_of_cases(name, given, referees, arguments.shrink)
        failed = failed or "report" in found
        if arguments.json:
            print(json.dumps({"spec": name, **found}), flush=True)
        else:
            print(
                found.get("report") or f"Spec {name}: {found.get('rejection') or dict(found['counts'])}",
                flush=True,
            )
    return int(failed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="differential-") as cache:
        os.environ["RULELANG_CACHE"] = cache
        sys.exit(main())
