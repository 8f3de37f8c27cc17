"""Building pools and rating against them, on one machine and on a cluster."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest
from distributed import LocalCluster

from arena.errors import InfrastructureError
from arena.jobs.workers import Workers
from tests.arena.helpers import ARENA, FIRST, as_json, eventually, needs_sandbox, run, searchers, write

pytestmark = needs_sandbox
STRENGTHS = [1, 25, 200]


def stored(folder):
    if not Path(folder, "results.sqlite").exists():
        return []
    with closing(sqlite3.connect(f"{folder}/results.sqlite")) as database, suppress(sqlite3.OperationalError):
        return [json.loads(text) for (text,) in database.execute("SELECT result FROM results ORDER BY key")]
    return []


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = searchers(tmp_path_factory.mktemp("pool"), STRENGTHS)
    return folder, as_json("pool", "connect_four", folder, "--rounds", 2, "--workers", 1)


def test_a_pool_is_ordered_by_strength_and_frozen(built):
    folder, rated = built
    assert [entry["name"] for entry in rated["entries"]] == ["b200", "b025", "b001"]
    assert as_json("ladder", "connect_four", "--pool", folder) == rated
    found = as_json("evaluate", "connect_four", "mcts", "--pool", folder, "--workers", 1)
    assert (found["games"], found["rank"], found["stamp"]) == (6, 1, rated["stamp"])
    assert found["elo_low"] < found["elo"] < found["elo_high"] and found["points"] >= 5
    assert sorted(row["seats"] for row in found["results"]) == [[0]] * 3 + [[1]] * 3
    assert as_json("ladder", "connect_four", "--pool", folder) == rated


def test_after_a_kill_the_same_command_finishes_the_job(built):
    command = [
        *ARENA,
        "pool",
        "connect_four",
        searchers("pool", STRENGTHS),
        "--rounds",
        "2",
        "--workers",
        "2",
    ]
    with subprocess.Popen(command) as first:
        eventually(lambda: len(stored("pool")) >= 3)
        family = psutil.Process(first.pid).children(recursive=True)
        first.kill()
    assert not Path("pool/pool.json").exists()
    eventually(lambda: not any(map(is_alive, family)), 20)
    assert json.loads(subprocess.check_output([*command, "--json"])) == built[1]
    assert stored("pool") == stored(built[0]) and len(stored("pool")) == 12
    assert [result["bots"][0] for result in stored("pool")].count("b025") == 4


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_a_cluster_gives_the_same_results_though_a_worker_is_lost(built, tmp_path):
    settings = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    (tmp_path / "elsewhere").mkdir()
    os.chdir(tmp_path / "elsewhere")
    with LocalCluster(n_workers=2, threads_per_worker=1, scheduler_port=0, **settings) as cluster:
        # The workers started in another folder, so they cannot find the bots by their paths.
        os.chdir(tmp_path)
        arguments = ["pool", "connect_four", searchers("pool", STRENGTHS), "--rounds", "2", "--json"]
        with ThreadPoolExecutor(1) as thread:
            output = thread.submit(
                subprocess.check_output, [*ARENA, *arguments, "--scheduler", cluster.scheduler_address]
            )
            eventually(lambda: stored("pool") or output.done())
            os.kill(cluster.workers[0].pid, signal.SIGKILL)
            assert json.loads(output.result()) == built[1]
    assert stored("pool") == stored(built[0])


def test_a_local_worker_that_dies_is_replaced_but_not_for_ever():
    once = "import os; os.path.exists('died') or (open('died', 'w'), os._exit(1))"
    with Workers(2) as workers:
        assert len(list(workers.each(exec, ["1", "2", once, "3"]))) == 4
        with pytest.raises(InfrastructureError, match="died 3 times"):
            list(workers.each(os._exit, [1]))


def test_a_bot_that_never_gets_ready_is_named_and_the_rest_is_played():
    write("pool/stuck.py", "import time; time.sleep(600)")
    write("pool/variants.toml", '[bots]\nrandom = { source = "random" }\nmcts = { source = "mcts" }')
    (failed,) = as_json("pool", "tic_tac_toe", "pool", "--startup-time", 0.3, "--workers", 1)["failed"]
    assert (failed["name"], len(stored("pool"))) == ("stuck", 2) and "timeout" in failed["reason"]


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("searcher.py", "import", "# edited\nimport", "has changed"),
        ("variants.toml", "= 25 ", "= 26 ", "b025 has changed"),
        ("variants.toml", "= 25 ", "= 1000 ", "from 1 to 300"),
        ("variants.toml", "ITERATIONS = 25 ", "ITERATION = 25 ", "did you mean ITERATIONS"),
        ("variants.toml", "[bots]", "[bot]", "bot:"),
        ("pool.json", '"elo": 1', '"elo": 2', "stamp"),
        ("pool.json", '"version": 2', '"version": 9', "version 9"),
    ],
)
def test_a_pool_that_was_changed_is_refused(built, file, old, new, words):
    path = shutil.copytree(built[0], Path("pool")) / file
    path.write_text(path.read_text().replace(old, new))
    done = run("evaluate", "connect_four", "random", "--pool", "pool")
    assert done.exit_code == 1 and words in done.stderr


def test_wrong_usage(built):
    write("lonely/bot.py", FIRST)
    for arguments, words in [
        (["evaluate", "tic_tac_toe", "random", "--pool", built[0]], "another game"),
        (["ladder", "tic_tac_toe", "--pool", "lonely"], "arena pool"),
        (["pool", "tic_tac_toe", "lonely"], "at least two"),
        (["pool", "tic_tac_toe", "nowhere"], "no folder"),
        (["evaluate", "pacman", "random", "--results", "lonely/bot.py"], "not a database"),
    ]:
        done = run(*arguments)
        assert done.exit_code in (1, 2) and words in done.stderr
    assert Path("lonely/bot.py").read_text() == FIRST
