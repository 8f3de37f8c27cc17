"""`arena learn --learner mcp`, with the official SDK's client and with a bare one that can drop."""

import asyncio
import json
import os
import subprocess
import tomllib
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
import pytest
from mcp import Client, StdioServerParameters, stdio_client

from arena.learn.run import LEDGER
from arena.storage.journal import Journal
from tests.arena.helpers import ARENA, STRENGTHEN, eventually, needs_sandbox, run

pytestmark = needs_sandbox


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_a_client_with_the_printed_settings_is_the_agent(learn, mode):
    printed = run(*learn("--learner", "mcp", "--print-settings", large=1)).stdout
    claude, codex = printed.partition("\n")[2].split("# Codex")
    server = json.loads(claude)["mcpServers"]["arena"]
    assert tomllib.loads("#" + codex)["mcp_servers"]["arena"].items() > server.items()
    program = StdioServerParameters(**server, env=dict(os.environ), cwd="/")

    async def connect(*steps):
        async def note(progress, total, message):
            reports.append(progress)

        async with Client(stdio_client(program), mode=mode) as client:
            assert "connect_four" in client.instructions
            assert "small_match" in [tool.name for tool in (await client.list_tools()).tools]
            results = [await client.call_tool(*step, progress_callback=note) for step in steps]
            return [(result.is_error, json.loads(result.content[0].text)) for result in results]

    reports = []
    first = asyncio.run(
        connect(("workspace_shell", {"command": STRENGTHEN}), ("small_match", {"opponent_ids": 3}))
    )
    assert [failed for failed, _ in first] == [False, True] and reports.count(0) == 2
    assert first[0][1]["earlier_results"][0]["kind"] == "baseline"
    (_, large), _ = asyncio.run(connect(("large_match", {}), ("submit_review", {"review": "Done."})))
    summary = json.loads(Path("run/trajectory/summary.json").read_text())
    assert large["champion"] and summary["champion"]["elo"] == large["elo"]


class Bare:
    def __init__(self, process):
        self.process, self.number = process, 0

    def send(self, method, **params):
        self.number += 1
        self.process.stdin.write(json.dumps({"id": self.number, "method": method, "params": params}) + "\n")
        self.process.stdin.flush()

    def read(self):
        return json.loads(self.process.stdout.readline())

    def call(self, name, **arguments):
        self.send("tools/call", name=name, arguments=arguments)
        return json.loads(self.read()["result"]["content"][0]["text"])


@contextmanager
def connected(arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*ARENA, *arguments], **pipes) as process:
        client = Bare(process)
        client.send("initialize", protocolVersion="2025-06-18")
        assert client.read()["result"]["protocolVersion"] == "2025-06-18"
        yield client


def test_the_handshake_waits_for_no_pool():
    with connected(["learn", "connect_four", "--learner", "mcp", "--run", "run"]) as client:
        # By CPU time, which other tests that run beside this one do not stretch.
        assert sum(psutil.Process(client.process.pid).cpu_times()) < 1 and not Path("run").exists()
        client.process.stdin.write("not JSON\n[]\n")
        client.send("resources/list")
        assert [client.read()["error"]["code"] for _ in range(3)] == [-32700, -32600, -32601]
        client.process.kill()


@pytest.mark.parametrize("drop", ["killed", "left"])
def test_a_client_that_drops_in_a_paid_call_repeats_it_at_no_charge(learn, drop):
    arguments = learn("--learner", "mcp")
    with connected(arguments) as client:
        client.call("workspace_shell", command="echo 'import time; time.sleep(0.5)' >> strategy/bot.py")
        asked = {"name": "small_match", "arguments": {"opponent_ids": ["b1", "b2"]}}
        client.send("tools/call", **asked, _meta={"progressToken": "p"})
        assert client.read()["params"].items() >= {"progressToken": "p", "progress": 0}.items()
        eventually(lambda: charged() == 2)
        client.process.kill() if drop == "killed" else client.process.stdin.close()
        with connected(arguments) as returned:
            result = returned.call(asked["name"], **asked["arguments"])
            assert (result["match_id"], result["budget"]["small_used"]) == ("001-small", 2)
            assert returned.call("small_match", opponent_ids=["b1", "b2"])["match_id"] == "002-small"


def charged():
    with closing(Journal(Path("run", LEDGER), reading=True)) as journal:
        return len(journal.all("submissions"))
