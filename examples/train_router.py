"""Trains a small language model on ops/route from the reward alone, on a CPU.

The model reads the ticket and answers with one token, which names a department. So one forward pass
serves a whole group of rollouts, and the update is GRPO's: each rollout against its group's mean.

Run as `python examples/train_router.py --minutes 20` after `pip install ".[trl]"`.
"""

import argparse
import itertools
import json
import time
from statistics import fmean, stdev

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

import ticketgym
from ticketgym import Json

TASK = "ops/route"
ANSWERS = {
    " billing": "billing",
    " technical": "technical_support",
    " sales": "sales",
    " customer": "customer_success",
    " legal": "legal",
}
TICKET_TOKENS = 80
TRAINED_LAYERS = 12
GROUP, CASES_A_STEP = 8, 8
LEARNING_RATE = 5e-5
ENTROPY_BONUS = 0.1  # or it settles on one department before it has tried the others


class Router:
    def __init__(self, name: str) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32).requires_grad_(False)
        self.trained = self.model.model.layers[-TRAINED_LAYERS:].requires_grad_(True)
        self.answers = [self.encode(answer)[0] for answer in ANSWERS]
        self.question = self.encode(f"\n\nOf{','.join(ANSWERS)}, the team for this support ticket is")

    def encode(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False))

    def read(self, observation: Json) -> torch.distributions.Categorical:
        ticket = self.encode(f"Ticket: {observation['subject']}\n{observation['body']}")[:TICKET_TOKENS]
        logits = self.model(torch.tensor([ticket + self.question]), logits_to_keep=1, use_cache=False).logits
        return torch.distributions.Categorical(logits=logits[0, -1, self.answers])


def play(env: ticketgym.Env, row: Json, answer: int) -> float:
    env.reset(**row)
    env.step({"action_type": "route", "department": list(ANSWERS.values())[answer]})
    return env.grade()["score"]


def test(router: Router, env: ticketgym.Env, cases: int) -> Json:
    with torch.no_grad():
        rows = ticketgym.rows(TASK, "test", cases)
        scores = [play(env, row, int(router.read(env.reset(**row)).probs.argmax())) for row in rows]
    return {"test": round(fmean(scores), 3), "standard_error": round(stdev(scores) / cases**0.5, 3)}


def train(router: Router, env: ticketgym.Env, seconds: float) -> None:
    optimiser = torch.optim.AdamW(router.trained.parameters(), lr=LEARNING_RATE, weight_decay=0, fused=True)
    start, cpu_start = time.monotonic(), time.process_time()
    for step in itertools.count(1):
        scores = []
        for row in ticketgym.rows(TASK, "train", CASES_A_STEP, seed=(step - 1) * CASES_A_STEP):
            policy = router.read(env.reset(**row))
            answers = policy.sample((GROUP,))
            rewards = torch.tensor([play(env, row, int(answer)) for answer in answers])
            gain = ((rewards - rewards.mean()) * policy.log_prob(answers)).mean() + ENTROPY_BONUS * policy.entropy()
            (-gain / CASES_A_STEP).backward()
            scores.append(float(rewards.mean()))
        torch.nn.utils.clip_grad_norm_(router.trained.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        elapsed, cpu = time.monotonic() - start, time.process_time() - cpu_start
        say({"step": step, "train": round(fmean(scores), 3), "seconds": round(elapsed), "cpu_seconds": round(cpu)})
        if elapsed >= seconds:
            return


def say(line: Json) -> None:
    print(json.dumps(line), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--minutes", type=float, default=20, help="training time, without the two tests")
    parser.add_argument("--cases", type=int, default=200, help="test cases")
    parser.add_argument("--threads", type=int, default=1)
    args = parser.parse_args()

    torch.manual_seed(0)
    torch.set_num_threads(args.threads)
    router = Router(args.model)
    with ticketgym.Env(TASK) as env:
        say({"when": "before", **test(router, env, args.cases)})
        train(router, env, 60 * args.minutes)
        say({"when": "after", **test(router, env, args.cases)})


if __name__ == "__main__":
    main()
