import json
import os
import subprocess

import pytest
from support import UV, code_blocks, install_apart, rollouts, scripted_model

import ticketgym


@pytest.mark.heavy
def test_verifiers_plays_an_episode_as_the_manual_configures_it(tmp_path):
    actions = rollouts("ops/triage", 1, "--split=test")[0]["actions"]
    tools, shown = install_apart(tmp_path / "venv", "verifiers[openenv]>=0.4"), []

    def answer(request):
        shown.append(json.loads(request["messages"][-1]["content"])["observation"])
        return json.dumps(actions[len(shown) - 1])

    with scripted_model(answer) as url:
        config = code_blocks("docs/training.md", "toml")[0]
        config = config.replace("http://127.0.0.1:8000", ticketgym.serve()).replace("http://127.0.0.1:8080/v1", url)
        (tmp_path / "ticketgym.toml").write_text(config)
        # verifiers downloads uv unless it finds one.
        env = os.environ | {"PATH": f"{tools}:{UV.parent}:{os.environ['PATH']}", "API_KEY": "none"}
        subprocess.run(["vf-eval", "@", "ticketgym.toml", "-n", "1", "--no-rich"], cwd=tmp_path, env=env, check=True)

    (episode,) = map(json.loads, next(tmp_path.glob("outputs/*/traces.jsonl")).read_text().splitlines())
    assert len(shown) == len(actions)
    assert episode["traces"][0]["rewards"]["openenv_reward"]["score"] == 1
