"""A model as the learner, against a server that enforces each service's rules."""

import json
import subprocess
import threading
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from arena.errors import InfrastructureError, UsageError
from arena.learn.run import LEDGER
from arena.models import Meter, ModelOptions, find_model
from arena.models.errors import CeilingReached
from arena.models.messages import Charge, Request
from arena.models.options import Prices
from arena.storage.journal import Journal
from tests.arena.helpers import ARENA, STRENGTHEN, as_json, eventually, needs_sandbox, run, write
from tests.arena.model_server import APIS, KEY, Refuse, Say, call
from tests.arena.services.script import Rejected

pytestmark = needs_sandbox
CLAUDE, GPT, DEEPSEEK = "anthropic:claude-opus-5-5", "openai-responses:gpt-5.6", "openai:deepseek-v4-pro"
MODELS = pytest.mark.parametrize("name", [CLAUDE, GPT, DEEPSEEK])


def model(name, **options):
    return find_model(name, ModelOptions(**options))(None, "")


def is_summary(heard):
    return "your context is full" in heard.system


@MODELS
def test_a_model_improves_the_bot_through_every_kind_of_trouble(learn, server, name):
    server.script = [
        Refuse(429, headers={"Retry-After": "0.3"}),
        Refuse(500, f"the key {KEY} is fine"),
        Say(
            "Let me look.",
            [("workspace_shell", {"command": "cat resources/rules.md"}), ("list_opponents", {})],
        ),
        Say(
            calls=[
                ("small_match", '{"opponent_ids": ["b1"'),
                ("no_such_tool", {}),
                ("small_match", {"opponents": 1}),
            ]
        ),
        Say(calls=[("large_match", {})], cut="closed"),
        Say(calls=[("large_match", {})], cut="reset"),
        call("small_match", opponent_ids=["b6"]),
        Say(),
        call("workspace_shell", command=STRENGTHEN),
        call("large_match"),
        call("submit_review", review="More playouts."),
    ]
    start = time.monotonic()
    done = run(*learn("--learner", name, "--json", large=1))
    found, told = json.loads(done.stdout), server.heard[-1].texts
    assert found["champion"]["fresh"]["elo"] > found["baseline"]["fresh"]["elo"] + 200
    assert (found["stage"], found["budget"]["small_used"], found["budget"]["large_used"]) == (
        "complete",
        1,
        1,
    )
    assert "trying again in 0.3 s" in done.stderr and time.monotonic() - start > 0.3
    assert "the column is full" in told[1] and all("error" in text for text in told[3:6])
    assert server.billed < sum(found["tokens"].values()) < server.billed + 3 * server.heard[-1].tokens
    assert Path("run/trajectory/review.md").read_text() == "More playouts."
    lines = [json.loads(line) for line in Path("run/trajectory/transcript.jsonl").read_text().splitlines()]
    assert [(line["call"], line["failed"]) for line in lines] == [
        *(("baseline", False), ("workspace_shell", False), ("list_opponents", False)),
        *(("small_match", True), ("no_such_tool", True), ("small_match", True), ("small_match", False)),
        *(("workspace_shell", False), ("large_match", False), ("submit_review", False)),
    ]
    assert "the column is full" in lines[1]["result"]["output"] and lines[6]["arguments"] == {
        "opponent_ids": ["b6"]
    }
    assert "% cached" in done.stderr and found["cost"] > 0 and found["cached_tokens"] >= server.cached
    stored = b"".join(path.read_bytes() for path in Path("run").rglob("*") if path.is_file())
    assert KEY not in done.output and KEY.encode() not in stored


@pytest.mark.parametrize(("name", "window"), [(CLAUDE, 9000), (GPT, 9000), (DEEPSEEK, 2600)])
def test_a_full_context_is_compacted_and_a_ceiling_holds(learn, server, name, window):
    """The smaller window is the service's own, of which the arena is not told."""

    def chatter(heard):
        if is_summary(heard):
            return Say(f"Summary {len(server.heard)}.")
        return call("workspace_shell", command=f"seq 600; echo step {len(server.heard)}")

    server.otherwise, server.window = chatter, window
    found = as_json(*learn("--learner", name, "--context-tokens", 9000, "--token-ceiling", 70_000))
    assert "ceiling" in found["stopped"] and 55_000 < server.billed == sum(found["tokens"].values()) <= 70_000
    assert max(heard.tokens + heard.most_output for heard in server.heard) < 9000
    first, second, *_ = [at for at, heard in enumerate(server.heard) if is_summary(heard)]
    (opening,) = server.heard[first + 1].texts
    assert f"Summary {first + 1}." in opening and "600\\nstep" in opening
    assert f"Summary {first + 1}." in server.heard[second].texts[0]
    server.otherwise = lambda heard: Say("My review.") if is_summary(heard) else next(steps)
    steps = iter([call("large_match"), call("large_match"), Say("My review.")])
    assert as_json(*learn("--learner", name))["stage"] == "complete"
    assert Path("run/trajectory/review.md").read_text() == "My review."


@MODELS
def test_a_truncated_reply_a_refusal_and_a_stall_each_stop_a_run_that_can_go_on(learn, server, name):
    touch = call("workspace_shell", command="touch notes/made")
    for script, words in [
        ([call("list_opponents"), replace(touch, stop="truncated")], "truncated at 64,000 tokens"),
        ([Say("I will not.", stop="refusal")], "refused to answer: I will not."),
        ([Say("No summary either.", stop="refusal"), *[Say("Hm.")] * 8], "stalled"),
    ]:
        server.script = script
        done = run(*learn("--learner", name, "--json", large=1))
        assert done.exit_code == 1 and words in done.stderr and words in json.loads(done.stdout)["stopped"]
        assert not server.script and not Path("run/workspace/notes/made").exists()
    server.script = [call("large_match")]
    assert as_json(*learn("--learner", name, large=1))["stage"] == "complete"


def test_a_conversation_that_release_2b102ca_stored_goes_on(learn, server):
    """It kept a thinking block apart from its place, and dropped the messages before it."""
    as_json(*learn("--learner", CLAUDE, "--token-ceiling", 0))
    thinking = {"type": "thinking", "thinking": "", "signature": "bound to dropped messages"}
    asked = {"id": "toolu_1", "name": "workspace_shell", "arguments": '{"command": "cat notes/plan"}'}
    with closing(Journal(Path("run", LEDGER))) as journal:
        journal.append(
            "messages", {"role": "assistant", "text": "", "thinking": [thinking], "calls": [asked]}
        )
        journal.append(
            "messages", {"role": "tool", "id": "toolu_1", "text": "Take the centre.", "failed": False}
        )
        journal.put("first_message", 1)
        journal.put("prefix", None)
        journal.put("tokens", {"input": 5000, "output": 100})
    server.script = [Say("I read my plan."), call("large_match"), call("large_match")]
    found = as_json(*learn("--learner", CLAUDE))
    assert "I read my plan." in server.heard[1].texts[0] and "Take the centre." in server.heard[1].texts[0]
    assert found["stage"] == "complete" and sum(found["tokens"].values()) == 5100 + server.billed


def test_a_model_that_is_killed_in_a_paid_call_gets_the_result_and_pays_once(learn, server):
    slow = "echo 'import time; time.sleep(0.2)' >> strategy/bot.py"
    server.script = [call("workspace_shell", command=slow), call("large_match")]
    arguments = learn("--learner", "anthropic:m", large=1)
    with subprocess.Popen([*ARENA, *arguments]) as process:
        eventually(lambda: len(server.heard) == 2)
        time.sleep(1)
        process.kill()
    found = as_json(*arguments)
    interrupted, news = server.heard[2].texts[-2:]
    assert "restarted" in interrupted and json.loads(news)["earlier_results"][0]["match_id"] == "001-large"
    assert (found["stage"], found["budget"]["large_used"]) == ("complete", 1)


@pytest.mark.parametrize(
    ("name", "effort", "sent", "key"),
    [
        (CLAUDE, "max", "max", "system"),
        ("anthropic:claude-haiku-4-5", "high", None, "thinking"),
        (GPT, "xhigh", "xhigh", "input"),
        ("openai:gpt-5.6", "high", "high", "input"),
        ("openai:gpt-5.6", "none", "none", "messages"),
        ("openai:some-local-model", "low", "low", "messages"),
        ("openai:vendor/DeepSeek-V4", "default", None, "messages"),
        ("openai-responses:some-local-model", "default", None, "input"),
    ],
)
def test_checking_a_model_sends_its_effort_and_plays_nothing(learn, server, name, effort, sent, key):
    server.script = [call("echo", word="ready")]
    done = run(*learn("--learner", name, "--effort", effort, "--output-tokens", 20_000, "--check-model"))
    assert done.exit_code == 0 and "calls a tool" in done.stdout and not Path("run").exists()
    assert [(one.effort, one.most_output, key in one.body) for one in server.heard] == [
        (sent, 20_000, True)
    ] * 2


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (Refuse(401, f"{KEY} is no key"), "[key] is no key"),
        (Refuse(404, "no such model"), "no such model"),
        (Refuse(400, "Please use /v1/responses instead."), "openai-responses:m"),
        (Refuse(400, "Unsupported parameter: reasoning_effort"), "--effort"),
        (Refuse(429, "Request too large for m on tokens per min (TPM): Limit 30000"), "--context-tokens"),
        (Refuse(503, "down for now", {"Retry-After": "30"}), "down for now"),
        (Say("What tool?"), "called no tool"),
    ],
)
def test_a_check_that_fails_says_why_and_is_not_retried(learn, server, step, words):
    server.script = [step]
    done = run(*learn("--learner", "openai:m", "--check-model"))
    assert done.exit_code == 1 and words in done.stderr and len(server.heard) == 1


@MODELS
def test_the_server_rejects_a_conversation_whose_thinking_was_lost(server, name):
    server.script = [call("echo")]
    asking, question = model(name), {"role": "user", "text": "Go."}
    tools = [("echo", "Echoes.", {"type": "object"})]
    reply = asking.reply(Request("Test.", [question], tools))
    result = {"role": "tool", "id": reply["calls"][0]["id"], "text": "done", "failed": False}
    assert asking.reply(Request("Test.", [question, reply, result], tools))["text"]
    parts = [part for part in reply["response"]["parts"] if part["part_kind"] != "thinking"]
    stripped = reply | {"response": reply["response"] | {"parts": parts}}
    with pytest.raises(InfrastructureError, match=r"thinking|reasoning"):
        asking.reply(Request("Test.", [question, stripped, result], tools))
    assert isinstance(server.complaints.pop(), Rejected)
    if name == CLAUDE:
        with pytest.raises(Rejected, match="bound"):
            APIS["/v1/messages"].hear(server.heard[-1].body | {"system": "Another."})


def test_the_default_limit_on_a_reply_gives_way_to_a_models_own(server):
    server.most_output = 16_384
    assert model("openai:gpt-4o").ask("Test.", "Go.")
    assert [heard.most_output for heard in server.heard] == [64_000, 32_000, 16_000]
    with pytest.raises(InfrastructureError, match="see --output-tokens"):
        model("openai:gpt-4o", output_tokens=20_000).ask("Test.", "Go.")


def test_a_ceiling_in_money_is_never_passed(learn, server):
    asking = model("openai:m", prices=Prices(100, 1000, 10), cost_ceiling=1, output_tokens=500)
    with pytest.raises(CeilingReached, match=r"\$1.00"):
        while True:
            asking.ask("Test.", "Go.")
    fresh = server.billed - server.cached - 20 * len(server.heard)
    cost = (100 * fresh + 10 * server.cached + 1000 * 20 * len(server.heard)) / 10**6
    assert asking.meter.bill.cost == pytest.approx(cost) and 0.45 < cost < 0.55
    done = run(*learn("--learner", "openai:m", "--cost-ceiling", 5))
    assert done.exit_code == 2 and "--prices" in done.stderr and not Path("run").exists()


def test_a_request_waits_for_those_under_way_before_it_meets_a_ceiling():
    meter, worst, real = Meter(token_ceiling=150), Charge(10, 90), Charge(10, 10)
    meter.book(worst)
    settling = threading.Timer(0.05, meter.reconcile, [worst, real])
    settling.start()
    meter.book(worst)
    meter.reconcile(worst, Charge(10, 40))
    with pytest.raises(CeilingReached):
        meter.book(worst)


@pytest.mark.parametrize("address", ["127.0.0.1:1/v1", "http://127.0.0.1:port", "http://"])
def test_a_malformed_address_is_refused(server, address):
    with pytest.raises(UsageError, match="--base-url"):
        model("openai:m", base_url=address)


def test_each_model_of_an_experiment_is_checked_with_the_plans_effort(server):
    plan = write(
        "plan.toml", 'games = ["connect_four"]\nlearners = ["tune", "mgm:openai:a"]\nmodel.effort = "low"'
    )
    server.script = [call("echo", word="ready"), Say("It did.")] * 2
    assert run("experiment", plan, "--labeller", "openai:b", "--check-model").exit_code == 0
    assert [(one.body["model"], one.effort) for one in server.heard[::2]] == [("a", "low"), ("b", None)]
    assert not Path("runs").exists()
