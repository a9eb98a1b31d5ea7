"""ticketgym as an environment for verifiers and prime-rl. Its id is `ticketgym-verifiers`.

verifiers finds an environment by the name of a top-level package, so this one stands beside `ticketgym`.
"""

from ticketgym_verifiers.taskset import TicketEnv, TicketHarness, TicketTaskset

__all__ = ["TicketEnv", "TicketHarness", "TicketTaskset"]
