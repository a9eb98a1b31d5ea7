"""The models of the default environment, where OpenEnv's tools look for them."""

from ticketgym.openenv import DeskAction, DeskObservation, DeskState

__all__ = ["DeskAction", "DeskObservation", "DeskState"]
