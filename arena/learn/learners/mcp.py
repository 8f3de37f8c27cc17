"""The run as an MCP server on standard input and output."""

import json
import sys
from importlib.metadata import version
from typing import Any

import anyio
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from arena.errors import ArenaError
from arena.learn import calls
from arena.learn.ledger import Stage
from arena.learn.run import Run
from arena.learn.summary import summarise


def serve(run: Run) -> str | None:
    """Until the client leaves."""
    anyio.run(_serve, run)
    if run.ledger.stage is Stage.RUNNING:
        return "the client left; connect again to go on"
    run.finish()
    return None


async def _serve(run: Run) -> None:
    one_at_a_time, started = anyio.CapacityLimiter(1), False

    def answer(name: str, arguments: str) -> tuple[str, bool]:
        # Not at start-up: a client gives a server only seconds for that.
        nonlocal started
        try:
            if not started:
                run.catch_up()
                started = True
            was_complete, reply = run.ledger.stage is Stage.COMPLETE, calls.answer(run, name, arguments)
            # A client kills its server moments after it leaves, so this cannot wait until then.
            if run.ledger.stage is Stage.COMPLETE and not was_complete:
                summarise(run)
        except ArenaError as error:
            print(f"error: {error}", file=sys.stderr)
            return json.dumps({"error": "the arena failed; the server's log has the cause"}), True
        return reply

    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        tools = [
            types.Tool(name=name, description=about, input_schema=schema)
            for name, about, schema in calls.schemas(run)
        ]
        return types.ListToolsResult(tools=tools)

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        async with one_at_a_time:
            text, failed = await anyio.to_thread.run_sync(
                answer, params.name, json.dumps(params.arguments or {})
            )
            # A client that has given up waiting gets the result with its next call.
            await anyio.lowlevel.checkpoint()
            if started:
                run.ledger.deliver()
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=failed)

    server = Server(
        "arena",
        version=version("rulelang"),
        instructions=calls.objective(run),
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
    async with stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())
