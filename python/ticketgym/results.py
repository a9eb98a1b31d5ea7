"""What the server answers."""

from dataclasses import dataclass
from typing import Any, TypedDict

Json = dict[str, Any]


class Criterion(TypedDict):
    name: str
    weight: float
    score: float
    reason: str


class Violation(TypedDict):
    rule: str
    step: int
    reason: str


class Deduction(TypedDict, total=False):
    name: str
    points: float
    step: int
    reason: str


class _SometimesInGrade(TypedDict, total=False):
    deductions: list[Deduction]
    overpaid: Json


class Grade(_SometimesInGrade):
    score: float
    passed: bool
    criteria: list[Criterion]
    violations: list[Violation]


class Tool(TypedDict):
    name: str
    description: str
    input_schema: Json


@dataclass(frozen=True)
class StepResult:
    observation: Json
    reward: float
    done: bool
    truncated: bool
    """Whether the step limit, and not the agent, ended the episode."""


@dataclass(frozen=True)
class ToolResult(StepResult):
    text: str
    """What is new, written for a model. It holds no reward or score."""
