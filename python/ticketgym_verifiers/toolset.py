"""The episode's tools, which verifiers serves from a process of their own."""

import functools
import json
import os
from typing import Any

import httpx
import verifiers.v1 as vf
from mcp.server.mcpserver import MCPServer
from mcp.types import CallToolResult, TextContent, Tool
from pydantic import Field
from verifiers.v1.mcp import SharedToolsetConfig

from ticketgym import Error, Json, RequestError

_TIMEOUT = 120


class TicketState(vf.State):  # type: ignore[misc]
    """Where a rollout's episode is. Two processes act on it, so it is an HTTP session and not a socket's."""

    base_url: str = ""
    session_id: str | None = None
    opening: str = ""
    tools: list[Json] = Field(default_factory=list)
    done: bool = False
    fault: str | None = None

    async def post(self, path: str, body: Json) -> Json:
        token = os.environ.get("TICKETGYM_TOKEN")
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        try:
            text = json.dumps(body | {"session_id": self.session_id})
            response = await _client().post(self.base_url + path, content=text, headers=headers)
        except httpx.HTTPError as cause:
            raise Error(f"no answer from {self.base_url}: {cause!r}") from cause
        if response.is_error:
            refused = response.status_code in (413, 422)
            raise (RequestError if refused else Error)(f"{path} answered {response.status_code}: {response.text}")
        answer: Json = response.json()
        return answer

    async def act(self, action: Json) -> str:
        """Takes a step and returns its text. An action too large to send is played as an empty answer."""
        try:
            answer = await self.post("/step", {"action": action})
        except RequestError:
            answer = await self.post("/step", {"action": {"type": "say", "text": ""}})
        self.done = answer["done"]
        return str(answer["observation"]["result"]["data"]["text"])


@functools.cache
def _client() -> httpx.AsyncClient:
    """One for the process, as each costs tens of milliseconds to make. It keeps no connection, and so no event loop."""
    return httpx.AsyncClient(timeout=_TIMEOUT, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))


class TicketToolset(vf.Toolset[SharedToolsetConfig, TicketState]):  # type: ignore[misc]
    TOOL_PREFIX = None  # the policy names the tools as they are

    def register(self, mcp: MCPServer) -> None:
        """The tools differ between rollouts, so none is registered: these two stand in for the server's own."""
        server: Any = mcp
        server.list_tools, server.call_tool = self._with_state(self.list_tools), self._with_state(self.call_tool)

    async def list_tools(self) -> list[Tool]:
        return [Tool(**tool) for tool in self.state.tools]

    async def call_tool(self, name: str, arguments: Json, context: object = None) -> CallToolResult:
        try:
            text = await self.state.act({"type": "call_tool", "tool_name": name, "arguments": arguments})
        except Error as fault:  # raised from here, it would reach the model as a result, and be scored
            self.state.fault, text = str(fault), "The support system is unavailable."
        return CallToolResult(content=[TextContent(type="text", text=text)])


if __name__ == "__main__":
    TicketToolset.run()
