import asyncio
import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest
from support import TASKS, as_call, code_blocks, free_port, rollouts, solved

import ticketgym


@pytest.mark.parametrize("task", TASKS)
def test_an_episode_matches_the_binarys(task):
    episode = solved(task)
    with ticketgym.Env(task) as env:
        env.reset(**episode["reset"])
        results = [env.step(action) for action in episode["actions"]]
        assert [result.reward for result in results] == episode["rewards"]
        assert [result.done for result in results] == [False] * (len(results) - 1) + [True]
        assert not results[-1].truncated
        assert env.grade() == episode["grade"]
        assert env.state()["step_count"] == len(results)


@pytest.mark.parametrize("task", TASKS)
def test_the_async_twin_plays_by_tool_calls(task):
    episode = solved(task)

    async def play():
        async with ticketgym.AsyncEnv(task) as env:
            observation = await env.reset(**episode["reset"])
            assert observation["policy"].splitlines()[0] in await env.prompt()
            assert (await env.schema())["action"]["required"] == ["action_type"]
            names = {tool["name"] for tool in await env.tools()}
            for name, arguments in map(as_call, episode["actions"]):
                assert name in names
                result = await env.call(name, **arguments)
            assert result.done
            assert (await env.state())["step_count"] == len(episode["actions"])
            return await env.grade()

    assert asyncio.run(play()) == episode["grade"]


def test_the_twins_have_the_same_methods():
    assert {n for n in dir(ticketgym.Env) if n[0] != "_"} == {n for n in dir(ticketgym.AsyncEnv) if n[0] != "_"}


def test_an_async_client_moves_between_event_loops():
    episode = solved("desk/medium")
    env = ticketgym.AsyncEnv()
    asyncio.run(env.reset(**episode["reset"]))
    for action in episode["actions"]:
        asyncio.run(env.step(action))
    assert asyncio.run(env.grade()) == episode["grade"]


def test_a_mistake_is_an_observation_and_the_limit_truncates():
    with ticketgym.Env("ops/route") as env:
        env.reset(seed=np.int64(3))
        results = [env.step({"action_type": "dance"}) for _ in range(3)]
    assert "route" in results[0].observation["last_action_error"]
    assert [result.truncated for result in results] == [False, False, True]


def test_an_early_grade_ends_the_episode():
    with ticketgym.Env() as env:
        env.reset()
        assert not env.grade()["passed"]
        env.close()
        assert env.step({"action_type": "search_articles", "arguments": {"query": "refund"}}).done


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda env: env.reset(task="ops/nothing"), "route"),
        (lambda env: env.reset(split="dev"), "validation"),
        (lambda env: env.step({"action_type": "respond", "response_text": "x" * 2**20}), "limit"),
        (lambda env: env.step({"action_type": object()}), "not JSON"),
        (lambda env: env.step({"action_type": float("nan")}), "not JSON"),
    ],
)
def test_a_bad_request_names_its_cause_and_loses_nothing(call, message):
    episode = solved("ops/resolve")
    with ticketgym.Env() as env:
        env.reset(**episode["reset"])
        env.step(episode["actions"][0])
        with pytest.raises(ticketgym.RequestError, match=message):
            call(env)
        for action in episode["actions"][1:]:
            env.step(action)
        assert env.grade() == episode["grade"]


def test_a_step_needs_a_reset():
    with pytest.raises(ticketgym.RequestError, match="reset"):
        ticketgym.Env().step({"action_type": "noop"})


def test_it_connects_lazily_and_gives_up_in_time():
    env = ticketgym.Env(base_url=f"http://127.0.0.1:{free_port()}", retry_for=0.2)
    with pytest.raises(ticketgym.UnavailableError, match=r"127\.0\.0\.1"):
        env.reset()
    with pytest.raises(ticketgym.RequestError, match="http://"):
        ticketgym.Env(base_url="localhost:8000")


def test_a_token_and_a_mount(start_server):
    url = start_server("--token=sesame").url
    with ticketgym.Env("ops/route", base_url=f"{url}/ops/", token="sesame") as env:
        assert env.reset()["metadata"]["task"] == "ops/route"
        assert "department" in env.schema()["action"]["properties"]
    for call in (ticketgym.Env.reset, ticketgym.Env.schema):
        with pytest.raises(ticketgym.RequestError, match="token="):
            call(ticketgym.Env(base_url=url))


def test_a_proxy_variable_does_not_divert_loopback(monkeypatch):
    for name in ("http_proxy", "https_proxy"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{free_port()}")
    monkeypatch.setenv("no_proxy", "")
    with ticketgym.Env(retry_for=0) as env:
        assert env.reset()
        assert env.schema()


def test_a_pickle_goes_on_in_another_process():
    episode = solved("desk/medium")
    with ticketgym.Env() as env:
        env.reset(**episode["reset"])
        env.step(episode["actions"][0])
        handed = pickle.dumps((env, episode["actions"][1:]))
    finish = """
import pickle, sys
env, actions = pickle.load(sys.stdin.buffer)
for action in actions:
    env.step(action)
pickle.dump(env.grade(), sys.stdout.buffer)
"""
    assert pickle.loads(subprocess.check_output([sys.executable, "-c", finish], input=handed)) == episode["grade"]


def test_a_copy_is_a_fork_even_of_a_drawn_case():
    with ticketgym.Env("ops/triage") as env:
        env.reset()
        env.step({"action_type": "route", "department": "legal"})
        before = env.state()
        with copy.copy(env) as fork:
            assert fork.state() == before
            assert fork.step({"action_type": "close", "resolution_note": "Done."}).done
        env.close()
        assert env.state() == before


def test_rows_name_the_cases_that_the_binary_plays():
    with ticketgym.Env() as env:
        episodes = rollouts("desk/easy", 3, "--split=test", "--seed=5")
        for row, episode in zip(ticketgym.rows("desk/easy", "test", 3, seed=5), episodes, strict=True):
            assert env.reset(**row) == env.reset(**episode["reset"])


def test_packs_by_name_and_by_folder(own_pack, tmp_path):
    with ticketgym.Env(pack="retail") as env:
        assert env.reset()["metadata"]["pack"] == "retail"
    episode = rollouts("desk/easy", 1, f"--pack={own_pack}")[0]
    with ticketgym.Env(pack=own_pack) as env:
        assert env.reset(seed=0)["metadata"]["pack"] == "own"
        for action in episode["actions"]:
            env.step(action)
        assert env.grade() == episode["grade"]
    with pytest.raises(ticketgym.RequestError, match="missing"):
        ticketgym.Env(pack=tmp_path / "missing").reset()


def test_the_manuals_examples_run(tmp_path):
    light = [code for code in code_blocks("docs/training.md", "python") if "trl" not in code and "ray" not in code]
    assert len(light) >= 3
    subprocess.run([sys.executable, "-c", "\n".join(light)], cwd=tmp_path, check=True)


def test_a_misspelt_reset_option_gets_a_warning_at_the_callers_line():
    with ticketgym.Env("ops/route") as env, pytest.warns(UserWarning, match="dificulty") as caught:
        env.reset(seed=1, dificulty=0.5)
    assert caught[0].filename == __file__
