"""Counts the episodes that a linear policy needs to reach a `test` score, with the curriculum and with even sampling.

It learns ops/route as GRPO does: a group of rollouts plays each case, and each is judged against the group's mean.
Run as `python examples/learn_with_curriculum.py` after `pip install . matplotlib`.
"""

import argparse
import json
from statistics import fmean

import numpy as np
from learn_routing import TASK, Policy, features
from numpy.typing import NDArray

import ticketgym
from ticketgym import Json

GROUP, CASES_A_STEP, LEARNING_RATE = 8, 8, 0.1


class Test:
    """Cases of `test`, with the score of every answer, so that measuring a policy plays no episode."""

    def __init__(self, cases: int) -> None:
        rows = ticketgym.rows(TASK, "test", cases)
        with ticketgym.VectorEnv(cases) as envs:
            self.words = [features(observation) for observation in envs.reset(rows).values()]
            route = next(tool for tool in envs.tools([0])[0] if tool["name"] == "route")
            self.departments: list[str] = route["input_schema"]["properties"]["department"]["enum"]
            self.scores = []
            for department in self.departments:
                envs.reset(rows)
                self.scores.append(route_all(envs, [department] * cases))

    def score(self, policy: Policy) -> float:
        return fmean(self.scores[policy.chances(words).argmax()][case] for case, words in enumerate(self.words))


def route_all(envs: ticketgym.VectorEnv, departments: list[str]) -> NDArray[np.float64]:
    envs.step([{"action_type": "route", "department": department} for department in departments])
    return np.array([grade["score"] for grade in envs.grade().values()])


def learn(
    policy: Policy, envs: ticketgym.VectorEnv, rows: list[Json], random: np.random.Generator
) -> list[list[float]]:
    """Plays a group on each row, takes one step of the policy, and returns each group's scores."""
    observations = envs.reset([row for row in rows for _ in range(GROUP)])
    words = [features(observations[case * GROUP]) for case in range(len(rows))]
    chances = [policy.chances(ticket) for ticket in words]
    choices = np.array([random.choice(len(odds), GROUP, p=odds) for odds in chances])
    scores = route_all(envs, [policy.departments[choice] for choice in choices.flat]).reshape(choices.shape)
    for ticket, odds, chosen, earned in zip(words, chances, choices, scores, strict=True):
        policy.weights[ticket] += LEARNING_RATE * (earned - earned.mean()) @ (np.eye(len(odds))[chosen] - odds)
    return [list(group) for group in scores]


def episodes_to_target(args: argparse.Namespace, test: Test, seed: int, *, report: bool) -> int | None:
    """A curriculum that is told no scores samples evenly."""
    curriculum = ticketgym.Curriculum(ticketgym.rows(TASK, "train", args.pool, seed=seed * args.pool), seed=seed)
    policy, random = Policy(test.departments), np.random.default_rng(seed)
    with ticketgym.VectorEnv(GROUP * CASES_A_STEP) as envs:
        for played in range(len(envs), args.episodes + 1, len(envs)):
            rows = curriculum.sample(CASES_A_STEP)
            for row, scores in zip(rows, learn(policy, envs, rows, random), strict=True):
                if report:
                    curriculum.report(row, scores)
            if played % (4 * len(envs)) == 0 and test.score(policy) >= args.target:
                return played
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", type=float, default=0.85, help="the mean score on test to reach")
    parser.add_argument("--episodes", type=int, default=40_000, help="where a run gives up, and prints null")
    parser.add_argument("--pool", type=int, default=1000, help="training cases")
    parser.add_argument("--cases", type=int, default=500, help="test cases")
    parser.add_argument("--seeds", type=int, default=5)
    args = parser.parse_args()
    test = Test(args.cases)
    for seed in range(args.seeds):
        even, guided = (episodes_to_target(args, test, seed, report=report) for report in (False, True))
        print(json.dumps({"seed": seed, "even": even, "curriculum": guided}), flush=True)


if __name__ == "__main__":
    main()
