"""A resources server for NeMo Gym, to be played by its `gymnasium_agent`.

examples/nemo_gym has the folder and the configuration that NeMo Gym starts it from.
"""

from collections.abc import Iterable
from typing import Any

from fastapi import FastAPI, Request
from nemo_gym.base_resources_server import BaseResourcesServerConfig
from nemo_gym.openai_utils import NeMoGymResponse
from nemo_gym.server_utils import SESSION_ID_KEY
from resources_servers.gymnasium.base import GymnasiumServer, extract_text

from ticketgym import chat
from ticketgym.client import Env
from ticketgym.results import Json

NAME = "ticketgym"


def dataset(rows: Iterable[Json], **settings: Any) -> list[Json]:
    """Turns `ticketgym.rows` into the lines of a NeMo Gym dataset, each of which lists its case's tools.

    Args:
        rows: Reset options.
        **settings: Arguments of `ticketgym.Env` for the server that is asked for the tools, such as base_url.
    """
    lines = []
    with Env(**settings) as env:
        for row in rows:
            options = {"lean": True} | row
            env.reset(**options)
            tools = [{"type": "function", "strict": False, **chat.as_function(tool)} for tool in env.tools()]
            request = {"input": [{"role": "system", "content": chat.TOOLS_PROMPT}], "tools": tools}
            agent = {"type": "responses_api_agents", "name": "ticketgym_agent"}
            lines.append({"responses_create_params": request, "agent_ref": agent, NAME: options})
    return lines


class TicketServerConfig(BaseResourcesServerConfig):  # type: ignore[misc]
    base_url: str | None = None
    """A running `ticketgym serve`, whose token is read from TICKETGYM_TOKEN. The default is a private one."""
    pack: str | None = None


class TicketServer(GymnasiumServer):  # type: ignore[misc]
    """The reward is the episode's score, paid on the last step."""

    config: TicketServerConfig
    ray_enabled = False

    def setup_webserver(self) -> FastAPI:
        app: FastAPI = super().setup_webserver()
        app.post("/close")(self._close_endpoint)
        return app

    async def reset(self, metadata: Json, session_id: str | None = None) -> tuple[str, Json]:
        await self.close_session(session_id)
        settings = chat.with_token({"base_url": self.config.base_url, "pack": self.config.pack})
        rollout = self.session_state[session_id] = chat.Chat(**settings)
        opening, _ = await rollout.start(metadata[NAME])
        return opening, {"supports_explicit_close": True}

    async def step(
        self, action: NeMoGymResponse, metadata: Json, session_id: str | None = None
    ) -> tuple[str | None, float, bool, bool, Json]:
        rollout: chat.Chat = self.session_state[session_id]
        calls = [item for item in action.output if item.type == "function_call"]
        outputs = [{"call_id": call.call_id, "output": await rollout.call(call.name, call.arguments)} for call in calls]
        heard = None if calls else await rollout.say(extract_text(action))
        if not rollout.done:
            return heard, 0.0, False, False, {"tool_outputs": outputs}
        grade = await rollout.env.grade()
        return None, grade["score"], not rollout.truncated, rollout.truncated, {"grade": grade}

    async def close_session(self, session_id: str | None) -> None:
        if rollout := self.session_state.pop(session_id, None):
            await rollout.env.close()

    async def _close_endpoint(self, request: Request) -> Json:
        await self.close_session(request.session.get(SESSION_ID_KEY))
        return {}
