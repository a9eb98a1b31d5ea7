"""An episode as a chat model plays it. The adapters for training frameworks share this."""

import json
import os
from collections.abc import Mapping
from typing import Any

from ticketgym.client import AsyncEnv
from ticketgym.errors import RequestError
from ticketgym.results import Grade, Json, Tool, ToolResult

_ROLE = "You are a customer-support agent. Follow the company's policy, and tell the customer only what is true. "
TOOLS_PROMPT = _ROLE + (
    "Act by calling the tools; each call uses a step. "
    "An answer that calls no tool is sent to the customer as it stands."
)
"""The system prompt of `ticketgym eval`."""
TEXT_PROMPT = _ROLE + (
    'To act, answer with one JSON object, which has an "action_type". '
    "Any other answer is sent to the customer as it stands."
)
"""The same, for a framework that gives a model no tools."""


def with_token(settings: Json) -> Json:
    """Adds the server's token from the environment, since settings are stored in datasets and configurations."""
    return {"token": os.environ.get("TICKETGYM_TOKEN")} | settings


def as_function(tool: Tool) -> Json:
    """A tool as OpenAI's APIs describe a function."""
    return {"name": tool["name"], "description": tool["description"], "parameters": tool["input_schema"]}


def metrics(grade: Grade) -> dict[str, float]:
    """The parts of a grade that are worth plotting beside the reward."""
    return {"passed": float(grade["passed"]), "violations": float(len(grade["violations"]))}


class Chat:
    """One rollout. Whatever the model writes uses a step and gets an answer; only a fault raises."""

    def __init__(self, **settings: Any) -> None:
        """Takes the arguments of `ticketgym.Env`. Episodes are lean unless `lean=False`."""
        settings.setdefault("lean", True)
        self.env = AsyncEnv(**settings)
        self.done = self.truncated = False

    async def start(self, row: Mapping[str, Any]) -> tuple[str, list[Tool]]:
        """Returns the first message for the model, and its tools."""
        await self.env.reset(**row)
        self.done = self.truncated = False
        return await self.env.prompt(), await self.env.tools()

    async def say(self, text: str) -> str:
        return self._note(await self.env.say(text))

    async def call(self, tool: str, arguments: str) -> str:
        """Takes a tool call, with its arguments as the model wrote them."""
        if self.done:
            return "Not run: the episode had ended."
        try:
            fields = json.loads(arguments.strip() or "{}")
            if isinstance(fields, dict):
                return self._note(await self.env.call(tool, **fields))
        except (ValueError, RecursionError, RequestError):
            pass
        result = await self.env.step({})
        self.done, self.truncated = result.done, result.truncated
        return "That call was not run: its arguments must be a JSON object of ordinary size. It used a step."

    def _note(self, result: ToolResult) -> str:
        self.done, self.truncated = result.done, result.truncated
        return result.text
