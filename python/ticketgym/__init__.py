"""A customer-support environment for training and evaluating language-model agents.

Adapters live in the submodules `trl`, `skyrl`, `verl`, `nemo_gym`, `openenv`, `gymnasium` and `ray`, and in the
package `ticketgym_verifiers`.
"""

from ticketgym.client import AsyncEnv, Env
from ticketgym.curriculum import Curriculum
from ticketgym.dataset import rows
from ticketgym.errors import BatchError, Error, RequestError, ResumeError, UnavailableError
from ticketgym.evaluate import BackOffice, Evaluation, evaluate
from ticketgym.results import Criterion, Grade, Json, StepResult, Tool, ToolResult, Violation
from ticketgym.server import serve
from ticketgym.vector import VectorEnv

__all__ = [
    "AsyncEnv",
    "BackOffice",
    "BatchError",
    "Criterion",
    "Curriculum",
    "Env",
    "Error",
    "Evaluation",
    "Grade",
    "Json",
    "RequestError",
    "ResumeError",
    "StepResult",
    "Tool",
    "ToolResult",
    "UnavailableError",
    "VectorEnv",
    "Violation",
    "evaluate",
    "rows",
    "serve",
]
