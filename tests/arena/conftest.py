import os
from pathlib import Path

import pytest

from arena.bots.conditions import Conditions
from arena.bots.starters import python_starter
from arena.bots.trust import program_of
from arena.jobs.store import MatchRunner
from arena.jobs.workers import Workers
from arena.ladder import pools
from arena.ladder.contest import rate_pool
from arena.ladder.deals import Plan
from arena.ladder.schedule import Schedule
from arena.models import model
from arena.storage.rules import Rules
from tests.arena.helpers import run, write
from tests.arena.model_server import KEY, ModelServer


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    """And with no key, endpoint or proxy of whoever runs the tests."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("ANTHROPIC_", "OPENAI_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)


@pytest.fixture
def server(in_a_folder_of_its_own, monkeypatch):
    with ModelServer() as started:
        for maker, path in (("ANTHROPIC", ""), ("OPENAI", "/v1")):
            monkeypatch.setenv(f"{maker}_API_KEY", KEY)
            monkeypatch.setenv(f"{maker}_BASE_URL", started.url + path)
        yield started


@pytest.fixture(scope="session")
def small_pool(tmp_path_factory):
    """Six bots for connect four. They are the general starter, so they need no sandbox and are quick."""
    folder = tmp_path_factory.mktemp("small_pool")
    (folder / "starter.py").write_bytes(python_starter(Rules.read("connect_four")).files["bot.py"])
    rows = (f'b{n} = {{ source = "starter.py", CANDIDATES = {n}, PLAYOUTS = {n * n} }}' for n in range(1, 7))
    write(folder / "variants.toml", "\n".join(["[bots]", *rows]))
    bots = {name: program_of(name, bot.files) for name, bot in pools.read_bots(folder).items()}
    runner = MatchRunner(Workers(1), folder / "results.sqlite")
    rated = rate_pool(Rules.read("connect_four"), bots, runner, Conditions(), Plan(Schedule.PAIRS, 0, 5, 6))
    pools.write_pool(rated.pool, folder, rated.games)
    return folder


@pytest.fixture
def learn(small_pool, monkeypatch):
    """The arguments of a small run, which starts from a bot that plays at random."""
    monkeypatch.setattr(model, "_FIRST_WAIT", 0.01)
    run("new-bot", "connect_four", "--out", "weak.py")
    write("weak.py", Path("weak.py").read_text().replace("CANDIDATES = 6", "CANDIDATES = 1"))

    def arguments(*flags, folder="run", small=4, large=2):
        given = [
            "learn",
            "connect_four",
            "--pool",
            small_pool,
            "--bot",
            "weak.py",
            "--run",
            folder,
            "--workers",
            1,
        ]
        return list(map(str, [*given, "--no-secret-seeds", "--small", small, "--large", large, *flags]))

    return arguments
