"""Cases as dataset rows."""

import copy
import heapq
import itertools
import math
from collections.abc import Mapping, Sequence
from typing import Any

from ticketgym.client import Env
from ticketgym.errors import RequestError
from ticketgym.results import Json

Mix = str | Sequence[str] | Mapping[str, float]
"""One name, several in equal shares, or names with their weights."""


def rows(
    task: Mix,
    split: str = "train",
    n: int = 1000,
    *,
    seed: int = 0,
    level: Mix | None = None,
    pack: Mix | None = None,
    scenario: Mix | None = None,
    skill: Mix | None = None,
    env: Env | None = None,
    **options: Any,
) -> list[Json]:
    """Returns `n` rows of reset options, each naming one case: those that `ticketgym eval --seed SEED -n N` plays.

    `task`, `level`, `pack`, `scenario` and `skill` each take one name, a list of names, or a dict from names to
    weights. The rows mix every combination that has cases, evenly spread, so any first part has the same shares.

    Args:
        task: A task's id, such as "desk/medium", or with `level` an environment, such as "desk".
        split: "train", "validation" or "test".
        n: How many cases.
        seed: The first seed of each combination.
        level: "easy", "medium", "hard" or "expert".
        pack: A pack's name.
        scenario: A scenario's id.
        skill: A skill that every case must call for, such as "audit".
        env: A client of the server to ask which combinations have cases. The default is the private server.
        **options: Further reset options for every row, such as difficulty=0.3.
    """
    tasks = _weights(task)
    if level is not None:
        levels = _weights(level).items()
        tasks = {f"{name.partition('/')[0]}/{at}": w * share for name, w in tasks.items() for at, share in levels}
    named = {"pack": pack, "scenario": scenario, "skill": skill}
    axes = {"task": tasks} | {option: _weights(mix) for option, mix in named.items() if mix is not None}
    kinds = [dict(zip(axes, names, strict=True)) for names in itertools.product(*axes.values())]
    if len(kinds) > 1:
        kinds = _playable(kinds, {"split": split, **options}, env)
    shares = [math.prod(axes[option][name] for option, name in kind.items()) for kind in kinds]
    # The i-th row of a kind falls due at (i + 1/2) / share.
    due = [(0.5 / share, index, 0) for index, share in enumerate(shares)]
    heapq.heapify(due)
    made = []
    for _ in range(n):
        _, index, i = due[0]
        heapq.heapreplace(due, ((i + 1.5) / shares[index], index, i + 1))
        made.append({**kinds[index], "split": split, "seed": seed + i, **options})
    return made


def _weights(mix: Mix) -> dict[str, float]:
    weights = dict(mix) if isinstance(mix, Mapping) else dict.fromkeys([mix] if isinstance(mix, str) else mix, 1.0)
    if not all(0 <= weight < math.inf for weight in weights.values()) or not any(weights.values()):
        raise RequestError(f"a mix needs weights of 0 or more, and one above 0, unlike {mix!r}")
    return {name: weight for name, weight in weights.items() if weight}


def _playable(kinds: list[dict[str, str]], options: Json, env: Env | None) -> list[dict[str, str]]:
    """Leaves out the combinations that have no cases, but refuses a name that has none in any: it may be misspelt."""
    playable, refusals = [], {}
    with copy.copy(env) if env else Env() as probe:
        for kind in kinds:
            try:
                probe.reset(**kind, **options, seed=0)
                playable.append(kind)
            except RequestError as refusal:
                refusals[tuple(kind.items())] = refusal
    found = {choice for kind in playable for choice in kind.items()}
    for choices, cause in refusals.items():
        if missing := [f"{option} {name!r}" for option, name in choices if (option, name) not in found]:
            raise RequestError(f"this mix has no case with {' and '.join(missing)}: {cause}")
    return playable
