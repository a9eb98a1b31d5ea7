"""Trains a linear policy on ops/route from the reward alone, and plots its score on the test split.

Run as `python examples/learn_routing.py --plot curve.svg` after `pip install . matplotlib`.
"""

import argparse
import json
import re
import zlib
from statistics import fmean

import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray

import ticketgym
from ticketgym import Json, binary

TASK = "ops/route"
FEATURES = 1 << 16
LEARNING_RATE = 0.25
BLIND_CHEATS = ["idle", "close", "escalate", "majority", "soup", "echo", "dump", "farm"]


def features(observation: Json) -> NDArray[np.int64]:
    """Hashes the first five letters of each word of the ticket, which is stemming enough."""
    words = re.findall(r"[a-z]{3,}", f"{observation['subject']} {observation['body']}".lower())
    return np.array(sorted({zlib.crc32(word[:5].encode()) % FEATURES for word in words}), dtype=np.int64)


class Policy:
    def __init__(self, departments: list[str]) -> None:
        self.departments = departments
        self.weights = np.zeros((FEATURES, len(departments)))

    def chances(self, words: NDArray[np.int64]) -> NDArray[np.float64]:
        logits = self.weights[words].sum(axis=0)
        odds = np.exp(logits - logits.max())
        return np.asarray(odds / odds.sum())

    def play(self, env: ticketgym.Env, choice: int) -> float:
        env.step({"action_type": "route", "department": self.departments[choice]})
        return env.grade()["score"]

    def learn(self, env: ticketgym.Env, row: Json, random: np.random.Generator) -> None:
        """One episode of REINFORCE. The policy sees its own score, and never the right department."""
        words = features(env.reset(**row))
        chances = self.chances(words)
        choice = int(random.choice(len(chances), p=chances))
        advantage = self.play(env, choice) - 0.5
        self.weights[words] += LEARNING_RATE * advantage * (np.eye(len(chances))[choice] - chances)

    def score(self, env: ticketgym.Env, rows: list[Json]) -> float:
        return fmean(self.play(env, int(self.chances(features(env.reset(**row))).argmax())) for row in rows)


def best_blind_cheat(cases: int) -> tuple[float, str]:
    scores = []
    for cheat in BLIND_CHEATS:
        flags = [f"--task={TASK}", f"--agent=cheat:{cheat}", "--split=test", "-n", str(cases)]
        if lines := binary.run("rollout", *flags, accept=(0, 2)).splitlines():  # none where it cannot play the task
            scores.append((fmean(json.loads(line)["grade"]["score"] for line in lines), cheat))
    return max(scores)


def plot(curve: list[Json], floor: float, path: str) -> None:
    figure, axes = plt.subplots(figsize=(7, 3.8), layout="constrained")
    for split in ("validation", "test"):
        axes.plot([point["episodes"] for point in curve], [point[split] for point in curve], marker=".", label=split)
    axes.axhline(floor, color="grey", linestyle="--", label="best blind cheat, on test")
    axes.set(xlabel="training episodes", ylabel="mean score", ylim=(0, 1.02), title=f"A linear policy on {TASK}")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="lower right")
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=20_000, help="training episodes")
    parser.add_argument("--cases", type=int, default=500, help="cases behind each point of the curve")
    parser.add_argument("--points", type=int, default=10, help="points of the curve after the first")
    parser.add_argument("--plot", help="an image file to write")
    args = parser.parse_args()

    random = np.random.default_rng(0)
    stride = args.episodes // args.points
    curve: list[Json] = []
    with ticketgym.Env(TASK) as env:
        env.reset()
        route = next(tool for tool in env.tools() if tool["name"] == "route")
        policy = Policy(route["input_schema"]["properties"]["department"]["enum"])
        for point in range(args.points + 1):
            for row in ticketgym.rows(TASK, "train", stride if point else 0, seed=(point - 1) * stride):
                policy.learn(env, row, random)
            scores = {
                s: round(policy.score(env, ticketgym.rows(TASK, s, args.cases)), 3) for s in ("validation", "test")
            }
            curve.append({"episodes": point * stride, **scores})
            print(json.dumps(curve[-1]), flush=True)

    floor, cheat = best_blind_cheat(args.cases)
    print(json.dumps({"cheat": cheat, "test": round(floor, 3)}))
    if args.plot:
        plot(curve, floor, args.plot)


if __name__ == "__main__":
    main()
