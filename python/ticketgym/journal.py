"""An episode as the requests that made it, with no I/O, so that both clients share it.

A socket's episode dies with the socket. Replaying the answered requests on a new
one and then repeating the unanswered request therefore applies each step once.
"""

import hashlib
import json
import secrets
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from ticketgym.errors import Error, RequestError, ResumeError
from ticketgym.results import Grade, Json, StepResult, Tool, ToolResult

T = TypeVar("T")

_MAX_FRAME = 1 << 20
_WORDING = "customer_wording"


@dataclass(frozen=True)
class Request(Generic[T]):
    kind: str
    text: str
    read: Callable[[Json], T]
    changes_episode: bool


@dataclass(frozen=True)
class Entry:
    text: str
    reply_digest: bytes

    def confirm(self, reply: str | bytes) -> None:
        if _digest(reply) != self.reply_digest:
            _data(reply)
            raise ResumeError(
                "replaying the episode gave other answers: has the server's version, pack or salt changed?"
            )


@dataclass
class Journal:
    entries: list[Entry] = field(default_factory=list)
    grade: Grade | None = None

    def before(self, request: Request[Any]) -> list[Entry]:
        """What a new socket must be told before this request."""
        return [] if request.kind == "reset" else self.entries

    def accept(self, request: Request[T], reply: str | bytes) -> T:
        data = _data(reply)
        if request.kind == "reset":
            self.entries, self.grade = [], None
            _warn_of_ignored(_observation(data))
        if request.changes_episode:
            shown = data if request.kind == "grade" else _observation(data)
            self.entries.append(Entry(_with_wording(request.text, shown), _digest(reply)))
            self.grade = _grade(shown)
        return request.read(data)


def _warn_of_ignored(observation: Json) -> None:
    """The server ignores an option that it does not know, so a misspelt one would otherwise go unnoticed."""
    if ignored := observation["metadata"]["ignored_options"]:
        message = f"the server ignored these reset options, which it does not know: {', '.join(ignored)}"
        warnings.warn(message, stacklevel=6)


def _with_wording(text: str, observation: Json) -> str:
    """Adds to a step the words that a model gave the customer, so that a replay hears the same ones."""
    if _WORDING not in observation:
        return text
    message = json.loads(text)
    if message["type"] == "step":
        message["data"][_WORDING] = observation[_WORDING]
    return json.dumps(message)


def reset(options: Json) -> Request[Json]:
    given = {name: value for name, value in options.items() if value is not None}
    if "index" not in given:
        given.setdefault("seed", secrets.randbelow(1 << 31))  # here, since a replay has to name it
    return _request("reset", given, _observation, changes_episode=True)


def step(action: Mapping[str, Any]) -> Request[StepResult]:
    return _request("step", dict(action), lambda data: StepResult(*_outcome(data)), changes_episode=True)


def call(tool: str, arguments: Mapping[str, Any]) -> Request[ToolResult]:
    action = {"type": "call_tool", "tool_name": tool, "arguments": dict(arguments)}
    return _request("step", action, lambda data: ToolResult(*_outcome(data), _text(data)), changes_episode=True)


def prompt() -> Request[str]:
    return _request("step", {"type": "call_tool", "tool_name": "get_ticket", "arguments": {}}, _text)


def tools() -> Request[list[Tool]]:
    def read(data: Json) -> list[Tool]:
        return [tool for tool in data["observation"]["tools"] if tool["name"] != "get_ticket"]

    return _request("step", {"type": "list_tools"}, read)


def state() -> Request[Json]:
    return _request("state", {}, lambda data: data)


def grade() -> Request[Grade]:
    return _request("grade", {}, lambda data: data["grade"], changes_episode=True)


def _request(kind: str, data: Json, read: Callable[[Json], T], *, changes_episode: bool = False) -> Request[T]:
    try:
        text = json.dumps({"type": kind, "data": data}, allow_nan=False, default=_from_numpy)
    except (TypeError, ValueError) as cause:
        raise RequestError(f"the {kind} is not JSON: {cause}") from cause
    if len(text) > _MAX_FRAME:  # the server would hang up, which looks like an outage
        raise RequestError(f"the {kind} takes {len(text)} bytes, and the limit is {_MAX_FRAME}")
    return Request(kind, text, read, changes_episode)


def _from_numpy(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"it holds a {type(value).__name__}")


def _digest(reply: str | bytes) -> bytes:
    return hashlib.blake2b(reply.encode() if isinstance(reply, str) else reply, digest_size=8).digest()


def _data(reply: str | bytes) -> Json:
    message = json.loads(reply)
    data: Json = message["data"]
    if message["type"] != "error":
        return data
    if data["code"] in ("CAPACITY_REACHED", "SESSION_ERROR"):  # the server closes the socket after these
        raise ConnectionError(data["message"])
    raise (Error if data["code"] == "EXECUTION_ERROR" else RequestError)(data["message"])


def _observation(data: Json) -> Json:
    outer: Json = data["observation"]
    return outer["result"]["data"]["observation"] if "tool_name" in outer else outer


def _grade(holder: Json) -> Grade | None:
    """Also makes the score a float: JSON writes 1.0 as 1, and a tensor of whole numbers has no mean."""
    found: Grade | None = holder.get("grade")
    if found:
        found["score"] = float(found["score"])
    return found


def _outcome(data: Json) -> tuple[Json, float, bool, bool]:
    return _observation(data), float(data["reward"]), data["done"], data.get("truncated", False)


def _text(data: Json) -> str:
    return str(data["observation"]["result"]["data"]["text"])
