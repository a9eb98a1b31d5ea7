"""Plays ticketgym's tasks with a model behind an OpenAI-compatible endpoint.

Install with `pip install ".[openai]"`. docs/training.md lists the variables and the output format.
"""

import getpass
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from statistics import fmean
from typing import Any

from openai import APIStatusError, OpenAI

import ticketgym
from ticketgym import Json, binary

API_BASE_URL = os.getenv("API_BASE_URL") or "https://router.huggingface.co/v1"
MODEL_NAME = os.getenv("MODEL_NAME") or "Qwen/Qwen2.5-72B-Instruct"
LOCAL_IMAGE_NAME = os.getenv("LOCAL_IMAGE_NAME")
TASKS = (os.getenv("TASKS") or "").replace(",", " ").split() or [
    *("chat/easy", "chat/medium", "chat/hard"),
    *("b2b/easy", "b2b/medium", "b2b/hard"),
    *("ops/route", "ops/triage", "ops/resolve"),
]
FALLBACK = os.getenv("FALLBACK") == "heuristic"
SCORE_MARGIN = float(os.getenv("SCORE_MARGIN") or 0)
# Sent only if set, since reasoning models refuse them or spend the limit on thinking.
PARAMETERS: Json = {name.lower(): json.loads(v) for name in ("MAX_TOKENS", "TEMPERATURE") if (v := os.getenv(name))}
TIME_LIMIT = float(os.getenv("TIME_LIMIT") or 18 * 60)  # seconds, shared among the tasks

CASE = {"split": "test", "seed": 0}
SYSTEM = "You are a support agent. Answer each observation with one action: a JSON object, as its instructions say."
UNSHOWN = ("metadata", "grade", "progress_score", "reward_breakdown", "text")
THINK = "(?:think|thinking|thought|reasoning)>"
MALFORMED = re.compile("tool_use_failed|output_parse_failed|error parsing tool call")  # the model's mistake


class EndpointError(Exception):
    """An error from the endpoint, whether or not it came with status 200."""

    def __init__(self, status: int, body: str) -> None:
        super().__init__(status, body)
        self.status, self.body = status, body


def api_key() -> str:
    key = os.getenv("API_KEY") or os.getenv("HF_TOKEN")
    if not key and sys.stdin.isatty():
        key = getpass.getpass("API key: ")
    return key or sys.exit("Set API_KEY or HF_TOKEN. An endpoint that needs no key takes any value.")


@contextmanager
def server() -> Iterator[str | None]:
    """Yields the server's URL, or None for the client's private server."""
    url = os.getenv("ENV_URL") or os.getenv("ENV_BASE_URL") or None
    if url or not LOCAL_IMAGE_NAME:
        yield url
        return
    container = docker("run", "--detach", "--rm", "--publish", "127.0.0.1::8000", "--", LOCAL_IMAGE_NAME)
    try:
        yield "http://" + docker("port", container, "8000/tcp")
    finally:
        docker("stop", container)


def docker(*args: str) -> str:
    return subprocess.check_output(["docker", *args], text=True).strip()


def find_action(answer: str) -> Json | None:
    """Finds the first action in a model's answer, past its reasoning, fences and prose."""
    answer = re.sub(f"(?is)^.*</{THINK}|<{THINK}.*", "", answer)
    for brace in re.finditer("{", answer):
        with suppress(ValueError, RecursionError):
            found: Json = json.JSONDecoder(parse_constant=str).raw_decode(answer, brace.start())[0]
            if "action_type" in found:
                return found
    return None


def complete(llm: OpenAI, messages: list[Any], seconds: float) -> str:
    """Sends one request."""
    try:
        response = llm.chat.completions.with_raw_response.create(
            model=MODEL_NAME, messages=messages, timeout=seconds, **PARAMETERS
        )
    except APIStatusError as error:
        raise EndpointError(error.status_code, error.response.text) from None
    body = json.loads(response.text)
    choice = (body.get("choices") or [{}])[0]
    if str(choice.get("finish_reason")).startswith("content_filter"):
        print("warning: a content filter stopped an answer", file=sys.stderr)
        return ""
    if (fault := body.get("error") or choice.get("error")) or not choice.get("message"):
        code = str(fault.get("code")) if isinstance(fault, dict) else ""  # routers put the real status there
        raise EndpointError(int(code) if code.isdigit() else 502, response.text)
    tokens = (body.get("usage") or {}).get("prompt_tokens")
    if isinstance(tokens, int | float) and 0 < tokens < sum(len(m["content"]) for m in messages) / 6:
        print(f"warning: the endpoint read only {tokens} tokens; raise its context length", file=sys.stderr)
    content = choice["message"].get("content") or ""
    return content if isinstance(content, str) else "".join(part.get("text", "") for part in content)


def ask(llm: OpenAI, messages: list[Any], deadline: float) -> str:
    """Retries here, since the client would give each of its own retries the whole time again."""
    pauses = [20.0, 5.0, 1.0]
    while (seconds := deadline - time.monotonic()) > 0:
        try:
            return complete(llm, messages, seconds)
        except EndpointError as error:
            if MALFORMED.search(error.body):
                return ""
            if error.status == 400 and "max_tokens" in error.body and "max_tokens" in PARAMETERS:
                PARAMETERS["max_completion_tokens"] = PARAMETERS.pop("max_tokens")
                continue
            if not pauses or not (error.status in (408, 429) or error.status >= 500):
                raise
            asked = re.findall(r'"retryDelay":\s*"([\d.]+)s"', error.body)  # as Gemini does
            pause = max([pauses.pop(), *map(float, asked)])
            time.sleep(min(pause, max(deadline - time.monotonic(), 0)))
    raise TimeoutError("the task's share of TIME_LIMIT is used up")


def play(llm: OpenAI, env: ticketgym.Env, rewards: list[float], deadline: float) -> float:
    """Plays one episode and returns its score."""
    observation, done = env.reset(**CASE), False
    messages = [{"role": "system", "content": SYSTEM}]
    seen: Json = {}
    while not done:
        news = {k: v for k, v in observation.items() if k not in UNSHOWN and (seen.get(k) != v or "error" in k)}
        messages.append({"role": "user", "content": json.dumps(news)})
        action = find_action(ask(llm, messages, deadline))
        if action is None:  # an empty action is the model's mistake, and uses a step
            action = json.loads(binary.run("act", stdin=json.dumps(observation))) if FALLBACK else {}
        messages.append({"role": "assistant", "content": json.dumps(action)})

        result = env.step(action)
        seen, observation, done = observation, result.observation, result.done
        rewards.append(result.reward)
        error = " ".join((observation["last_action_error"] or "null").split())
        say(
            f"[STEP] step={len(rewards)} action={json.dumps(action, separators=(',', ':'))}",
            f"reward={result.reward:.2f} done={json.dumps(done)} error={error}",
        )
    return env.grade()["score"]


def run(llm: OpenAI, url: str | None, task: str, deadline: float) -> float | None:
    """Prints one task's lines. Returns None if a fault left it without a score."""
    say(f"[START] task={task} env=ticketgym model={MODEL_NAME}{'+heuristic' if FALLBACK else ''}")
    rewards: list[float] = []
    score = None
    try:
        with ticketgym.Env(task, base_url=url, token=os.getenv("TICKETGYM_TOKEN")) as env:
            score = play(llm, env, rewards, deadline)
    except Exception as fault:
        print(f"{task} is unscored: {fault!r}", file=sys.stderr)
    finally:
        printed = min(max(score or 0, SCORE_MARGIN), 1 - SCORE_MARGIN)
        say(
            f"[END] success={json.dumps((score or 0) >= 0.5)} steps={len(rewards)} score={printed:.2f}",
            f"rewards={','.join(f'{reward:.2f}' for reward in rewards)}",
        )
    return score


def say(*parts: str) -> None:
    print(*parts, flush=True)


def main() -> None:
    llm = OpenAI(base_url=API_BASE_URL, api_key=api_key(), max_retries=0)
    end = time.monotonic() + TIME_LIMIT
    scores = []
    with server() as url:
        for i, task in enumerate(TASKS):
            now = time.monotonic()
            score = run(llm, url, task, now + (end - now) / (len(TASKS) - i))
            scores += [] if score is None else [score]
    mean = f"{fmean(scores):.3f}" if scores else "none"
    print(f"mean score {mean} over the {len(scores)} of {len(TASKS)} tasks that were scored", file=sys.stderr)
    sys.exit(0 if len(scores) == len(TASKS) else 3)


if __name__ == "__main__":
    main()
