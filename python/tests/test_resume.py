"""Episodes survive what happens to connections and servers, and no server survives its parent."""

import asyncio
import os
import shutil
import signal
import subprocess
import sys
import threading
import time

import pytest
from support import Relay, as_call, code_blocks, free_port, listening, rollouts, wait_until, with_refund

import ticketgym


def undisturbed(episode):
    with ticketgym.Env() as env:
        env.reset(**episode["reset"])
        return [env.step(action) for action in episode["actions"]]


@pytest.mark.parametrize("by_tool", [False, True])
def test_a_refund_whose_answer_is_lost_is_paid_once(start_server, by_tool):
    episode, refund = with_refund()
    relay = Relay(start_server().port)
    observations = []
    with ticketgym.Env(base_url=relay.url) as env:
        env.reset(**episode["reset"])
        for i, action in enumerate(episode["actions"]):
            relay.cut = i == refund
            name, arguments = as_call(action)
            observations.append((env.call(name, **arguments) if by_tool else env.step(action)).observation)
        assert env.state()["step_count"] == len(episode["actions"])
        assert env.grade() == episode["grade"]
    assert relay.connections == 2
    assert observations == [result.observation for result in undisturbed(episode)]


def test_a_restart_before_every_step(start_server):
    episode, _ = with_refund()
    server = start_server()
    results = []
    with ticketgym.Env(base_url=server.url) as env:
        env.reset(**episode["reset"])
        for action in episode["actions"]:
            server.kill()
            restart = threading.Timer(0.05, server.start)
            restart.start()
            results.append(env.step(action))
            restart.join()
    assert results == undisturbed(episode)


def test_an_outage_is_an_error_and_the_episode_goes_on_after_it(start_server):
    episode, refund = with_refund()
    server = start_server()
    with ticketgym.Env(base_url=server.url, retry_for=0.2) as env:
        env.reset(**episode["reset"])
        for i, action in enumerate(episode["actions"]):
            if i == refund:
                server.kill()
                with pytest.raises(ticketgym.UnavailableError):
                    env.step(action)
                server.start()
            env.step(action)
        assert env.grade() == episode["grade"]


def test_a_server_with_other_cases_is_noticed(start_server):
    server = start_server()
    with ticketgym.Env(base_url=server.url) as env:
        env.reset(seed=1)
        server.kill()
        server.start("--salt=other")
        with pytest.raises(ticketgym.ResumeError):
            env.grade()
        assert env.reset(seed=1)


def test_a_full_server_is_waited_for(start_server):
    url = start_server("--max-sessions=1").url
    with ticketgym.Env(base_url=url) as first, ticketgym.Env(base_url=url) as second:
        first.reset()
        with pytest.raises(ticketgym.UnavailableError):
            ticketgym.Env(base_url=url, retry_for=0.1).reset()
        threading.Timer(0.2, first.close).start()
        assert second.reset()


def test_a_forgotten_client_frees_its_session(start_server):
    url = start_server("--max-sessions=1").url
    for _ in range(3):
        assert ticketgym.Env(base_url=url, retry_for=10).reset()


@pytest.mark.parametrize(
    ("seconds", "flags"), [(1.5, ["--idle-timeout=200ms"]), pytest.param(90, [], marks=pytest.mark.heavy)]
)
def test_a_pause(start_server, seconds, flags):
    episode, refund = with_refund()
    with ticketgym.Env(base_url=start_server(*flags).url) as env:
        env.reset(**episode["reset"])
        for i, action in enumerate(episode["actions"]):
            env.step(action)
            time.sleep(seconds if i == refund else 0)
        assert env.grade() == episode["grade"]


def test_a_cancelled_step_leaves_no_stray_reply(start_server):
    episode, _ = with_refund()
    server = start_server()

    async def play():
        async with ticketgym.AsyncEnv(base_url=server.url) as env:
            await env.reset(**episode["reset"])
            server.process.send_signal(signal.SIGSTOP)
            await asyncio.to_thread(os.waitpid, server.process.pid, os.WUNTRACED)
            with pytest.raises(asyncio.TimeoutError):
                await asyncio.wait_for(env.step({"action_type": "close_ticket", "arguments": {"note": "No."}}), 0.1)
            server.process.send_signal(signal.SIGCONT)
            return [await env.step(action) for action in episode["actions"]]

    assert asyncio.run(play()) == undisturbed(episode)


def test_the_private_server_is_shared_and_comes_back():
    episode, _ = with_refund()
    with ticketgym.Env() as env:
        env.reset(**episode["reset"])
        process = ticketgym.server._servers[None].process
        assert ticketgym.Env("ops/route").reset()
        assert ticketgym.server._servers[None].process is process
        process.kill()
        assert [env.step(action) for action in episode["actions"]] == undisturbed(episode)


PARENT = """
import os, sys, ticketgym
env = ticketgym.Env()
env.reset(seed=1)
url = ticketgym.serve()
if sys.argv[1] == "forked":
    if os.fork():
        sys.stdin.read()
    assert env.state()["step_count"] == 0 and ticketgym.serve() != url
print(url, flush=True)
sys.stdin.read()
"""


@pytest.mark.parametrize("ending", ["exit", "killed", "forked"])
def test_no_server_outlives_its_parent(ending):
    deployed = os.environ | {"PORT": "1", "TASK": "nothing", "TICKETGYM_TOKEN": "for another server"}
    command = [sys.executable, "-c", PARENT, ending]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=deployed) as parent:
        port = int(parent.stdout.readline().rpartition(b":")[2])
        assert listening(port)
        if ending == "exit":
            parent.stdin.close()
        else:
            parent.kill()  # a forked child lives on until its input closes
        wait_until(lambda: not listening(port))


@pytest.fixture
def replicas(start_server, tmp_path):
    """Two servers behind HAProxy, configured as the manual says."""
    haproxy = shutil.which("haproxy") or shutil.which("haproxy", path="/usr/sbin")
    if not haproxy:
        (pytest.fail if os.getenv("CI") else pytest.skip)("haproxy is not installed")
    servers, port = [start_server(), start_server()], free_port()
    config = code_blocks("docs/deployment.md", "haproxy")[0]
    for documented, used in {8000: port, 8001: servers[0].port, 8002: servers[1].port}.items():
        config = config.replace(f"127.0.0.1:{documented}", f"127.0.0.1:{used}")
    (tmp_path / "haproxy.cfg").write_text(config)
    with subprocess.Popen([haproxy, "-db", "-f", tmp_path / "haproxy.cfg"]) as proxy:
        try:
            wait_until(lambda: listening(port))
            yield f"http://127.0.0.1:{port}", servers
        finally:
            proxy.kill()


@pytest.mark.parametrize("clients", [100, pytest.param(1000, marks=pytest.mark.heavy)])
def test_replicas_are_killed_in_turn_under_load(replicas, clients):
    url, servers = replicas
    episodes = [e for agent in ("reference", "heuristic") for e in rollouts("desk/medium", clients // 2, agent=agent)]
    steps_left = total = sum(len(episode["actions"]) for episode in episodes)

    async def play(env, episode):
        nonlocal steps_left
        async with env:
            rewards = []
            for action in episode["actions"]:
                rewards.append((await env.step(action)).reward)
                steps_left -= 1
                if steps_left == 3 * total // 4:
                    servers[0].kill()
                    await asyncio.to_thread(servers[0].start)
                elif steps_left == total // 3:
                    servers[1].kill()
                    await asyncio.to_thread(servers[1].start)
            return rewards, await env.grade()

    async def play_all():
        envs = [ticketgym.AsyncEnv(base_url=url) for _ in episodes]
        await asyncio.gather(*(env.reset(**episode["reset"]) for env, episode in zip(envs, episodes, strict=True)))
        return await asyncio.gather(*map(play, envs, episodes))

    killed = [server.process for server in servers]
    assert asyncio.run(play_all()) == [(episode["rewards"], episode["grade"]) for episode in episodes]
    assert [process.returncode for process in killed] == [-signal.SIGKILL] * 2
