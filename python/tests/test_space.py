"""The Space's app, under the command that OpenEnv's `from_env(..., use_docker=False)` runs."""

import os
import subprocess
import sys

import httpx
import pytest
from support import ROOT, free_port, listening, solved, wait_until

import ticketgym


@pytest.fixture(scope="module")
def url():
    port = free_port()
    command = [sys.executable, "-m", "uvicorn", "server.app:app", "--host=127.0.0.1", f"--port={port}", "--workers=1"]
    with subprocess.Popen(command, cwd=ROOT / "python/space", env=os.environ | {"TICKETGYM_TOKEN": "t"}) as uvicorn:
        wait_until(lambda: listening(port))
        yield f"http://127.0.0.1:{port}"
        uvicorn.terminate()


def test_it_plays_an_episode_over_a_socket(url):
    episode = solved("desk/medium")
    with ticketgym.Env("desk/medium", base_url=url, token="t") as env:
        env.reset(seed=0)
        assert [env.step(action).reward for action in episode["actions"]] == episode["rewards"]


def test_it_passes_on_http_and_keeps_the_servers_guards(url):
    with httpx.Client(base_url=url, headers={"Authorization": "Bearer t"}, trust_env=False) as client:
        assert client.get("/health").json() == {"status": "healthy"}
        assert client.post("/ops/reset?seed=4", json={"task": "triage"}).json()["metadata"]["seed"] == 4
        assert client.post("/reset", headers={"Origin": "https://other.example.com"}).status_code == 403
    with pytest.raises(ticketgym.RequestError, match="401"):
        ticketgym.Env(base_url=url).reset()
