"""An OpenEnv `EnvClient` for each environment."""

from typing import Any, ClassVar, TypeVar

from openenv.core.client_types import StepResult
from openenv.core.env_client import EnvClient
from openenv.core.env_server.types import Action, Observation, State

from ticketgym.openenv import models
from ticketgym.results import Json
from ticketgym.server import serve

ActionT = TypeVar("ActionT", bound=Action)
ObservationT = TypeVar("ObservationT", bound=Observation)
StateT = TypeVar("StateT", bound=State)


class _Client(EnvClient[ActionT, ObservationT, StateT]):
    _mount: ClassVar[str]
    _observation: type[ObservationT]
    _state: type[StateT]

    def __init__(self, base_url: str | None = None, **settings: Any) -> None:
        """Takes a server's root or this environment's mount. With neither that nor a provider, the private server."""
        super().__init__(base_url or (None if settings.get("provider") else serve()), **settings)

    def _set_base_url(self, base_url: str) -> None:
        """OpenEnv calls this for a provider's URL too."""
        super()._set_base_url(base_url.rstrip("/").removesuffix(self._mount) + self._mount)

    def _step_payload(self, action: ActionT) -> Json:
        payload: Json = action.model_dump(exclude_none=True)
        return payload

    def _parse_result(self, payload: Json) -> StepResult[ObservationT]:
        outcome = {"reward": payload["reward"], "done": payload["done"]}
        observation = self._observation.model_validate(payload["observation"] | outcome)
        return StepResult(observation, metadata=payload["metadata"], **outcome)

    def _parse_state(self, payload: Json) -> StateT:
        state: StateT = self._state.model_validate(payload)
        return state


class ChatEnv(_Client[models.ChatAction, models.ChatObservation, models.ChatState]):
    _mount, _observation, _state = "/chat", models.ChatObservation, models.ChatState


class B2BEnv(_Client[models.B2BAction, models.B2BObservation, models.B2BState]):
    _mount, _observation, _state = "/b2b", models.B2BObservation, models.B2BState


class OpsEnv(_Client[models.OpsAction, models.OpsObservation, models.OpsState]):
    _mount, _observation, _state = "/ops", models.OpsObservation, models.OpsState


class DeskEnv(_Client[models.DeskAction, models.DeskObservation, models.DeskState]):
    _mount, _observation, _state = "/desk", models.DeskObservation, models.DeskState


class QueueEnv(_Client[models.QueueAction, models.QueueObservation, models.QueueState]):
    _mount, _observation, _state = "/queue", models.QueueObservation, models.QueueState
