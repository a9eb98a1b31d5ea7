"""The cases as tasks, and the loop in which the customer answers what the model says."""

import asyncio
from collections.abc import Iterator
from typing import Any

import verifiers.v1 as vf
from pydantic import Field
from verifiers.v1.harnesses.null.harness import NullHarness
from verifiers.v1.mcp import SharedToolsetConfig
from verifiers.v1.runtimes import SubprocessConfig

import ticketgym
from ticketgym import Error, Json, chat
from ticketgym_verifiers.toolset import TicketState, TicketToolset

Mix = str | list[str] | dict[str, float]


class TicketTaskConfig(vf.TaskConfig):  # type: ignore[misc]
    base_url: str | None = None
    """A running `ticketgym serve`, whose token is read from TICKETGYM_TOKEN. The default is a private one."""
    pack_folder: str | None = None
    """A pack of your own, for the private server."""


class TicketConfig(vf.TasksetConfig):  # type: ignore[misc]
    """The arguments of `ticketgym.rows`."""

    tasks: Mix = "desk/medium"
    split: str = "train"
    n: int = 1000
    seed: int = 0
    pack: Mix | None = None
    scenario: Mix | None = None
    skill: Mix | None = None
    options: Json = Field(default_factory=dict)
    """Further reset options. Episodes are lean unless this has lean = false."""
    task: TicketTaskConfig = TicketTaskConfig()
    tools: SharedToolsetConfig = SharedToolsetConfig()


class TicketData(vf.TaskData):  # type: ignore[misc]
    reset: Json


class TicketTask(vf.Task[TicketData, TicketState, TicketTaskConfig]):  # type: ignore[misc]
    async def setup(self, trace: vf.Trace, runtime: vf.Runtime) -> None:
        state = trace.state
        url = self.config.base_url or await asyncio.to_thread(ticketgym.serve, self.config.pack_folder)
        state.base_url = url.rstrip("/")
        state.session_id = (await state.post("/reset", self.data.reset))["session_id"]
        state.opening = await state.act({"type": "call_tool", "tool_name": "get_ticket"})
        listed = (await state.post("/step", {"action": {"type": "list_tools"}}))["observation"]["tools"]
        state.tools = [tool for tool in listed if tool["name"] != "get_ticket"]

    @vf.stop  # type: ignore[untyped-decorator]
    async def episode_over(self, trace: vf.Trace) -> bool:
        return bool(trace.state.done or trace.state.fault)

    @vf.reward(weight=1.0)  # type: ignore[untyped-decorator]
    async def ticketgym(self, trace: vf.Trace) -> float:
        if trace.state.fault:
            raise Error(trace.state.fault)
        grade = trace.info["grade"] = (await trace.state.post("/grade", {}))["grade"]
        trace.record_metrics(chat.metrics(grade))
        return float(grade["score"])


class TicketTaskset(vf.Taskset[TicketTask, TicketConfig]):  # type: ignore[misc]
    @classmethod
    def toolsets(cls, config: TicketConfig) -> list[vf.Toolset]:
        return [TicketToolset(config.tools)]

    def load(self) -> Iterator[TicketTask]:
        c = self.config
        env = ticketgym.Env(**chat.with_token({"base_url": c.task.base_url, "pack": c.task.pack_folder}))
        options = {"lean": True, "pack": c.pack, "scenario": c.scenario, "skill": c.skill} | c.options
        for row in ticketgym.rows(c.tasks, c.split, c.n, seed=c.seed, env=env, **options):
            name = "/".join(str(row[key]) for key in ("pack", "task", "scenario", "skill", "seed") if key in row)
            yield TicketTask(TicketData(name=name, system_prompt=chat.TOOLS_PROMPT, reset=row), c.task)


class TicketHarness(NullHarness):  # type: ignore[misc]
    """A plain tool loop. Exporting it makes it the default, in place of the harness that gives a model a shell."""


class TicketAgentConfig(vf.AgentConfig):  # type: ignore[misc]
    runtime: vf.RuntimeConfig = SubprocessConfig()
    """No code of the model's is run, so it needs no sandbox."""


class TicketEnvConfig(vf.EnvConfig):  # type: ignore[misc]
    agent: TicketAgentConfig = TicketAgentConfig()


class TicketEnv(vf.Env[TicketEnvConfig]):  # type: ignore[misc]
    async def run(self, task: TicketTask, agents: Any) -> None:
        async with agents.agent.interaction(task) as interaction:
            trace = interaction.trace
            segment = await interaction.turn(trace.state.opening)
            while not (segment.terminated or trace.state.done or trace.state.fault):
                heard = await trace.state.act({"type": "say", "text": segment.last_reply})
                if not trace.state.done:
                    segment = await interaction.turn(heard)
