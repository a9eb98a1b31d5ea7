import copy
import pickle

import pytest
from support import TASKS, Relay, as_call, rollouts, with_refund

import ticketgym


def play(envs, episodes, send=lambda envs, actions: envs.step(actions)):
    """Plays each slot's episode, though they differ in length, and returns the rewards."""
    envs.reset([episode["reset"] for episode in episodes])
    rewards = [[] for _ in episodes]
    for turn in range(max(len(episode["actions"]) for episode in episodes)):
        actions = {slot: e["actions"][turn] for slot, e in enumerate(episodes) if turn < len(e["actions"])}
        for slot, result in send(envs, actions).items():
            rewards[slot].append(result.reward)
    return rewards


@pytest.mark.parametrize("lean", [False, True])
@pytest.mark.parametrize("as_tools", [False, True])
def test_it_plays_every_environment_at_once(lean, as_tools):
    episodes = [episode for task in TASKS for episode in rollouts(task, 2) for _ in range(2)]

    def send(envs, actions):
        return envs.call({slot: as_call(a) for slot, a in actions.items()}) if as_tools else envs.step(actions)

    with ticketgym.VectorEnv(len(episodes), lean=lean) as envs:
        assert play(envs, episodes, send) == [episode["rewards"] for episode in episodes]
        assert list(envs.grade().values()) == [episode["grade"] for episode in episodes]


def test_more_slots_and_more_text_than_one_batch_holds():
    with ticketgym.VectorEnv(1100, "ops/route", lean=True) as envs:
        first = envs.reset([{"seed": slot // 8} for slot in range(1100)])
        assert [observation["metadata"]["seed"] for observation in first.values()] == [i // 8 for i in range(1100)]
        results = envs.step([{"action_type": "route", "department": "billing", "metadata": {"x": "y" * 2000}}] * 1100)
        assert [result.done for result in results.values()] == [True] * 1100


def test_a_failed_slot_spoils_no_other():
    with ticketgym.VectorEnv(4, "ops/triage") as envs:
        with pytest.raises(ticketgym.BatchError, match="slot 1: task") as failed:
            envs.reset([{}, {"task": "nope"}, {}, None])
        assert list(failed.value.results) == [0, 2]
        with pytest.raises(ticketgym.BatchError) as failed:
            envs.step([{"action_type": "noop"}, {}, {"action_type": float("nan")}, None])
        assert (list(failed.value.results), list(failed.value.errors)) == ([0], [1, 2])
        assert {slot: state["step_count"] for slot, state in envs.state().items()} == {0: 1, 2: 0}
        with pytest.raises(ticketgym.RequestError, match="4 slots"):
            envs.step([{}])
        with pytest.raises(ticketgym.RequestError, match="no slot -1"):
            envs.state([-1])


def test_it_resumes_after_a_lost_answer_or_server_and_pays_out_once(start_server):
    episode, refund = with_refund()
    server = start_server()
    relay, turns = Relay(server.port), iter(range(100))

    def send(envs, actions):
        turn = next(turns)
        relay.cut = turn == refund
        if turn == 1:
            server.kill()
            server.start()
        return envs.step(actions)

    with ticketgym.VectorEnv(3, base_url=relay.url) as envs:
        assert play(envs, [episode] * 3, send) == [episode["rewards"]] * 3
        assert relay.connections == 3


def test_a_copy_goes_on_alone():
    with ticketgym.VectorEnv(2, "ops/triage") as envs:
        envs.reset()
        for fork in (copy.copy(envs), pickle.loads(pickle.dumps(envs))):
            with fork:
                assert fork.prompt() == envs.prompt()
                fork.step([{"action_type": "noop"}] * 2)
        assert [state["step_count"] for state in envs.state().values()] == [0, 0]


def test_other_cases_after_a_restart_are_an_error_until_a_reset(start_server):
    server = start_server()
    with ticketgym.VectorEnv(2, "ops/triage", base_url=server.url) as envs:
        envs.reset()
        server.kill()
        server.start("--salt=other")
        envs.reset({1: {}})
        with pytest.raises(ticketgym.BatchError) as failed:
            envs.step([{"action_type": "noop"}] * 2)
        assert (type(failed.value.errors[0]), list(failed.value.results)) == (ticketgym.ResumeError, [1])
