"""Measures the play-tester on planted leaks, and on games that have none.

python -m benchmarks.leaks [--seeds N] [--games N] [--shipped]
"""

import argparse
import re
import tempfile
from collections import Counter
from pathlib import Path

import rulelang
from rulelang.playtest import play_test
from rulelang.playtest.examples import Examples
from tests.playtest.planted import MEANT, PLANTED

TESTS = Path(__file__).parent.parent / "tests" / "specs"


def verdict(path: Path, backend: str, games: int, seed: int) -> str:
    """Also pastes in each leak's examples, which must pass."""
    found = play_test(path, rulelang.load(path, backend), None, games, seed)
    leaks = [finding for finding in found if finding.kind == "leak"]
    text = path.read_text()
    for leak in leaks:
        path.write_text("\n".join([text, *list(leak.lines(path))[1:], ""]))
        failures = [outcome for outcome in Examples(path).run() if outcome.failure]
        path.write_text(text)
        if failures or not leak.twin:
            raise SystemExit(f"the examples of this finding do not show it: {leak.message}: {failures}")
    return "fails" if leaks else "listed" if any(not finding.fails for finding in found) else "silent"


def undeclared(text: str) -> str:
    return re.sub(r"\bReveals\b", "Tells", text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument(
        "--shipped", action="store_true", help="the shipped and test specs, with no `Reveals`"
    )
    arguments = parser.parse_args()
    if arguments.shipped:
        paths = [*rulelang.shipped().values(), *sorted(TESTS.rglob("*.rule"))]
        secret = [path for path in paths if rulelang.load(path, "python").has_secrets]
        groups = {"with secrets": {path.stem: undeclared(path.read_text()) for path in secret}}
    else:
        groups = {
            "planted": {name: leak.text for name, (leak, _) in PLANTED.items()},
            "sound twin": {name: sound.text for name, (_, sound) in PLANTED.items()},
            "meant": {name: case.text for name, case in MEANT.items()},
        }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "case.rule")
        for group, texts in groups.items():
            totals: Counter[str] = Counter()
            for name, text in texts.items():
                path.write_text(text)
                backend = "native" if arguments.shipped else "python"
                verdicts = [
                    verdict(path, backend, arguments.games, 1000 * (n + 1)) for n in range(arguments.seeds)
                ]
                totals.update(verdicts)
                print(f"{group}: {name}: {', '.join(verdicts)}", flush=True)
            print(f"== {group}: {dict(totals)}", flush=True)


if __name__ == "__main__":
    main()
