"""The controller of a learning run, through the calls that a learner has."""

import io
import json
import os
import socket
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

import pytest

from arena.bots.conditions import Conditions
from arena.bots.parameters import with_values
from arena.bots.programs import SHIPPED
from arena.bots.starters import python_starter
from arena.bots.trust import program_of
from arena.errors import ArenaError, CutOff, InfrastructureError, RefereeFault, UsageError
from arena.jobs.workers import Workers
from arena.ladder import outcomes
from arena.ladder.schedule import SECRET_SEED, fresh_seed
from arena.learn import calls
from arena.learn.mcp.protocol import Connection
from arena.learn.mcp.session import serve
from arena.learn.run import open_run
from arena.learn.settings import Settings
from arena.learn.summary import summarise
from arena.storage.records import to_json
from arena.storage.rules import Rules
from tests.arena.helpers import needs_sandbox, write
from tests.arena.helpers import run as command

pytestmark = needs_sandbox


@pytest.fixture
def start(small_pool):
    @contextmanager
    def opened(**settings):
        settings = Settings(
            **{"learner": "mcp", "small": 6, "large": 3, "withhold": False, "secret_seeds": False, **settings}
        )
        with open_run(Path("run"), Rules.read("connect_four"), settings, Workers(1), pool=small_pool) as run:
            run.catch_up()
            run.ledger.deliver()
            yield run

    return opened


def ask(run, name, **arguments):
    text, failed = calls.answer(run, name, json.dumps(arguments))
    run.ledger.deliver()
    assert failed == ("error" in json.loads(text))
    return json.loads(text)


def ranked(run, *ranks):
    return [run.opponents.pool.entries[rank - 1].name for rank in ranks]


def revise(run, **values):
    run.workspace.restore(with_values(python_starter(run.opponents.rules), values).files)
    return run.workspace.strategy()


def test_a_learner_cannot_overspend(start):
    with start(small=3, large=1) as run:
        for bad in (ranked(run, 1, 2, 3, 4), [], ranked(run, 1, 1), ["nobody"], "b1", [1]):
            assert "error" in ask(run, "small_match", opponent_ids=bad)
        assert "error" in ask(run, "view_dense_trajectory", trajectory_id="game-0")
        assert ask(run, "small_match", opponent_ids=ranked(run, 1, 2))["budget"]["small_remaining"] == 1
        assert "1 is left" in ask(run, "small_match", opponent_ids=ranked(run, 1, 2))["error"]
        assert "not spent" in ask(run, "submit_review", review="")["error"]
        assert "submit_review" in ask(run, "large_match")["next"]
        assert "over" in ask(run, "large_match")["error"]
        assert "over" in ask(run, "small_match", opponent_ids=ranked(run, 1))["error"]
        assert (run.budget.small_used, run.budget.large_used) == (2, 1)
        assert ask(run, "workspace_shell", command="touch notes/late")["exit_code"] == 1


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ("echo 'def (' > strategy/bot.py", "does not compile"),
        ("rm strategy/bot.py", "neither"),
        ("ln -s ../skills notes/link", "link"),
        ("mkfifo strategy/pipe", "special"),
    ],
)
def test_a_failed_preflight_is_free(start, damage, words):
    with start() as run:
        assert ask(run, "workspace_shell", command=damage)["exit_code"] == 0
        assert words in ask(run, "large_match")["error"] and run.budget.large_used == 0


@pytest.mark.parametrize("auto_restore", [False, True])
def test_a_worse_revision_never_replaces_the_champion(start, auto_restore):
    with start(large=4, auto_restore=auto_restore) as run:
        strong, best = revise(run, CANDIDATES=7, PLAYOUTS=40), ask(run, "large_match")
        assert best["champion"] and ask(run, "large_match")["champion"] is False
        weak, worse = revise(run, CANDIDATES=1), ask(run, "large_match")
        assert (worse["champion"], worse["non_improving_large_streak"]) == (False, 2) and worse["elo"] < best[
            "elo"
        ]
        assert run.workspace.strategy() == (strong if auto_restore else weak)
        ask(run, "workspace_shell", command="echo learnt > notes/a; echo junk > strategy/junk")
        assert ask(run, "restore_champion")["snapshot_id"] == best["snapshot_id"]
        assert run.workspace.strategy() == strong and Path("run/workspace/notes/a").exists()
        revise(run, CANDIDATES=1)
        ask(run, "large_match")
        assert run.workspace.strategy() == strong and summarise(run).champion.elo == best["elo"]


def test_dense_feedback(start):
    with start() as run:
        ask(run, "workspace_shell", command="sed -i 's/^def act.*/&\\n    print(\"mine\")/' strategy/bot.py")
        result = ask(run, "small_match", opponent_ids=ranked(run, 1))
        assert [game["roles"] for game in result["games"]] == [[0], [1]]
        game, workspace = result["games"][1], Path("run/workspace")
        assert "as player 1 saw it" in (workspace / game["replay_md"]).read_text()
        assert (workspace / game["replay_log"]).read_text().startswith("mine\n")
        assert json.loads((workspace / game["replay_json"]).read_text())["frames"][0]["view"]["mover"] == 1
        assert json.loads((workspace / result["raw_result_path"]).read_text()) == result
    assert command("replay", Path("run/controller", game["replay_json"]), "--verify").exit_code == 0


def test_the_binary_arm_exposes_no_replay(start):
    with start(feedback="binary") as run:
        crash = 'echo \'def act(decision): raise SystemExit("smug" + "gled")\' > strategy/bot.py'
        told = [
            ask(run, "workspace_shell", command=crash),
            ask(run, "small_match", opponent_ids=ranked(run, 6)),
            ask(run, "large_match"),
        ]
        assert told[1]["games"][0] == {"opponent_id": ranked(run, 6)[0], "roles": [0], "win": False}
        assert told[1].keys() == {
            "kind",
            "match_id",
            "snapshot_id",
            "budget",
            "raw_result_path",
            "wins",
            "games",
        }
        files = [path for path in Path("run/workspace").rglob("*") if path.is_file()]
        assert not any("replay" in str(path) for path in files)
        assert "smuggled" not in json.dumps(told) + "".join(path.read_text() for path in files)


@pytest.mark.parametrize("referee", [False, True])
def test_the_shell_reaches_only_the_workspace(start, small_pool, monkeypatch, referee):
    monkeypatch.setenv("OPENAI_API_KEY", "dummy")
    simulate = (
        "import rulelang, arena; arena.play(rulelang.load('resources/referee/game.referee'), ['random'] * 2)"
    )
    with start(referee=referee) as run, socket.create_server(("127.0.0.1", 0)) as server:
        attempts = {
            "read the rules": "grep -q Drop resources/rules.md",
            "write notes": "echo a > notes/a && echo b >> strategy/bot.py",
            "simulate": f'python3 -c "{simulate}"',
            "write resources": "touch resources/a",
            "ledger": f"ls {Path('run/controller').resolve()} || ls ../controller",
            "opponents": f"ls {small_pool} || ls {SHIPPED}/pacman",
            "released opponents": f"grep -q PK {SHIPPED.parent}/releases/*.zip",
            "key": "env | grep -q API_KEY",
            "network": f'python3 -c "import socket; socket.create_connection({server.getsockname()}, 2)"',
        }
        worked = {
            name
            for name, text in attempts.items()
            if ask(run, "workspace_shell", command=text)["exit_code"] == 0
        }
        assert worked == {"read the rules", "write notes", *["simulate"] * referee}
        assert ask(run, "workspace_shell", command="seq 100000")["truncated"]
        assert str(run.settings.seed) not in json.dumps(ask(run, "workspace_manifest"))


def test_a_link_in_the_workspace_does_not_lead_the_controller_out(start, tmp_path):
    (tmp_path / "outside").mkdir()
    with start() as run:
        os.symlink(tmp_path / "outside", "run/workspace/replays/a")
        run.workspace.write({"replays/a/b.md": "text"})
    assert not os.listdir("outside") and Path("run/workspace/replays/a/b.md").read_text() == "text"


def test_the_ladder_arm(start):
    with start(opponents="ladder", batch=2) as run:
        assert [one["rank"] for one in ask(run, "list_opponents")["opponents"]] == [6]
        for ranks, allowed in [
            ((5, 5), False),
            ((6, 3), False),
            ((6,), False),
            ((6, 4), True),
            ((5, 4), False),
            ((4, 4), True),
        ]:
            assert ("error" not in ask(run, "small_match", opponent_ids=ranked(run, *ranks))) == allowed
        assert [one["rank"] for one in ask(run, "list_opponents")["opponents"]] == [2, 3, 4]
        assert run.budget.small_used == 4


def test_the_top_arm(start):
    with start(opponents="top4") as run:
        assert "not allowed" in ask(run, "small_match", opponent_ids=ranked(run, 4, 5))["error"]
        assert len(ask(run, "small_match", opponent_ids=ranked(run, 4, 1))["games"]) == 4


def test_the_random_arm_cannot_be_steered(start):
    with start(opponents="random", batch=2) as run:
        drawn = run.arm.opponents(ranked(run, 1, 2), [])
        assert "error" in ask(run, "small_match", opponent_ids=["a"])
        for _ in range(3):
            ask(run, "small_match", opponent_ids=["a", "a"])
        assert run.ledger.met[:2] == drawn and len(set(run.ledger.met)) > 2


def test_the_off_policy_arm(start):
    with start(off_policy=True, small=1, large=1, conditions=Conditions(move_time=0, time_bank=60)) as run:
        told = ask(run, "workspace_manifest")["objective"]
        assert "both budgets are spent" in told and "reserve of 60 s" in told and "may take" not in told
        assert "A win is one point" in told
        assert (
            not run.ledger.submissions and "no tool" in ask(run, "small_match", opponent_ids=["b1"])["error"]
        )
        first, second = ask(run, "list_pool_trajectories", rank_max=2)["trajectories"]
        assert "next" not in ask(run, "large_match")
        viewed = ask(run, "view_dense_trajectory", trajectory_id=first["trajectory_id"])
        assert Path("run/workspace", viewed["replay_md"]).read_text().count(" plays ") == first["decisions"]
        assert ask(run, "list_pool_trajectories", rank_max=2)["trajectories"] == [second]
        assert run.ledger.stage == "reviewing"
        leave(run)
        ask(run, "submit_review", review="I dropped, and came back.")
        assert "came back" in Path("run/trajectory/review.md").read_text()


def leave(run):
    """As an MCP client that drops."""
    serve(Connection(io.BytesIO(), io.BytesIO(), "", list), lambda progress: nullcontext(run))


def test_the_cloning_arm(start):
    with start(clone_rank=2, small=2, large=0) as run:
        assert "champion" not in ask(run, "workspace_manifest")["objective"]
        assert "not allowed" in ask(run, "small_match", opponent_ids=ranked(run, 1))["error"]
        for _ in range(2):
            ask(run, "small_match", opponent_ids=ranked(run, 2))
        assert run.ledger.submissions[1].seed == run.ledger.submissions[0].seed + 1
        leave(run)
        assert ask(run, "workspace_shell", command="echo 'def (' > strategy/bot.py")["exit_code"] == 0
        assert ["error" in ask(run, "submit_review", review="done") for _ in range(3)] == [True, True, False]
        assert run.journal.files(run.journal.get("clone")) == {"bot.py": b"def (\n"}
        assert summarise(run).champion is None


def test_stopping_at_the_top_and_the_continuation(start):
    with start(small=2, large=2, stop_at_top=True) as run:
        with pytest.raises(UsageError, match="complete"):
            run.extend()
        revise(run, CANDIDATES=7, PLAYOUTS=40)
        assert ask(run, "large_match")["stopped_early"] and run.ledger.stage == "reviewing"
        ask(run, "submit_review", review="done")
        run.extend()
        run.extend()
        assert not ask(run, "large_match")["stopped_early"]
        assert list(to_json(run.budget).values()) == [6, 0, 4, 2, 6, 2, 3, 1]


def test_a_call_that_the_arena_failed_is_charged_once_and_played_from_its_snapshot(start, monkeypatch):
    def broken(fixture):
        raise InfrastructureError("seed 123 failed")

    with start() as run, monkeypatch.context() as patch:
        patch.setattr(outcomes, "run", broken)
        strong = revise(run, CANDIDATES=7, PLAYOUTS=40)
        assert "123" not in ask(run, "large_match")["error"]
        revise(run, CANDIDATES=1)
        assert "repeat it" in ask(run, "small_match", opponent_ids=["b1"])["error"]
        assert "error" in ask(run, "large_match") and run.budget.large_used == 1
    with start() as run:
        assert run.budget.large_used == 1 and run.candidate(run.ledger.champion().submission).files == strong


def test_settings_are_sealed_and_a_run_has_one_controller(start):
    with start(), pytest.raises(ArenaError, match="another process"), start():
        pass
    with pytest.raises(UsageError, match="small was 6, not 7"), start(small=7):
        pass


def test_a_folder_with_other_things_is_left_alone(start):
    Path("run/workspace").mkdir(parents=True)
    with pytest.raises(UsageError, match="something else"), start():
        pass


def test_only_shipped_code_runs_without_a_sandbox():
    starter = python_starter(Rules.read("pacman"))
    code = with_values(starter, {"FEAR": 1.5}).files["bot.py"]
    assert program_of("a", {"bot.py": code}).trusted
    for files in (
        {"bot.py": code + b"#"},
        {"bot.py": code.replace(b"1.5", b"1.5;0")},
        {"bot.py": code, "random.py": b""},
    ):
        assert not program_of("a", files).trusted


def test_a_learner_that_writes_code_cannot_work_out_a_seed(start):
    with start(secret_seeds=True) as run:
        told = [ask(run, "small_match", opponent_ids=["b1"]), ask(run, "workspace_manifest")]
        seeds = [
            json.loads(path.read_text())["seed"] for path in Path("run/controller/replays").rglob("*.json")
        ]
        assert len(seeds) == 2 and max(seeds) > 2**32 and fresh_seed(run.seed, 0) > SECRET_SEED
        shown = json.dumps(told) + "".join(path.read_text() for path in Path("run/workspace").rglob("*.*"))
        assert not any(str(seed) in shown for seed in [*seeds, run.seed])
    with start(secret_seeds=True) as resumed:
        assert resumed.seed == run.seed


def test_what_a_shell_leaves_behind_cannot_lock_the_controller_out(start, tmp_path):
    write("outside.txt", "mine")
    deep = "import os; [(os.mkdir('deep'), os.chdir('deep')) for _ in range(1200)]"
    trap = f'ln -sf {tmp_path}/outside.txt strategy/bot.py; cd notes; touch a; python3 -c "{deep}"'
    with start() as run:
        assert (
            ask(run, "workspace_shell", command=f"{trap}; chmod 0 a ../replays ../strategy")["output"] == ""
        )
        assert all(
            Path("run/workspace", name).stat().st_mode & 0o600 == 0o600
            for name in ("notes/a", "replays", "strategy")
        )
        assert "error" not in ask(run, "restore_champion") and Path("outside.txt").read_text() == "mine"
        assert "error" not in ask(run, "small_match", opponent_ids=["b1"])


def test_a_build_has_no_referee(start):
    with start() as run:
        write(
            "run/workspace/strategy/bot.toml",
            "command = 'true'\nbuild = 'python3 -c \"from rulelang import load\"'",
        )
        assert "ImportError" in ask(run, "large_match")["error"]


@pytest.mark.parametrize("error", [CutOff, RefereeFault])
def test_a_call_that_can_never_have_a_result_is_closed(start, monkeypatch, error):
    def broken(fixture):
        raise error("seed 123")

    with start() as run, monkeypatch.context() as patch, suppress(RefereeFault):
        patch.setattr(outcomes, "run", broken)
        revise(run, CANDIDATES=2)
        assert "never ended" in ask(run, "large_match")["void"] and error is CutOff
    with start() as run:
        assert (run.budget.large_used, len(run.ledger.rated())) == (1, 1) and "elo" in ask(run, "large_match")
