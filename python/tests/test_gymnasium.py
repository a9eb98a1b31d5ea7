import json

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from support import TASKS, solved

from ticketgym.gymnasium import TicketEnv


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("task", TASKS)
def test_check_env(task):
    with gymnasium.make("ticketgym/Ticket-v0", task=task) as env:
        check_env(env.unwrapped)


@pytest.mark.parametrize("task", TASKS)
def test_solving_terminates(task):
    episode = solved(task)
    with TicketEnv(task) as env:
        env.reset(seed=0)
        for action in episode["actions"]:
            observation, _, terminated, truncated, info = env.step(json.dumps(action))
            assert observation in env.observation_space
    assert (terminated, truncated, info["grade"]) == (True, False, episode["grade"])


def test_the_limit_truncates_but_an_ending_on_the_last_step_terminates():
    with TicketEnv("ops/route") as env:
        env.reset()
        endings = [env.step(text)[2:4] for text in ("hello", "[1]", '{"action_type": NaN}')]
        assert endings == [(False, False), (False, False), (False, True)]
        env.reset()
        endings = [env.step(text)[2:4] for text in ("", "{}", '{"action_type": "route", "department": "legal"}')]
        assert endings == [(False, False), (False, False), (True, False)]


def test_an_async_vector_gives_what_a_sync_one_does():
    played = []
    for mode in ("sync", "async"):
        vector = gymnasium.make_vec("ticketgym/Ticket-v0", 2, vectorization_mode=mode, task="ops/triage")
        first, _ = vector.reset(seed=3)
        second, *_ = vector.step(('{"action_type": "noop"}',) * 2)
        vector.close()
        played.append((first, second))
    assert played[0] == played[1]
    assert [json.loads(text)["step_number"] for text in first + second] == [0, 0, 1, 1]
