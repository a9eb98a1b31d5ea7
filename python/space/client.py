"""The typed clients, where OpenEnv's tools look for them."""

from ticketgym.openenv import B2BEnv, ChatEnv, DeskEnv, OpsEnv, QueueEnv

__all__ = ["B2BEnv", "ChatEnv", "DeskEnv", "OpsEnv", "QueueEnv"]
