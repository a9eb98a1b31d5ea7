"""A Gymnasium environment whose observations and actions are JSON text.

Importing this module registers `ticketgym/Ticket-v0`.
"""

import json
import string
from typing import Any

import gymnasium
from gymnasium.spaces import Text

from ticketgym.client import Env
from ticketgym.results import Json


class TicketEnv(gymnasium.Env[str, str]):
    """Takes the arguments of `ticketgym.Env`. `info` holds the resolved options and, at the end, the grade."""

    def __init__(self, task: str = "desk/easy", **settings: Any) -> None:
        self._env = Env(task, **settings)
        # JSON escapes everything that is not printable ASCII.
        self.observation_space = Text(1 << 18, charset=string.printable)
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
    info = dict(observation["metadata"])
    if observation["grade"]:
        info["grade"] = observation["grade"]
    return json.dumps(shown), info


gymnasium.register("ticketgym/Ticket-v0", entry_point=f"{__name__}:TicketEnv")
