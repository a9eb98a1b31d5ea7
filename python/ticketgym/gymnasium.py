"""A Gymnasium environment whose observations and actions are JSON text.

Importing this module registers `ticketgym/Ticket-v0`.
"""

import json
import multiprocessing
import string
from collections.abc import Sequence
from typing import Any

import gymnasium
from gymnasium.spaces import Text
from gymnasium.vector.utils import create_shared_memory, read_from_shared_memory, write_to_shared_memory

from ticketgym.client import Env
from ticketgym.results import Json


class _JsonText(Text):
    """A `Text` space that works in shared memory.

    An async vector reads its shared memory once, at the start, and expects a view that follows later writes.
    Gymnasium's own reader for `Text` returns strings, which never change.
    """


class _SharedTexts(Sequence[str]):
    """Strings that each fill a fixed stretch of shared memory, up to a zero byte."""

    def __init__(self, memory: Any, size: int) -> None:
        self._bytes, self._size = memoryview(memory.get_obj()).cast("B"), size

    def __len__(self) -> int:
        return len(self._bytes) // self._size

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self)[index]
        start = range(len(self))[index] * self._size
        return bytes(self._bytes[start : start + self._size]).partition(b"\0")[0].decode()

    def __setitem__(self, index: int, text: str) -> None:
        stretch = self._bytes[index * self._size : (index + 1) * self._size]
        stretch[:] = text.encode().ljust(self._size, b"\0")

    def __deepcopy__(self, _: object) -> tuple[str, ...]:
        return tuple(self)


@create_shared_memory.register(_JsonText)
def _create(space: Text, n: int = 1, ctx: Any = multiprocessing) -> Any:
    return ctx.Array("B", n * space.max_length)


@read_from_shared_memory.register(_JsonText)
def _read(space: Text, shared_memory: Any, n: int = 1) -> _SharedTexts:
    return _SharedTexts(shared_memory, space.max_length)


@write_to_shared_memory.register(_JsonText)
def _write(space: Text, index: int, value: str, shared_memory: Any) -> None:
    _SharedTexts(shared_memory, space.max_length)[index] = value


class TicketEnv(gymnasium.Env[str, str]):
    """Takes the arguments of `ticketgym.Env`. `info` holds the resolved options and, at the end, the grade."""

    def __init__(self, task: str = "desk/easy", **settings: Any) -> None:
        self._env = Env(task, **settings)
        # JSON escapes everything that is not printable ASCII.
        self.observation_space = _JsonText(1 << 18, charset=string.printable)
        self.action_space = Text(1 << 14, charset=string.printable)

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[str, Json]:
        """A seed names a case, as in every other client. Later resets without one follow from it."""
        super().reset(seed=seed)
        case = int(self.np_random.integers(1 << 31)) if seed is None else seed
        return _split(self._env.reset(**{"seed": case, **(options or {})}))

    def step(self, action: str) -> tuple[str, float, bool, bool, Json]:
        result = self._env.step(_parse(action))
        observation, info = _split(result.observation)
        return observation, result.reward, result.done and not result.truncated, result.truncated, info

    def close(self) -> None:
        self._env.close()


def _parse(text: str) -> Json:
    """Text that is no JSON object goes as an action's name, which the server answers as a mistake."""
    try:
        action = json.loads(text, parse_constant=str)
    except (ValueError, RecursionError):
        action = None
    return action if isinstance(action, dict) else {"action_type": text}


def _split(observation: Json) -> tuple[str, Json]:
    shown = {name: value for name, value in observation.items() if name not in ("metadata", "grade")}
    info = dict(observation.get("metadata", {}))  # a lean episode has it only at the start
    if observation.get("grade"):
        info["grade"] = observation["grade"]
    return json.dumps(shown), info


gymnasium.register("ticketgym/Ticket-v0", entry_point=f"{__name__}:TicketEnv")
