import json
import subprocess
import sys
from pathlib import Path

import pytest
from support import code_blocks, rollouts, scripted_model

import ticketgym


@pytest.mark.heavy
def test_verifiers_plays_an_episode_as_the_manual_configures_it(tmp_path):
    actions = rollouts("ops/triage", 1, "--split=test")[0]["actions"]
    shown = []

    def answer(request):
        shown.append(json.loads(request["messages"][-1]["content"])["observation"])
        return json.dumps(actions[len(shown) - 1])

    with scripted_model(answer) as url:
        config = code_blocks("docs/training.md", "toml")[0]
        config = config.replace("http://127.0.0.1:8000", ticketgym.serve()).replace("http://127.0.0.1:8080/v1", url)
        (tmp_path / "ticketgym.toml").write_text(config)
        command = [Path(sys.executable).with_name("eval"), "@", "ticketgym.toml", "-n", "1", "--no-rich", "--no-serve"]
        subprocess.run(command, cwd=tmp_path, check=True)

    (episode,) = map(json.loads, next(tmp_path.rglob("traces.jsonl")).read_text().splitlines())
    assert len(shown) == len(actions)
    assert episode["traces"][0]["rewards"]["openenv_reward"]["score"] == 1
