"""Measures what trainers pay for: steps a second through each client, and the tokens that a model reads."""

import argparse
import asyncio
import json
import time
from statistics import fmean, median

import ticketgym
from ticketgym import Json, binary

TASK, GROUP = "desk/medium", 8


def rollouts(n: int, *flags: str) -> list[Json]:
    lines = binary.run("rollout", "--task", TASK, "--agent=reference", "-n", str(n), *flags)
    return [json.loads(line) for line in lines.splitlines()]


def with_vector(envs: ticketgym.VectorEnv, episodes: list[Json]) -> None:
    envs.reset([episode["reset"] for episode in episodes])
    for turn in range(max(len(episode["actions"]) for episode in episodes)):
        envs.step({slot: e["actions"][turn] for slot, e in enumerate(episodes) if turn < len(e["actions"])})
    assert [grade["score"] for grade in envs.grade().values()] == [episode["grade"]["score"] for episode in episodes]


async def with_async(env: ticketgym.AsyncEnv, episode: Json) -> None:
    await env.reset(**episode["reset"])
    for action in episode["actions"]:
        await env.step(action)
    assert (await env.grade())["score"] == episode["grade"]["score"]


async def clients(args: argparse.Namespace) -> None:
    """Both clients play the same episodes, in groups, on connections that are already open. They take turns."""
    episodes = [episode for episode in rollouts(args.n // GROUP) for _ in range(GROUP)]
    steps = sum(len(episode["actions"]) for episode in episodes)
    for lean in (True, False):
        vector = ticketgym.VectorEnv(len(episodes), lean=lean)
        singles = [ticketgym.AsyncEnv(lean=lean) for _ in episodes]
        rates = []
        for _ in range(args.rounds + 1):
            began = time.perf_counter()
            with_vector(vector, episodes)
            between = time.perf_counter()
            await asyncio.gather(*map(with_async, singles, episodes))
            rates.append((steps / (between - began), steps / (time.perf_counter() - between)))
        batched, apart = (median(column) for column in zip(*rates[1:], strict=True))
        print(f"lean={lean}: VectorEnv {batched:.0f} steps/s, AsyncEnv {apart:.0f}: {batched / apart:.1f} times")
        vector.close()
        await asyncio.gather(*(env.close() for env in singles))


async def tokens(args: argparse.Namespace) -> None:
    """Counts each tool definition and each message that the model did not write, once."""
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_pretrained(args.tokenizer)

    def count(texts: list[str]) -> int:
        return sum(len(encoded.ids) for encoded in tokenizer.encode_batch(texts))

    totals = []
    for flags in ([], ["--lean"]):
        chats = rollouts(args.n, "--format=messages", f"--pack={args.pack}", *flags)
        tools = fmean(count([json.dumps(tool) for tool in chat["tools"]]) for chat in chats)
        read = [[m["content"] for m in chat["messages"] if m["role"] != "assistant"] for chat in chats]
        opening, rest = fmean(count(texts[:2]) for texts in read), fmean(count(texts[2:]) for texts in read)
        totals.append(tools + opening + rest)
        print(f"lean={bool(flags)}: tools {tools:.0f}, opening {opening:.0f}, results {rest:.0f}, all {totals[-1]:.0f}")
    print(f"{1 - totals[1] / totals[0]:.0%} fewer")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["clients", "tokens"], help="tokens needs the package `tokenizers`")
    parser.add_argument("-n", type=int, default=256, help="episodes")
    parser.add_argument("--rounds", type=int, default=7, help="times that each client plays them")
    parser.add_argument("--pack", default="saas", help="whose tokens are counted")
    parser.add_argument("--tokenizer", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    options = parser.parse_args()
    asyncio.run({"clients": clients, "tokens": tokens}[options.what](options))
