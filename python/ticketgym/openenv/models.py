"""Generated from the server's schemas by python/generate_models.py. Do not edit."""

from typing import Any, Literal

from openenv.core.env_server.types import Action, Observation, State
from pydantic import BaseModel


class ChatAction(Action, extra="forbid"):
    action_type: Literal["respond", "request_info", "escalate", "close"]
    message: str | None = None
    reason: str | None = None


class ConversationHistoryItem(BaseModel, extra="allow"):
    role: str
    content: str


class ArticlesItem(BaseModel, extra="allow"):
    title: str
    text: str
    ask_for: str | None = None


class CriteriaItem(BaseModel, extra="allow"):
    name: str
    weight: float
    score: float
    reason: str
    step: int | None = None


class ViolationsItem(BaseModel, extra="allow"):
    rule: str
    step: int
    reason: str


class DeductionsItem(BaseModel, extra="allow"):
    name: str
    points: float
    step: int | None = None
    reason: str


class Overpaid(BaseModel, extra="allow"):
    cents: int
    symbol: str


class Grade(BaseModel, extra="allow"):
    score: float
    passed: bool
    criteria: list[CriteriaItem]
    violations: list[ViolationsItem]
    deductions: list[DeductionsItem] | None = None
    overpaid: Overpaid | None = None


class ChatObservation(Observation, extra="allow"):
    ticket_id: str
    category: str
    priority: str
    subject: str
    customer_name: str
    account: dict[str, Any]
    conversation_history: list[ConversationHistoryItem]
    step: int
    max_steps: int
    customer_sentiment: float
    is_done: bool
    instructions: str
    policy: str
    articles: list[ArticlesItem]
    last_action_error: str | None
    grade: Grade | None
    customer_wording: str | None = None


class Ticket(BaseModel, extra="allow"):
    ticket_id: str
    category: str
    priority: str
    subject: str
    customer_name: str
    account: dict[str, Any]


class ChatState(State, extra="allow"):
    ground_truth: Any = None
    ticket_id: str
    ticket: Ticket
    history: list[ConversationHistoryItem]
    step: int
    resolved: bool
    escalated: bool
    agent_responses: list[str]


class Payload(BaseModel, extra="forbid"):
    category: str | None = None
    escalate: bool | None = None
    priority: str | None = None
    reply_text: str | None = None
    route_queue: str | None = None
    sla_minutes: int | None = None


class B2BAction(Action, extra="forbid"):
    action_type: Literal["classify", "set_priority", "route", "draft_reply", "submit"]
    payload: Payload | None = None
    ticket_id: str | None = None


class VisibleTicket(BaseModel, extra="allow"):
    ticket_id: str
    subject: str
    body: str
    customer_name: str
    customer_email: str
    account: dict[str, Any]


class AppliedDecisions(BaseModel, extra="allow"):
    category: str | None = None
    priority: str | None = None
    route_queue: str | None = None
    sla_minutes: int | None = None
    escalate: bool | None = None
    reply_text: str | None = None


class RewardBreakdown(BaseModel, extra="allow"):
    correctness_delta: float
    policy_bonus: float
    repeat_penalty: float
    invalid_penalty: float
    terminal_bonus: float


class B2BObservation(Observation, extra="allow"):
    task_id: str
    step_index: int
    max_steps: int
    visible_ticket: VisibleTicket
    current_plan: list[str]
    applied_decisions: AppliedDecisions
    progress_score: float
    reward_breakdown: RewardBreakdown
    instructions: str
    policy: str
    articles: list[ArticlesItem]
    last_action_error: str | None
    grade: Grade | None
    customer_wording: str | None = None


class B2BState(State, extra="allow"):
    ground_truth: Any = None
    task_id: str
    seed: int
    max_steps: int
    cumulative_reward: float
    applied_decisions: AppliedDecisions
    action_history: list[dict[str, Any]]
    completion_flags: dict[str, Any]


class OpsAction(Action, extra="forbid"):
    action_type: Literal["route", "set_urgency", "respond", "tag", "escalate", "close", "noop"]
    department: str | None = None
    escalation_reason: str | None = None
    resolution_note: str | None = None
    response_text: str | None = None
    tags: list[str] | None = None
    urgency: str | None = None


class OpsConversationHistoryItem(BaseModel, extra="allow"):
    sender: str
    content: str
    timestamp: str


class OpsObservation(Observation, extra="allow"):
    ticket_id: str
    subject: str
    body: str
    sender_email: str
    sender_name: str
    account: dict[str, Any]
    conversation_history: list[OpsConversationHistoryItem]
    current_department: str | None
    current_urgency: str | None
    tags: list[str]
    is_escalated: bool
    is_closed: bool
    step_number: int
    max_steps: int
    task_name: str
    task_description: str
    available_actions: list[str]
    instructions: str
    policy: str
    articles: list[ArticlesItem]
    last_action_error: str | None
    grade: Grade | None
    customer_wording: str | None = None


class OpsState(State, extra="allow"):
    ground_truth: Any = None
    observation: OpsObservation | None
    task_name: str
    step_number: int
    cumulative_reward: float
    done: bool


class DeskAction(Action, extra="forbid"):
    action_type: str
    arguments: dict[str, Any] | None = None


class DeskTicket(BaseModel, extra="allow"):
    ticket_id: str
    date: str
    customer_name: str
    customer_email: str
    account: dict[str, Any]
    subject: str
    body: str


class MatchesItem(BaseModel, extra="allow"):
    id: str | None = None
    title: str
    text: str
    ask_for: str | None = None


class Result(BaseModel, extra="allow"):
    customer: str | None = None
    records: Any = None
    page: int | None = None
    pages: int | None = None
    articles: list[ArticlesItem] | None = None
    matches: list[MatchesItem] | None = None
    document: MatchesItem | None = None
    verified: bool | None = None
    reference: str | None = None
    closed: bool | None = None


class DeskObservation(Observation, extra="allow"):
    instructions: str | None = None
    policy: str | None = None
    ticket: DeskTicket | None = None
    result: Result | None
    policy_update: str | None = None
    step: int
    max_steps: int
    customer_sentiment: float
    text: str
    last_action_error: str | None
    grade: Grade | None
    customer_wording: str | None = None


class DeskState(State, extra="allow"):
    ground_truth: Any = None
    ticket: DeskTicket | None
    max_steps: int
    verified: bool
    effects: list[str]
    done: bool


class QueueAction(Action, extra="forbid"):
    action_type: Literal["list_tickets", "open_ticket", "assign", "merge", "wait", "end_shift"]
    arguments: dict[str, Any] | None = None


class TicketsItem(BaseModel, extra="allow"):
    ticket_id: str
    arrived: int
    customer_name: str
    account: dict[str, Any]
    subject: str
    status: str
    queue: str | None = None
    priority: str | None = None
    merged_into: str | None = None


class QueueTicket(BaseModel, extra="allow"):
    ticket_id: str
    arrived: int
    customer_name: str
    account: dict[str, Any]
    subject: str
    status: str
    queue: str | None = None
    priority: str | None = None
    merged_into: str | None = None
    customer_email: str
    body: str


class QueueResult(BaseModel, extra="allow"):
    tickets: list[TicketsItem] | None = None
    ticket: QueueTicket | None = None
    updated: TicketsItem | None = None
    waited: int | None = None
    ended: bool | None = None


class FullQueuesItem(BaseModel, extra="allow"):
    queue: str
    until: int


class QueueObservation(Observation, extra="allow"):
    instructions: str | None = None
    policy: str | None = None
    result: QueueResult | None
    arrivals: list[TicketsItem]
    minute: int
    waiting: int
    to_come: int
    full_queues: list[FullQueuesItem]
    step: int
    max_steps: int
    text: str
    last_action_error: str | None
    grade: Grade | None
    customer_wording: str | None = None


class QueueState(State, extra="allow"):
    ground_truth: Any = None
    minute: int
    waiting: int
    to_come: int
    full_queues: list[FullQueuesItem]
    tickets: list[TicketsItem]
    max_steps: int
    done: bool
