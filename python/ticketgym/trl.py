"""Environments for TRL's `GRPOTrainer(environment_factory=...)`.

TRL makes a tool of every public method but `reset` and `get_reward`, so everything else here is private.
"""

import importlib
import inspect
import json
import keyword
import logging
from collections.abc import Callable
from typing import Any, ClassVar

from ticketgym.client import Env
from ticketgym.errors import Error, RequestError
from ticketgym.results import Json, Tool, ToolResult

_log = logging.getLogger(__name__)

_UNAVAILABLE = "The support system is unavailable. Stop here."
_OVER = "The episode is over. Call no more tools."


def __getattr__(name: str) -> Any:
    """`GRPOTrainer` is imported on first use, since it needs TRL and the rest of this module does not."""
    if name == "GRPOTrainer":
        return importlib.import_module("ticketgym.trl_trainer").GRPOTrainer
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


class Environment:
    """One rollout at a time. `environment` makes the subclass that has the tools."""

    _settings: ClassVar[Json]
    _reset_options: ClassVar[frozenset[str]]
    _tools: ClassVar[list[Tool]]

    def __init__(self) -> None:
        self._env = Env(**self._settings)
        self._done = False
        self._failed = False

    def reset(self, **row: Any) -> str:
        """Starts the case that a dataset row names, and returns the text to add to the prompt."""
        options = {name: value for name, value in row.items() if name in self._reset_options and value is not None}
        if not options.keys() & {"seed", "index"}:
            raise RequestError("the row has no seed, so a group would not share a case: use ticketgym.rows")
        self._done = self._failed = False
        return self._attempt(lambda: self._start(options))

    def get_reward(self) -> float | None:
        """The episode's score, or None after a fault, which TRL leaves out of the group's baseline."""
        if not self._failed:
            try:
                return self._env.grade()["score"]
            except Error as fault:
                self._fail(fault)
        return None

    def _start(self, options: Json) -> str:
        self._env.reset(**options)
        methods = {tool["name"] for tool in self._tools}
        # A lean episode lists fewer tools, with fewer words, and accepts them all.
        lean = (self._settings | options).get("lean")
        if not all(tool["name"] in methods if lean else tool in self._tools for tool in self._env.tools()):
            raise RequestError(f"the row {options} has other tools: make a class for each environment, pack and policy")
        return self._env.prompt()

    def _playing(self) -> bool:
        return not self._done and not self._failed

    def _call(self, tool: str, arguments: Json) -> str:
        return self._act(lambda: self._env.call(tool, **arguments))

    def _say(self, text: str) -> str:
        return self._act(lambda: self._env.say(text))

    def _act(self, take: Callable[[], ToolResult]) -> str:
        def act() -> str:
            result = take()
            self._done = result.done
            return f"{result.text}\n{_OVER}" if result.done else result.text

        return _OVER if self._done else self._attempt(act)

    def _attempt(self, work: Callable[[], str]) -> str:
        """TRL swallows a tool's exception, so a fault has to be remembered."""
        if not self._failed:
            try:
                return work()
            except RequestError:  # a bad row stops training, and a model cannot dodge its score with a bad call
                raise
            except Error as fault:
                self._fail(fault)
        return _UNAVAILABLE

    def _fail(self, fault: Error) -> None:
        self._failed = True
        _log.warning("this rollout gets no reward: %s", fault)


def environment(task: str = "desk/easy", **settings: Any) -> type[Environment]:
    """Returns a class for `environment_factory`, with a method for each tool that the server lists.

    Args:
        task: The task for rows that name none. Rows may name any task of the same environment.
        **settings: Arguments of `ticketgym.Env`, such as base_url, pack or difficulty.
    """
    with Env(task, **settings) as env:
        env.reset(lean=False)
        tools, options = env.tools(), frozenset(env.schema()["reset"]["properties"])
    members = {"_settings": {"task": task, **settings}, "_reset_options": options, "_tools": tools}
    methods = {tool["name"]: _method(tool) for tool in tools}
    return type(task.partition("/")[0].title(), (Environment,), members | methods)


def _method(tool: Tool) -> Callable[..., str]:
    """Makes a method from which transformers reads back the tool's schema."""
    name, schema = tool["name"], tool["input_schema"]
    required = schema.get("required", [])
    fields = dict.fromkeys(required, Json()) | schema.get("properties", {})  # in the order that the pack gave
    if hasattr(Environment, name):
        raise RequestError(f"TRL reserves the name {name}: rename that tool in the pack")
    for field in fields:
        if keyword.iskeyword(field) or field == "self" or not field.isidentifier():
            raise RequestError(f"{field!r} cannot name an argument in Python: rename it in the pack's tool {name}")

    # It takes any arguments, so that the server answers a wrong one and counts the step.
    def method(self: Environment, /, **arguments: Any) -> str:
        return self._call(name, arguments)

    receiver = inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)
    hints = {field: _hint(fields[field]) for field in fields}
    defaults = {field: inspect.Parameter.empty if field in required else None for field in fields}
    parameters = [
        inspect.Parameter(field, inspect.Parameter.KEYWORD_ONLY, default=defaults[field], annotation=hints[field])
        for field in fields
    ]
    vars(method)["__signature__"] = inspect.Signature([receiver, *parameters], return_annotation=str)
    method.__name__ = method.__qualname__ = name
    method.__annotations__ = {**hints, "return": str}
    lines = [f"    {field}: {_describe(field, fields[field])}" for field in fields]
    method.__doc__ = "\n".join([tool["description"], "", "Args:", *lines] if fields else [tool["description"]])
    return method


def _hint(schema: Json) -> Any:
    kinds = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    kind = next(kind for kind in kinds if kind != "null")
    return {"integer": int, "number": float, "boolean": bool, "array": list[str], "object": dict}.get(kind, str)


def _describe(field: str, schema: Json) -> str:
    """transformers refuses an argument that has no description."""
    about = " ".join(schema.get("description", "").split())
    if choices := schema.get("enum"):
        return f"{about} (choices: {json.dumps(choices)})"
    if choices := schema.get("items", {}).get("enum"):
        return f"{about} Any of: {', '.join(choices)}."
    if schema.get("format") == "date":
        return f"{about} A date, as YYYY-MM-DD."
    return about or f"The {field.replace('_', ' ')}."
