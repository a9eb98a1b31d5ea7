"""Each training framework's adapter, under the released framework.

Their pins conflict, so each gets a virtual environment of its own. To keep those between runs, name a folder in
TICKETGYM_TEST_VENVS. A scripted model plays a solved episode, with its replies as plain text.
"""

import asyncio
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from support import ROOT, UV, as_call, code_blocks, install_apart, scripted_model, solved

import ticketgym
from ticketgym import chat

ROW = {"task": "desk/medium", "split": "train", "seed": 0}


@pytest.fixture(scope="module")
def turns():
    calls = map(as_call, solved("desk/medium")["actions"])
    return [fields["text"] if name == "reply" else {"name": name, "arguments": fields} for name, fields in calls]


def as_message(turn):
    if isinstance(turn, str):
        return turn
    function = {"name": turn["name"], "arguments": json.dumps(turn["arguments"])}
    return {"content": None, "tool_calls": [{"index": 0, "id": "call_1", "type": "function", "function": function}]}


@pytest.fixture
def framework(tmp_path):
    """Installs a framework, and returns a function that runs one of its commands with our package on the path."""

    def install(name, *requirements, python="3.11"):
        folder = Path(os.environ.get("TICKETGYM_TEST_VENVS", tmp_path), name)
        if not folder.exists():
            install_apart(folder, *requirements, "websockets", python=python)
        # verifiers downloads uv unless it finds one.
        path = f"{folder / 'bin'}:{UV.parent}:{os.environ['PATH']}"
        env = os.environ | {"PATH": path, "PYTHONPATH": str(ROOT / "python"), "API_KEY": "none"}

        def run(*command, script=None):
            return subprocess.check_output(command, input=json.dumps(script), cwd=tmp_path, env=env, text=True)

        run.venv = folder
        return run

    return install


@pytest.fixture
def model(turns):
    """An endpoint that answers with the turns in order, and the requests that it got."""
    requests = []

    def answer(request):
        requests.append(request)
        return as_message(turns[len(requests) - 1])

    with scripted_model(answer) as url:
        yield url, requests


def check_conversation(requests, turns):
    assert len(requests) == len(turns)
    assert "find_customer" in [tool["function"]["name"] for tool in requests[0]["tools"]]
    assert "# Ticket" in str(requests[0]["messages"][-1]["content"])
    for turn, request in zip(turns, requests[1:], strict=False):
        last = request["messages"][-1]
        spoken = isinstance(turn, str)
        assert (last["role"], "Customer: " in str(last["content"])) == ("user" if spoken else "tool", spoken)


def test_a_chat_answers_whatever_a_model_writes(turns):
    async def play():
        rollout = chat.Chat()
        async with rollout.env:
            opening, tools = await rollout.start(ROW)
            assert ("# Ticket" in opening, "reply" in [tool["name"] for tool in tools]) == (True, True)
            for arguments in ("[1]", "{", '{"a": NaN}', json.dumps({"text": "x" * 2**20})):
                assert "not run" in await rollout.call("reply", arguments)
            assert "too long" in await rollout.say("x" * 2**21)
            assert (await rollout.env.state())["step_count"] == 5

            await rollout.start(ROW)
            for turn in turns:
                if isinstance(turn, str):
                    assert (await rollout.say(turn)).startswith("Customer: ")
                else:
                    await rollout.call(turn["name"], json.dumps(turn["arguments"]))
            assert (rollout.done, (await rollout.env.grade())["score"]) == (True, 1)

    asyncio.run(play())


def test_the_prompt_is_that_of_eval():
    line = ticketgym.binary.run("rollout", "--task=desk/easy", "--agent=reference", "-n", "1", "--format=messages")
    assert json.loads(line)["messages"][0]["content"] == chat.TOOLS_PROMPT


@pytest.mark.heavy
def test_verifiers(framework, model, turns, tmp_path):
    run, (url, requests) = framework("verifiers", "verifiers>=0.4"), model
    config = code_blocks("docs/frameworks.md", "toml")[0].replace("http://127.0.0.1:8080/v1", url)
    (tmp_path / "ticketgym.toml").write_text(config)
    run("vf-eval", "@", "ticketgym.toml", "-n", "1", "--no-rich")

    (episode,) = map(json.loads, next(tmp_path.glob("outputs/*/traces.jsonl")).read_text().splitlines())
    assert episode["traces"][0]["rewards"]["ticketgym"]["score"] == 1
    check_conversation(requests, turns)


@pytest.mark.heavy
def test_skyrl(framework, turns):
    run = framework("skyrl", "skyrl-gym>=0.4")

    def play(max_turns):
        script = {"row": ROW, "turns": turns, "max_turns": max_turns}
        return json.loads(run("python", ROOT / "python/tests/frameworks/play_skyrl.py", script=script))

    whole, cut_short = play(100), play(2)
    assert whole["rewards"] == [0] * (len(turns) - 1) + [1]
    assert sum(m["content"].startswith("Customer: ") for m in whole["messages"]) == sum(
        isinstance(t, str) for t in turns
    )
    assert (whole["metrics"]["passed"], cut_short["metrics"]["passed"], len(cut_short["rewards"])) == (1, 0, 2)


@pytest.mark.heavy
def test_verl(framework, turns, tmp_path):
    run, script = (
        framework("verl", "verl>=0.9", "cachetools", "fastapi", "uvicorn"),
        {"row": ROW, "turns": turns, "folder": str(tmp_path)},
    )
    played = json.loads(run("python", ROOT / "python/tests/frameworks/play_verl.py", script=script).splitlines()[-1])
    assert played["reward"] == 1
    assert ("# Ticket" in played["prompt"], '"find_customer"' in played["prompt"]) == (True, True)
    spoken = [turn for turn in turns if isinstance(turn, str)]
    assert all(text in played["learnt"] and text not in played["masked"] for text in spoken)
    assert (played["masked"].count("user\nCustomer: "), "Customer: " in played["learnt"]) == (len(spoken), False)


@pytest.mark.heavy
def test_nemo_gym(framework, model, turns, tmp_path):
    run, (url, requests) = framework("nemo_gym", "nemo-gym>=0.7", python="3.13"), model
    shutil.copytree(ROOT / "examples/nemo_gym", tmp_path, dirs_exist_ok=True)
    run("python", "-c", code_blocks("docs/frameworks.md", "python")[-1])
    servers = ["resources_servers/ticketgym", "responses_api_agents/gymnasium_agent", "responses_api_models/vllm_model"]
    for server in [*servers, "environment_servers/legacy_agent"]:  # or NeMo Gym would install itself again for each
        (tmp_path / "venvs" / server).mkdir(parents=True)
        (tmp_path / "venvs" / server / ".venv").symlink_to(run.venv)
    # No server here uses Ray, but NeMo Gym would start a cluster, which listens and probes beyond loopback.
    no_ray = "import nemo_gym.server_utils\nnemo_gym.server_utils.initialize_ray = lambda: None\n"
    (tmp_path / "site").mkdir()
    (tmp_path / "site/sitecustomize.py").write_text(no_ray)
    command = code_blocks("docs/frameworks.md", "sh")[-1].replace("http://127.0.0.1:8080/v1", url).strip()
    flags = f"--limit 1 +uv_venv_dir={tmp_path / 'venvs'} +skip_venv_if_present=true"
    run("sh", "-c", f"PYTHONPATH=$PYTHONPATH:{tmp_path / 'site'} {command} {flags}")

    (rollout,) = map(json.loads, (tmp_path / "rollouts.jsonl").read_text().splitlines())
    assert rollout["reward"] == 1
    check_conversation(requests, turns)
