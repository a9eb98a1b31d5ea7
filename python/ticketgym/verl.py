"""An agent loop for verl: its own tool loop, with the episode's tools, and with a customer who answers plain text.

Set `actor_rollout_ref.rollout.agent.agent_loop_config_path` to `CONFIG`.
"""

import asyncio
import json
from collections.abc import Iterable
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from verl.experimental.agent_loop.agent_loop import AgentLoopOutput
from verl.experimental.agent_loop.tool_agent_loop import AgentData, AgentState, ToolAgentLoop
from verl.experimental.agent_loop.tool_parser import FunctionCall
from verl.tools.schemas import OpenAIFunctionToolSchema, ToolResponse

from ticketgym import chat
from ticketgym.results import Json

NAME = "ticketgym"
CONFIG = Path(__file__).with_name("verl.yaml")
_MOST_CALLS = 100  # in one answer


def dataset(rows: Iterable[Json], **settings: Any) -> list[Json]:
    """Turns `ticketgym.rows` into rows of a verl dataset.

    Args:
        rows: Reset options.
        **settings: Arguments of `ticketgym.Env`, such as base_url. A token goes in TICKETGYM_TOKEN instead.
    """
    return [
        {
            "prompt": [{"role": "system", "content": chat.TOOLS_PROMPT}, {"role": "user", "content": ""}],
            "agent_name": NAME,
            "data_source": row["task"],
            "reward_model": {"style": "rule", "ground_truth": ""},  # verl reads the column; the server has the key
            "extra_info": {"index": index, NAME: json.dumps(settings | row)},
        }
        for index, row in enumerate(rows)
    ]


class TicketLoop(ToolAgentLoop):  # type: ignore[misc]
    """verl makes one of these for each rollout. The reward is the episode's score."""

    async def run(self, sampling_params: Json, **kwargs: Any) -> AgentLoopOutput:
        self._chat = chat.Chat(**chat.with_token(json.loads(kwargs["extra_info"][NAME])))
        self._in_order = asyncio.Lock()
        async with self._chat.env:
            opening, tools = await self._chat.start({})
            self.tool_schemas: list[Json] = [{"type": "function", "function": chat.as_function(tool)} for tool in tools]
            self.tools = {
                schema["function"]["name"]: SimpleNamespace(tool_schema=OpenAIFunctionToolSchema(**schema))
                for schema in self.tool_schemas
            }
            self.max_parallel_calls = _MOST_CALLS
            *earlier, last = kwargs["raw_prompt"]
            prompt = [*earlier, {**last, "content": last["content"] + opening}]
            output = await super().run(sampling_params, **(kwargs | {"raw_prompt": prompt}))
            grade = await self._chat.env.grade()
        output.reward_score = grade["score"]
        output.extra_fields["reward_extra_info"] = chat.metrics(grade)
        return output

    async def _handle_generating_state(self, agent_data: AgentData, *args: Any, **kwargs: Any) -> AgentState:
        messages_before = len(agent_data.messages)
        state = await super()._handle_generating_state(agent_data, *args, **kwargs)
        at_a_limit = len(agent_data.messages) == messages_before
        if state != AgentState.TERMINATED or at_a_limit:
            return state
        answer = await self._chat.say(self.tokenizer.decode(agent_data.response_ids, skip_special_tokens=True))
        return AgentState.TERMINATED if self._chat.done else await self._hear(agent_data, answer)

    async def _hear(self, agent_data: AgentData, answer: str) -> AgentState:
        """Adds a turn of the customer's, whose tokens are masked from the loss as a tool's are."""
        messages = [*agent_data.messages, {"role": "user", "content": answer}]
        merged, mask, logprobs = await self.ct_merge_context_msg(
            agent_data.messages,
            messages,
            agent_data.prompt_ids,
            agent_data.response_mask,
            agent_data.response_logprobs or None,
            tools=self.tool_schemas,
        )
        if len(mask) >= self.response_length:
            return AgentState.TERMINATED
        agent_data.messages, agent_data.prompt_ids = messages, merged.token_ids
        agent_data.response_mask, agent_data.response_logprobs = mask, logprobs or []
        agent_data.user_turns += 1
        return AgentState.GENERATING

    async def _handle_processing_tools_state(self, agent_data: AgentData) -> AgentState:
        state = await super()._handle_processing_tools_state(agent_data)
        return AgentState.TERMINATED if self._chat.done else state

    async def _call_tool(self, tool_call: FunctionCall, *_: Any) -> tuple[ToolResponse, float, Json]:
        async with self._in_order:  # verl starts the calls of one answer together
            return ToolResponse(text=await self._chat.call(tool_call.name, tool_call.arguments)), 0.0, {}
