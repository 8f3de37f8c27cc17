"""A four-seat contest of trivial bots, from its entries to its site.

    python -m benchmarks.contest [--entries N] [--degree N] [--workers N]

The contest is Hungry Geese between sandboxed bots, a quarter in Python and the rest in C. It is run three
times: straight through, with each command killed by SIGKILL part of the way and started again, and on a Dask
cluster on 127.0.0.1. All three must give the same ratings, games and site, byte for byte. Memory is resident,
sampled twice a second.
"""

import argparse
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import psutil

GAME = "hungry_geese"
ARENA = [sys.executable, "-m", "arena.cli"]
PYTHON_BOT = """
def act(decision):
    if decision.random.random() < {steadiness}:
        return decision.legal[0]
    return decision.random_action()
"""
C_BOT = """
#include "arena.h"

int main(void) {{
    uint64_t generator = join_match().seed;
    for (;;) {{
        const Decision *decision = await_decision();
        bool steady = random_real(&generator) < {steadiness};
        send_choice(&decision->legal[steady ? 0 : random_below(&generator, decision->legal_count)]);
    }}
}}
"""
# A time-out on a busy machine would make the runs differ.
NO_CLOCKS = ["--move-time", "0", "--startup-time", "0"]
SAMPLE_SECONDS = 0.5


@dataclass
class Cost:
    """Of a command. Memory is in bytes."""

    seconds: float = 0
    own_memory: int = 0
    all_memory: int = 0
    """With every process that the benchmark has started. Shared pages count once for each process."""


def write_entries(folder: Path, count: int) -> None:
    """A goose that keeps going straight never turns back on itself, so a steadier bot is a stronger one."""
    folder.mkdir(parents=True)
    for number in range(count):
        suffix, bot = (".c", C_BOT) if number % 4 else (".py", PYTHON_BOT)
        (folder / f"entry-{number:03}{suffix}").write_text(bot.format(steadiness=0.9 * number / count))


def resident(process: psutil.Process) -> int:
    try:
        return process.memory_info().rss
    except psutil.NoSuchProcess:
        return 0


def run(arguments: Sequence[object], cost: Cost, kill_when: Callable[[], bool] | None = None) -> None:
    """Adds to `cost`. With `kill_when`, the command must still be running when that comes true."""
    start = time.monotonic()
    with subprocess.Popen([*ARENA, *map(str, arguments)], stdout=subprocess.DEVNULL) as command:
        process = psutil.Process(command.pid)
        while command.returncode is None:
            if kill_when and kill_when():
                children = process.children(recursive=True)
                command.kill()
                command.wait()
                expect_ended(children)
                break
            cost.own_memory = max(cost.own_memory, resident(process))
            cost.all_memory = max(
                cost.all_memory, sum(map(resident, psutil.Process().children(recursive=True)))
            )
            with suppress(subprocess.TimeoutExpired):
                command.wait(SAMPLE_SECONDS)
        else:
            if command.returncode or kill_when:
                sys.exit(
                    f"`arena {arguments[0]}` {'failed' if command.returncode else 'ended before its kill'}"
                )
    cost.seconds += time.monotonic() - start


def expect_ended(children: list[psutil.Process]) -> None:
    """The workers and bots of a command that was killed must end by themselves."""

    def is_running(child: psutil.Process) -> bool:
        with suppress(psutil.NoSuchProcess):
            return child.is_running() and child.status() != psutil.STATUS_ZOMBIE
        return False

    deadline = time.monotonic() + 60
    while left := list(filter(is_running, children)):
        if time.monotonic() > deadline:
            sys.exit(f"these outlived the kill: {left}")
        time.sleep(SAMPLE_SECONDS)


def stored_games(folder: Path) -> int:
    address = f"{(folder / 'entries' / 'results.sqlite').as_uri()}?mode=ro"
    with suppress(sqlite3.OperationalError), closing(sqlite3.connect(address, uri=True)) as database:
        return int(database.execute("SELECT count(*) FROM results").fetchone()[0])
    return 0


def published(folder: Path) -> dict[Path, str]:
    """A hash of each file that must not depend on how the contest was run."""
    paths = [*(folder / "entries").glob("*.json"), *(folder / "site").rglob("[!.]*.*")]
    return {path.relative_to(folder): sha256(path.read_bytes()).hexdigest() for path in paths}


def contest(folder: Path, entries: int, flags: Sequence[object], kill_after: int = 0) -> None:
    """`kill_after` is the number of games, and then of their pages, at which each command is killed."""
    write_entries(folder / "entries", entries)
    rating = ["pool", GAME, folder / "entries", *NO_CLOCKS, *flags]
    publishing = ["ladder", GAME, "--pool", folder / "entries", "--html", folder / "site"]
    for arguments, is_due in (
        (rating, lambda: stored_games(folder) >= kill_after),
        (publishing, lambda: len(list(folder.glob("site/games/*.html"))) >= kill_after),
    ):
        cost = Cost()
        if kill_after:
            run(arguments, cost, is_due)
        run(arguments, cost)
        memory = f"{cost.own_memory / 2**20:>16.0f}{cost.all_memory / 2**20:>16.0f}"
        print(f"{folder.name:<10}{arguments[0]!s:<9}{cost.seconds:>9.1f}{memory}", flush=True)


def on_dask(folder: Path, entries: int, flags: Sequence[object], workers: int) -> None:
    from distributed import LocalCluster

    with LocalCluster(  # type: ignore[no-untyped-call]
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
    ) as cluster:
        contest(folder, entries, [*flags, "--scheduler", cluster.scheduler_address])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--entries", type=int, default=200)
    parser.add_argument("--degree", type=int, default=6, help="how many others each bot meets")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    given = parser.parse_args()
    flags = ["--degree", given.degree, "--workers", given.workers]
    # The first load builds the referee, which is no part of a contest's cost.
    run(["match", GAME, *["random"] * 4], Cost())
    print(f"{'Run':<10}{'Command':<9}{'Seconds':>9}{'Peak MiB: own':>16}{'all processes':>16}")
    with tempfile.TemporaryDirectory() as name:
        straight, killed, dask = (Path(name, one) for one in ("straight", "killed", "dask"))
        contest(straight, given.entries, flags)
        pool, games = json.loads((straight / "entries" / "pool.json").read_text()), stored_games(straight)
        if len(pool["entries"]) != given.entries or any(entry["forfeits"] for entry in pool["entries"]):
            sys.exit("an entry failed or forfeited")
        contest(killed, given.entries, flags, kill_after=games // 3)
        on_dask(dask, given.entries, flags, given.workers)
        expected = published(straight)
        for folder in (killed, dask):
            if different := {path for path, _ in published(folder).items() ^ expected.items()}:
                sys.exit(
                    f"the run `{folder.name}` differs in {len(different)} files, such as {min(different)}"
                )
        sizes = [path.stat().st_size for path in (straight / "site").rglob("*.*")]
        viewers = len(list(straight.glob("site/games/*.html")))
    print(f"{given.entries} entries played {games:,} games, and all three runs agree.")
    print(f"The site takes {sum(sizes) / 2**20:.1f} MiB, in {len(sizes):,} files with {viewers:,} viewers.")


if __name__ == "__main__":
    main()
