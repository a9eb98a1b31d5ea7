"""Cases as dataset rows."""

from typing import Any

from ticketgym.results import Json


def rows(task: str, split: str = "train", n: int = 1000, *, seed: int = 0, **options: Any) -> list[Json]:
    """Returns `n` rows of reset options, each naming one case: those that `ticketgym eval --seed SEED -n N` plays.

    Args:
        task: A task's id, such as "desk/medium".
        split: "train", "validation" or "test".
        n: How many cases.
        seed: The first seed.
        **options: Further reset options for every row, such as difficulty=0.3.
    """
    return [{"task": task, "split": split, "seed": seed + i, **options} for i in range(n)]
