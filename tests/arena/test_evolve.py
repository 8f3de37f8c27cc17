"""`arena evolve` on bots and on coding agents, with each editor."""

import json
import random
import re
import subprocess
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest
import scipy.stats

from arena.bots.conditions import Conditions
from arena.bots.parameters import with_values
from arena.bots.programs import Program, read_folder, read_program
from arena.errors import InfrastructureError
from arena.evolve.agents import run_agent, starting_agent
from arena.evolve.archive import Node, Operator, Outcome
from arena.evolve.coding import SHIPPED_TASKS, Coding, read_tasks, run_tests
from arena.evolve.model_editor import ModelEditor
from arena.evolve.operators import Evidence
from arena.evolve.parameter_editor import ParameterEditor
from arena.jobs.fixtures import Fixture
from arena.jobs.fixtures import run as play
from arena.models import Meter, Model, ModelOptions, open_service
from arena.replays.feedback import MOST_BYTES, one_side
from arena.replays.recording import Replay
from arena.storage.journal import Journal
from arena.storage.records import json_text
from arena.storage.rules import Rules
from tests.arena.helpers import ARENA, as_json, eventually, needs_sandbox, run, write
from tests.arena.model_server import KEY, Say
from tests.browser import browser, opened

pytestmark = needs_sandbox
TASKS = read_tasks(SHIPPED_TASKS)


def evolving(pool, *flags, folder="run"):
    return list(map(str, ["evolve", "connect_four", "--pool", pool, "--run", folder, *flags]))


def diagnosis(heard, task):
    wanted = json.loads(heard.system[heard.system.index("{") :])
    return Say(f"```json\n{json.dumps(dict.fromkeys(wanted, task))}\n```")


def diagnoses(server, words):
    return [
        heard for heard in server.heard if heard.system.startswith("You study") and words in heard.texts[0]
    ]


def test_a_search_survives_a_kill_whatever_its_workers_and_is_drawn(small_pool, tmp_path):
    def steps():
        with closing(Journal(Path("run/controller/search.sqlite"), reading=True)) as journal:
            return len(journal.all("search"))

    whole = as_json(*evolving(small_pool, "--budget", 120, "--workers", 1, folder="whole"))
    assert {node["operator"] for node in whole["nodes"][1:]} >= {"reaction-norm", "hybrid"}
    with subprocess.Popen([*ARENA, *evolving(small_pool, "--budget", 120, "--workers", 2)]) as process:
        eventually(lambda: Path("run/controller/search.sqlite-wal").exists() and steps() > 30)
        process.kill()
    assert not Path("run/best").exists() and run("report", "run").exit_code == 0
    resumed = as_json(*evolving(small_pool, "--budget", 120, "--workers", 2))
    assert resumed.pop("seconds") > 0 and whole.pop("seconds") > 0 and resumed == whole
    assert Path("run/tree.json").read_text() == Path("whole/tree.json").read_text()
    assert "budget was 120" in run(*evolving(small_pool, "--budget", 119)).stderr
    assert as_json("match", "connect_four", "run/best", "random")["forfeits"] == []

    run("report", "run")
    with browser() as chromium, opened(chromium, tmp_path / "run/report.html") as page:
        assert page.locator(".tree tbody tr").count() == len(whole["nodes"])
        assert f"the best {whole['best_rating']['elo']:.0f}" in page.inner_text("#result")
        assert f"{whole['nodes'][whole['best']]['belief']:.2f}" in page.inner_text(".tree .best")
        page.click(".tree a[href='#node-1']")
        page.wait_for_selector("#node-1[open]")
        assert all(words in page.inner_text("#node-1") for words in ("# tune:", "Evidence", "Its parent"))
        assert "['" not in page.inner_text("#node-1 .diagnosis") and len(page.context.pages) == 1
    assert run("report", ".", "--html", "both.html").exit_code == 0
    assert Path("both.html").read_text().count("both_files/run-") == 2


def test_a_finished_search_goes_on_with_a_larger_budget(small_pool):
    def arguments(budget, *flags):
        return evolving(small_pool, "--budget", budget, "--root-tasks", 4, "--workers", 1, *flags)

    short = as_json(*arguments(2))
    assert "alpha was" in run(*arguments(9, "--alpha", 0.5)).stderr
    longer = as_json(*arguments(5))
    assert (short["evaluations"], longer["evaluations"]) == (2, 5)
    assert sum(node["passes"] + node["failures"] for node in longer["nodes"]) == 4 + 5
    births = [[(node["born_at"], node["tasks"]) for node in tree["nodes"]] for tree in (short, longer)]
    assert births[0] == births[1][: len(births[0])] != births[1]
    assert "budget was 5, not 2" in run(*arguments(2)).stderr


def test_a_search_that_was_refused_seals_nothing(small_pool):
    assert "has no pool.json" in run(*evolving("missing", "--seed", 1)).stderr
    assert (
        as_json(*evolving(small_pool, "--budget", 1, "--root-tasks", 1, "--workers", 1))["evaluations"] == 1
    )


class TestParameterEditor:
    """The bot's column comes from EARLY in an empty position, and from LATE in any other."""

    BOT = Program(
        "bot",
        {
            "bot.py": b"""
EARLY = 3  # tune: 0 to 6
LATE = 3  # tune: 0 to 6
IDLE = 3  # tune: 0 to 6
def act(decision):
    return {"action": "Drop", "column": LATE if any(decision.view["height"]) else EARLY}
"""
        },
        trusted=True,
    )

    def version(self, values=None, **games):
        game = Rules.read("connect_four").game
        early, late = game.new(0), game.new(0)
        late.apply(late.legal()[0])
        frames = {
            name: {"step": step, "before": [], "action": {}, "view": state.view(0)}
            for name, step, state in (("e", 1, early), ("l", 2, late))
        }
        outcomes = {
            task: Outcome(
                margin > 0,
                "",
                {"player": 0, "margin": margin, "actions": [], "setbacks": [frames[one] for one in setbacks]},
            )
            for task, (margin, setbacks) in games.items()
        }
        return Node(0, with_values(self.BOT, values or {}).files, outcomes=outcomes)

    def diagnose(self, *evidence):
        editor = ParameterEditor(Rules.read("connect_four"), Conditions())
        return editor.diagnose(Evidence(*evidence), random.Random(1))

    def test_mutations_suspect_what_decided_the_setbacks(self):
        node = self.version(a=(-1, "el"), b=(-1, "l"), c=(1, "l"))
        assert self.diagnose(Operator.CLONAL, node, ["a"])["suspects"] == ["EARLY", "LATE"]
        assert self.diagnose(Operator.REACTION_NORM, node, ["a", "b"])["values"].keys() == {"LATE"}
        assert self.diagnose(Operator.REACTION_NORM, node, ["c", "a"])["values"].keys() == {"EARLY"}

    @pytest.mark.parametrize(("margin", "towards"), [(1, True), (-2, False)])
    def test_a_hybrid_follows_the_reference_only_if_that_did_better(self, margin, towards):
        reference = self.version({"LATE": 5, "IDLE": 5}, a=(margin, ""))
        values = self.diagnose(Operator.HYBRID, self.version(a=(-1, "el")), ["a"], reference)["values"]
        assert values.keys() == {"LATE"} and (values["LATE"] > 3) == towards


def test_setbacks_are_the_decisions_before_the_lead_fell():
    spec = """
        game walk
        players 2
        use drawing
        state:
          field round: Range[0, 100]
          field ready: Set[Player]
        turn set(Player) - ready
        action Go:
          apply ready.add(actor)
          when len(ready) == 2:
            apply ready.clear()
            update round += 1
        terminal:
          when round == 100:
            return [1, 0]
        display:
          emit Score(1, round - 30 * (round > 40) - 20 * (round > 77))
        """
    rules, bots = Rules.read(write("walk.rule", spec)), (read_program("random"),) * 2
    side = one_side(Replay.from_json(play(Fixture(rules, bots, 1, detailed=True))["replay"]), rules.game, 1)
    assert [frame.view["round"] for frame in side.setbacks[:6]] == [40, 39, 38, 77, 76, 75]
    assert side.sampled and all(frame.view["ready"] == [] for frame in side.frames)


def test_a_search_is_set_beside_hgm(small_pool):
    arguments = evolving(small_pool, "--budget", 6, "--root-tasks", 4, "--workers", 1, "--with-hgm")
    found = as_json(*arguments)
    assert {node["operator"] for node in found["hgm"]["nodes"][1:]} == {Operator.CLONAL}
    assert found["seconds"] > 0 and found["hgm"]["evaluations"] == found["evaluations"] == 6
    assert re.search(r"Seconds.*\nMGM .*\nHGM ", run(*arguments).stdout, re.DOTALL)


def test_a_large_game_is_cut_down_to_size():
    rules, bots = Rules.read("rollman"), (read_program("random"),) * 2
    fixture = Fixture(rules, bots, 1, Conditions(max_decisions=200), detailed=True)
    side = one_side(Replay.from_json(play(fixture)["replay"]), rules.game, 0)
    assert MOST_BYTES / 2 < len(json_text(side)) < MOST_BYTES and side.frames and side.setbacks


@pytest.mark.parametrize("maker", ["anthropic", "openai"])
def test_what_a_model_is_shown_of_a_bots_games(small_pool, server, maker):
    def model(heard):
        if heard.system.startswith("You study"):
            return diagnosis(heard, "Use other playouts.")
        code = re.search(r"FILE: bot.py\n(.*)END FILE", heard.texts[0], re.DOTALL)[1]
        assert heard.texts[0].startswith("Use other playouts.")
        code = re.sub("PLAYOUTS = [0-9]+", f"PLAYOUTS = {5 + len(server.heard) // 2}", code)
        return Say(f"FILE: bot.py\n{code}END FILE")

    server.otherwise, server.script = model, [Say("I would rather chat.")]
    flags = ["--budget", 50, "--editor", f"{maker}:m", "--weights", "1:1:1", "--workers", 1]
    found = as_json(*evolving(small_pool, *flags))
    assert len(found["nodes"]) == 12 and sum(found["tokens"].values()) == server.billed
    for words, runs, own, absent in [
        ("one task that it failed", ["This version failed"], [], "shared_weakness"),
        ("two of its runs", ["This version"] * 2, ["shared_weakness"], "lesson"),
        (
            "the reference, on the same task",
            ["This version failed", "The reference"],
            ["difference", "lesson"],
            "shared_weakness",
        ),
    ]:
        assert diagnoses(server, words)
        for heard in diagnoses(server, words):
            prompt, headings = (
                heard.texts[0],
                re.findall(r"^## (Th.* the task (b., seat .).*)", heard.texts[0], re.MULTILINE),
            )
            assert all(heading.startswith(start) for (heading, _), start in zip(headings, runs, strict=True))
            assert (
                prompt.count("## What happened") == len(runs)
                and "the column is full" in prompt
                and "def act" in prompt
            )
            assert (
                all(name in heard.system for name in [*own, "general ability"]) and absent not in heard.system
            )
            hybrid = "lesson" in own
            assert len({task for _, task in headings}) == (1 if hybrid else len(runs))
            assert hybrid == bool(
                re.search(r"It passes \d+% .*They (first part at step|play the same)", prompt, re.DOTALL)
            )


@pytest.mark.parametrize("name", TASKS)
def test_a_shipped_task_can_be_solved_and_is_not_solved_yet(name):
    example = (SHIPPED_TASKS / name / ".meta/example.py").read_bytes()
    assert run_tests((TASKS[name], {"solution.py": example})).exit_code == 0
    assert run_tests((TASKS[name], {**TASKS[name].files, "checks.py": b""})).exit_code == 1


def test_a_coding_agent_improves_itself(server):
    """The model solves every task for an agent that asks it to think, and otherwise only two."""

    def scripted(heard):
        prompt = heard.texts[0]
        if heard.system.startswith("You study"):
            return diagnosis(heard, "Ask the model to think.")
        if "your own source" in prompt:
            code = (
                starting_agent()["agent.py"]
                .decode()
                .replace("careful programmer.", f"thinker {len(server.heard)}.")
            )
            return Say(f"FILE: agent.py\n{code}END FILE")
        name = next(name for name, task in TASKS.items() if task.instructions in prompt)
        example = (SHIPPED_TASKS / name / ".meta/example.py").read_text()
        return Say(
            f"FILE: solution.py\n{example}END FILE" if "thinker" in heard.system or name < "d" else "No idea."
        )

    server.otherwise = scripted
    found = as_json(
        "evolve", "coding", "--run", "run", "--editor", "anthropic:m", "--budget", 12, "--workers", 1
    )
    root, best = found["nodes"][0], found["nodes"][found["best"]]
    assert (len(TASKS), root["passes"], best["failures"]) == (12, 2, 0) and best["id"] > 0
    assert "thinker" in Path("run/best/agent.py").read_text()
    assert all("The hidden tests failed" in heard.texts[0] for heard in diagnoses(server, ""))
    assert not any("from solution import" in json.dumps(heard.body) for heard in server.heard)

    heard = len(server.heard)
    assert as_json("score", "run", "--workers", 1)["pass_rate"] == 1
    server.script = [Say("Half an ans", stop="truncated")]
    scoring = ["score", SHIPPED_TASKS.with_name("agent"), "--model", "openai-responses:m", "--workers", 1]
    assert "truncated" in run(*scoring).stderr
    scored, exact = as_json(*scoring), scipy.stats.binomtest(2, 12).proportion_ci()
    assert (scored["passed"], scored["pass_rate_low"], scored["pass_rate_high"]) == pytest.approx((2, *exact))
    assert len(server.heard) == heard + 25

    model = Model(open_service("anthropic:m", ModelOptions()), ModelOptions(), Meter(10**9))
    ModelEditor(model).edit(read_folder(Path("run/best")), {"task": "Again.", "implementation": ""})
    assert "thinker" in server.heard[-1].system and "your own source" in server.heard[-1].texts[0]


def test_an_agent_has_no_key_no_tests_and_a_limit_on_calls(server):
    agent = f"""
import json, os, sys
print(json.dumps({{"ready": True}}), flush=True)
print(dict(os.environ), os.path.exists({str(SHIPPED_TASKS)!r}), file=sys.stderr)
while input():
    print(json.dumps({{"system": "s", "messages": [{{"role": "user", "text": "again"}}]}}), flush=True)
"""
    model = Model(open_service("openai:m", ModelOptions()), ModelOptions(), Meter(10**9))
    _, transcript = run_agent({"agent.py": agent.encode()}, "Go.", {}, model)
    assert len(server.heard) == 30 and "may ask 30 questions" in transcript
    assert transcript.rstrip().endswith("False") and KEY not in transcript


def test_an_attempt_that_is_under_way_is_kept_when_another_fails(monkeypatch):
    begun = threading.Event()

    def attempt(self, job):
        if job[1] == "failing":
            begun.wait()
            raise InfrastructureError("no credit")
        begun.set()
        time.sleep(0.05)
        return job

    monkeypatch.setattr(Coding, "_attempt", attempt)
    ended = Coding({}, None, None).evaluate([(None, "failing"), (None, "paid for")])
    assert next(ended) == (None, "paid for")
    with pytest.raises(InfrastructureError):
        next(ended)


def test_a_task_of_the_polyglot_benchmark_runs_under_pytest():
    write("tasks/python/twice/.docs/instructions.md", "Double a number.")
    write(
        "tasks/python/twice/.meta/config.json",
        json.dumps({"files": {"solution": ["twice.py"], "test": ["twice_test.py"]}, "blurb": ""}),
    )
    write("tasks/python/twice/twice.py", "")
    write("tasks/python/twice/twice_test.py", "from twice import twice\ndef test(): assert twice(2) == 4")
    (task,) = read_tasks(Path("tasks")).values()
    assert [
        run_tests((task, {"twice.py": code})).exit_code
        for code in (b"twice = lambda n: 2 * n", b"twice = abs")
    ] == [0, 1]


def test_wrong_usage(small_pool, server):
    write("broken/agent.py", "raise SystemExit('no good')")
    for arguments, words in [
        (evolving(small_pool, "--weights", "1:2"), "three numbers"),
        (evolving(small_pool, "--weights", "0:0:0"), "all 0"),
        (["evolve", "coding", "--run", "a"], "needs a model"),
        (["evolve", "coding", "--run", "b", "--editor", "openai:m", "--tasks", "broken"], "has no task"),
        (["evolve", "coding", "--run", "c", "--editor", "openai:m", "--agent", "broken"], "no good"),
        (["score", small_pool, "--model", "openai:m"], "name a coding agent"),
        (["report", "broken"], "holds no run"),
    ]:
        done = run(*arguments)
        assert done.exit_code in (1, 2) and words in done.stderr
