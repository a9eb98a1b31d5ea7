"""An environment for SkyRL. Importing this module registers it as `ticketgym`.

SkyRL passes text in and out, so the model writes each action as JSON, and any other text goes to the customer.
"""

import json
import math
from collections.abc import Iterable, Mapping
from typing import Any

from skyrl_gym.envs import register
from skyrl_gym.envs.base_text_env import BaseTextEnv, BaseTextEnvStepOutput, ConversationType

from ticketgym import chat
from ticketgym.client import Env
from ticketgym.errors import RequestError
from ticketgym.results import Grade, Json

NAME = "ticketgym"


def dataset(rows: Iterable[Json], **settings: Any) -> list[Json]:
    """Turns `ticketgym.rows` into rows of a SkyRL dataset.

    Args:
        rows: Reset options.
        **settings: Arguments of `ticketgym.Env`, such as base_url. A token goes in TICKETGYM_TOKEN instead.
    """
    prompt = [{"role": "system", "content": chat.TEXT_PROMPT}]
    # As text, since Parquet would give every row the columns of all, and turn whole numbers among gaps into floats.
    return [
        {"prompt": prompt, "env_class": NAME, "data_source": row["task"], NAME: json.dumps(settings | row)}
        for row in rows
    ]


class TicketEnv(BaseTextEnv):  # type: ignore[misc]
    """The reward is the episode's score, paid on the last turn."""

    def __init__(self, env_config: Any = None, extras: Mapping[str, Any] | None = None) -> None:
        super().__init__()
        if not extras or NAME not in extras:
            raise RequestError("this row names no case: make the dataset with ticketgym.skyrl.dataset")
        self.max_turns = extras.get("max_turns", math.inf)
        self._env = Env(**chat.with_token(json.loads(extras[NAME]) | {"lean": True}))
        self._grade: Grade | None = None

    def init(self, prompt: ConversationType) -> tuple[ConversationType, Json]:
        first = self._env.reset()
        return [*prompt, {"role": "user", "content": first["text"]}], first["metadata"]

    def step(self, action: str) -> BaseTextEnvStepOutput:
        self.turns += 1
        result = self._env.say(action)
        if not result.done and self.turns < self.max_turns:
            heard = [{"role": "user", "content": result.text}]
            return BaseTextEnvStepOutput(observations=heard, reward=0.0, done=False, metadata={})
        self._grade = self._env.grade()
        return BaseTextEnvStepOutput(observations=[], reward=self._grade["score"], done=True, metadata=self._grade)

    def get_metrics(self) -> dict[str, float]:
        return {"turns": self.turns} | (chat.metrics(self._grade) if self._grade else {"passed": 0.0})

    def close(self) -> None:
        self._env.close()


register(NAME, entry_point=f"{__name__}:TicketEnv")
