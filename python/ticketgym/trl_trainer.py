"""TRL's GRPO trainer, with a customer who answers plain text."""

from typing import Any

import trl

from ticketgym.results import Json
from ticketgym.trl import Environment

_CUSTOMER = "customer"


class _Turns(list[Json]):
    """One rollout's messages. TRL goes on only after a tool call, so a turn with none is given one that says it."""

    def __init__(self, first: list[Json], environment: Environment) -> None:
        super().__init__()
        self._environment = environment
        self.spoken: list[Json] = []
        for message in first:
            self.append(message)

    def append(self, message: Json) -> None:
        if message["role"] == "assistant" and not message.get("tool_calls") and self._environment._playing():
            function = {"name": _CUSTOMER, "arguments": {"text": message.get("content") or ""}}
            message["tool_calls"] = [{"type": "function", "function": function}]
            self.spoken.append(message)
        super().append(message)


class GRPOTrainer(trl.GRPOTrainer):  # type: ignore[misc]
    """Sends an answer that calls no tool to the customer, where TRL's own trainer would end the rollout.

    The model's tokens stay as it wrote them, and the customer's answer is masked from the loss like a tool's result.
    TRL has no public hook for this, so it extends a private method, and is tested with TRL 1.20.
    """

    def _tool_call_loop(self, prompts: Any, prompt_ids: Any, completion_ids: Any, completions: Any, *rest: Any) -> Any:
        ours: list[_Turns] = []
        for i, environment in enumerate(self.environments or ()):
            if isinstance(environment, Environment):
                self._sync_tool_dicts[i][_CUSTOMER] = environment._say
                completions[i] = _Turns(completions[i], environment)
                ours.append(completions[i])
        mask, completions, *more = super()._tool_call_loop(prompts, prompt_ids, completion_ids, completions, *rest)
        for turns in ours:  # reward functions and logs see what the model wrote
            for message in turns.spoken:
                del message["tool_calls"]
        return mask, [list(turns) for turns in completions], *more
