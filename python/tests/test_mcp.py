"""The official MCP client."""

import asyncio
from urllib.parse import urlencode

import pytest
from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client
from support import TASKS, as_call, solved

import ticketgym
from ticketgym import binary


def over_http(task):
    return streamable_http_client(f"{ticketgym.serve()}/mcp?{urlencode({'task': task, 'seed': 0})}")


def over_stdio(task):
    return stdio_client(StdioServerParameters(command=str(binary.PATH), args=["mcp", f"--task={task}", "--seed=0"]))


@pytest.mark.parametrize("connect", [over_http, over_stdio])
@pytest.mark.parametrize("task", TASKS)
def test_it_finishes_an_episode(task, connect):
    episode = solved(task)
    calls = [as_call(action) for action in episode["actions"]]

    async def play():
        async with connect(task) as (read, write, *_), ClientSession(read, write) as session:
            greeting = await session.initialize()
            ticket = await session.call_tool("get_ticket", {})
            assert ticket.content[0].text in greeting.instructions
            assert {name for name, _ in calls} <= {tool.name for tool in (await session.list_tools()).tools}
            return [(await session.call_tool(*call)).model_dump(by_alias=True) for call in calls]

    results = asyncio.run(play())
    assert not any(result["isError"] for result in results)
    assert [result["structuredContent"]["reward"] for result in results] == episode["rewards"]
    assert results[-1]["structuredContent"]["done"]
