"""Typed OpenEnv clients and models. Needs the `openenv` extra."""

from ticketgym.openenv.clients import B2BEnv, ChatEnv, DeskEnv, OpsEnv, QueueEnv
from ticketgym.openenv.models import (
    B2BAction,
    B2BObservation,
    B2BState,
    ChatAction,
    ChatObservation,
    ChatState,
    DeskAction,
    DeskObservation,
    DeskState,
    OpsAction,
    OpsObservation,
    OpsState,
    QueueAction,
    QueueObservation,
    QueueState,
)

__all__ = [
    "B2BAction",
    "B2BEnv",
    "B2BObservation",
    "B2BState",
    "ChatAction",
    "ChatEnv",
    "ChatObservation",
    "ChatState",
    "DeskAction",
    "DeskEnv",
    "DeskObservation",
    "DeskState",
    "OpsAction",
    "OpsEnv",
    "OpsObservation",
    "OpsState",
    "QueueAction",
    "QueueEnv",
    "QueueObservation",
    "QueueState",
]
