"""An episode as the requests that made it, with no I/O, so that all clients share it.

A socket's episode dies with the socket. Replaying the answered requests on a new
one and then repeating the unanswered request therefore applies each step once.
"""

import hashlib
import json
import secrets
import sys
import traceback
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from ticketgym.errors import Error, RequestError, ResumeError
from ticketgym.results import Grade, Json, StepResult, Tool, ToolResult

T = TypeVar("T")

MAX_MESSAGE = (1 << 20) - 64  # the server's limit, less what a batch adds
_LONGEST_ANSWER = 80_000  # characters, which fit a message however they are escaped
_WORDING = "customer_wording"


class Request(Generic[T]):
    __slots__ = ("changes_episode", "kind", "read", "text")

    def __init__(self, kind: str, data: Json, read: Callable[[Json], T], *, changes_episode: bool = False) -> None:
        try:
            text = f'{{"type":"{kind}","data":{_encode(data)}}}'
        except (TypeError, ValueError, RecursionError) as cause:
            raise RequestError(f"the {kind} is not JSON: {cause}") from cause
        if len(text) > MAX_MESSAGE:  # the server would hang up, which looks like an outage
            raise RequestError(f"the {kind} takes {len(text)} bytes, and the limit is {MAX_MESSAGE}")
        self.kind, self.text, self.read, self.changes_episode = kind, text, read, changes_episode


class Reply(NamedTuple):
    text: str
    kind: str
    data: Json

    @staticmethod
    def parse(text: str) -> "Reply":
        message = json.loads(text)
        return Reply(text, message["type"], message["data"])

    def error(self) -> Error | None:
        """Returns the error that this reply is, or raises one that a new connection may mend."""
        if self.kind != "error":
            return None
        if self.data["code"] in ("CAPACITY_REACHED", "SESSION_ERROR"):
            raise ConnectionError(self.data["message"])
        return (Error if self.data["code"] == "EXECUTION_ERROR" else RequestError)(self.data["message"])

    def digest(self) -> bytes:
        return hashlib.blake2b(self.text.encode(), digest_size=8).digest()


@dataclass(frozen=True)
class Entry:
    text: str
    reply_digest: bytes

    def confirm(self, reply: Reply) -> None:
        if reply.digest() != self.reply_digest:
            raise reply.error() or ResumeError(
                "replaying the episode gave other answers: has the server's version, pack or salt changed?"
            )


@dataclass
class Journal:
    entries: list[Entry] = field(default_factory=list)
    grade: Grade | None = None

    def check(self, request: Request[T]) -> Request[T]:
        if not self.entries and request.kind != "reset":
            raise RequestError("there is no episode yet: call reset first")
        return request

    def before(self, request: Request[Any]) -> list[Entry]:
        """What a new socket must be told before this request."""
        return [] if request.kind == "reset" else self.entries

    def accept(self, request: Request[T], reply: Reply) -> T:
        if error := reply.error():
            raise error
        if request.kind == "reset":
            self.entries = []
        if request.changes_episode:
            shown = reply.data if request.kind == "grade" else _observation(reply.data)
            self.entries.append(Entry(_with_wording(request.text, shown), reply.digest()))
            self.grade = _grade(shown)
        return request.read(reply.data)


def _first_observation(data: Json) -> Json:
    """The server ignores an option that it does not know, so a misspelt one would go unnoticed but for a warning."""
    observation = _observation(data)
    if ignored := observation.get("metadata", {}).get("ignored_options"):
        message = f"the server ignored these reset options, which it does not know: {', '.join(ignored)}"
        warnings.warn(message, stacklevel=_callers_level())
    return observation


def _callers_level() -> int:
    """The stack level of the first frame outside this package."""
    modules = (frame.f_globals.get("__package__") for frame, _ in traceback.walk_stack(sys._getframe(1)))
    return next((level for level, package in enumerate(modules, 1) if package != __package__), 1)


def _with_wording(text: str, observation: Json) -> str:
    """Adds to a step the words that a model gave the customer, so that a replay hears the same ones."""
    if _WORDING not in observation:
        return text
    message = json.loads(text)
    if message["type"] == "step":
        message["data"][_WORDING] = observation[_WORDING]
    return _encode(message)


def reset(options: Json) -> Request[Json]:
    given = {name: value for name, value in options.items() if value is not None}
    if "index" not in given:
        given.setdefault("seed", secrets.randbelow(1 << 31))  # here, since a replay has to name it
    return Request("reset", given, _first_observation, changes_episode=True)


def step(action: Mapping[str, Any]) -> Request[StepResult]:
    return Request("step", dict(action), lambda data: StepResult(*_outcome(data)), changes_episode=True)


def call(tool: str, arguments: Mapping[str, Any]) -> Request[ToolResult]:
    action = {"type": "call_tool", "tool_name": tool, "arguments": dict(arguments)}
    return Request("step", action, _tool_result, changes_episode=True)


def say(text: str) -> Request[ToolResult]:
    return Request("step", {"type": "say", "text": text[:_LONGEST_ANSWER]}, _tool_result, changes_episode=True)


def prompt() -> Request[str]:
    return Request("step", {"type": "call_tool", "tool_name": "get_ticket", "arguments": {}}, _text)


def tools() -> Request[list[Tool]]:
    def read(data: Json) -> list[Tool]:
        return [tool for tool in data["observation"]["tools"] if tool["name"] != "get_ticket"]

    return Request("step", {"type": "list_tools"}, read)


def state() -> Request[Json]:
    return Request("state", {}, lambda data: data)


def grade() -> Request[Grade]:
    return Request("grade", {}, lambda data: data["grade"], changes_episode=True)


def _from_numpy(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"it holds a {type(value).__name__}")


_encode = json.JSONEncoder(allow_nan=False, separators=(",", ":"), default=_from_numpy).encode


def _observation(data: Json) -> Json:
    outer: Json = data["observation"]
    if "tool_name" not in outer:
        return outer
    called: Json = outer["result"]["data"]
    observation: Json = called.get("observation", called)  # a lean call's data is its observation
    return observation


def _grade(holder: Json) -> Grade | None:
    """Also makes the score a float: JSON writes 1.0 as 1, and a tensor of whole numbers has no mean."""
    found: Grade | None = holder.get("grade")
    if found:
        found["score"] = float(found["score"])
    return found


def _outcome(data: Json) -> tuple[Json, float, bool, bool]:
    return _observation(data), float(data["reward"]), data["done"], data.get("truncated", False)


def _tool_result(data: Json) -> ToolResult:
    return ToolResult(*_outcome(data), _text(data))


def _text(data: Json) -> str:
    return str(data["observation"]["result"]["data"]["text"])
