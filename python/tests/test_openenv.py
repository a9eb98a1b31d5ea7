"""The released OpenEnv clients and validator, and our typed clients."""

import asyncio
import json
import subprocess
import sys

import pydantic
import pytest
from openenv.cli.__main__ import app
from openenv.core import GenericEnvClient
from openenv.core.mcp_client import MCPToolClient
from openenv.validation.graders import Subject, runtime
from openenv.validation.parsers.openenv_yaml import OpenEnvYamlParser
from openenv.validation.runtime.collector import collect_runtime_evidence
from openenv.validation.runtime.contracts import load_runtime_plan
from support import ROOT, TASKS, as_call, rollouts, solved
from typer.testing import CliRunner

import ticketgym
import ticketgym.openenv as typed

CLIENTS = {
    "chat": (typed.ChatEnv, typed.ChatAction),
    "b2b": (typed.B2BEnv, typed.B2BAction),
    "ops": (typed.OpsEnv, typed.OpsAction),
    "desk": (typed.DeskEnv, typed.DeskAction),
    "queue": (typed.QueueEnv, typed.QueueAction),
}


def mount(task):
    return f"{ticketgym.serve()}/{task.partition('/')[0]}"


@pytest.mark.parametrize("at_root", [False, True])
@pytest.mark.parametrize("task", TASKS)
def test_the_generic_client_finishes_an_episode(task, at_root):
    episode = solved(task)
    with GenericEnvClient(base_url=ticketgym.serve() if at_root else mount(task)).sync() as client:
        assert not client.reset(**episode["reset"]).done
        results = [client.step(action) for action in episode["actions"]]
        assert client.state()["step_count"] == len(results)
    assert [result.reward for result in results] == episode["rewards"]
    assert results[-1].done
    assert results[-1].observation["grade"] == episode["grade"]


@pytest.mark.parametrize("task", TASKS)
def test_the_tool_client_finishes_an_episode(task):
    episode = solved(task)

    async def play():
        async with MCPToolClient(base_url=mount(task)) as client:
            await client.reset(**episode["reset"])
            calls = [as_call(action) for action in episode["actions"]]
            assert {name for name, _ in calls} <= {tool.name for tool in await client.list_tools()}
            return [await client.call_tool(name, **arguments) for name, arguments in calls]

    results = asyncio.run(play())
    assert [result["reward"] for result in results] == episode["rewards"]
    assert results[-1]["done"]
    assert results[-1]["observation"]["grade"] == episode["grade"]


@pytest.mark.parametrize("pack", ["saas", "retail"])
@pytest.mark.parametrize("task", TASKS)
def test_a_typed_client_finishes_an_episode(task, pack):
    episode = rollouts(task, 1, f"--pack={pack}")[0]
    client_class, action_class = CLIENTS[task.partition("/")[0]]
    with client_class(base_url=mount(task)).sync() as client:
        first = client.reset(**episode["reset"]).observation
        results = [client.step(action_class(**action)) for action in episode["actions"]]
        state = client.state()
    last = results[-1].observation
    assert (first.metadata["task"], first.grade, first.done) == (task, None, False)
    assert (last.done, last.reward, last.grade.model_dump(exclude_unset=True)) == (
        True,
        episode["rewards"][-1],
        episode["grade"],
    )
    assert state.step_count == len(results)
    assert not any(model.model_extra for model in (first, last, state))


def test_a_typed_client_finds_its_own_server_and_mount():
    for client in (typed.OpsEnv(), typed.OpsEnv(ticketgym.serve())):
        with client.sync() as ops:
            assert ops.reset(task="triage").observation.metadata["task"] == "ops/triage"


def test_a_typed_action_refuses_a_misspelling():
    with pytest.raises(pydantic.ValidationError, match="departmnet"):
        typed.OpsAction(action_type="route", departmnet="billing")


def test_the_models_are_current():
    generated = subprocess.check_output([sys.executable, ROOT / "python/generate_models.py"], text=True)
    committed = (ROOT / "python/ticketgym/openenv/models.py").read_text()
    assert committed == generated, "run: scripts/setup && .venv/bin/python python/generate_models.py --write"


def validate(*args):
    result = CliRunner().invoke(app, ["validate", "--json", *args])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_the_validator_passes_the_repository():
    statuses = {result["status"] for result in validate(str(ROOT), "--skip-build")["results"]}
    assert "pass" in statuses
    assert statuses <= {"pass", "skip"}


def test_the_validators_runtime_checks_pass_on_the_replay_plan(tmp_path):
    """The command runs these only on an image that it has built, so here they get the binary itself."""
    manifest = OpenEnvYamlParser().parse(ROOT)
    plan = load_runtime_plan(ROOT, manifest.execution)
    evidence = collect_runtime_evidence(ticketgym.serve(), plan, episode_timeout_s=60)
    subject = Subject(ROOT, manifest, None, None, tmp_path, evidence)
    for grader in (runtime.RewardWellFormedGrader, runtime.ObservationSchemaGrader, runtime.StateContractGrader):
        result = grader().run(subject)
        assert result.status.value == "pass", (evidence.failure_reason, result.evidence)


@pytest.mark.parametrize("path", ["", *CLIENTS])
def test_the_validator_passes_a_running_server(path):
    report = validate("--url", f"{ticketgym.serve()}/{path}")
    assert report["criteria"]
    assert all(criterion["passed"] for criterion in report["criteria"])
