"""An evaluation in shards on a Ray cluster."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

import ray

from ticketgym import binary

_INCOMPLETE = 3  # the exit code of a run with unscored episodes, which are kept as such


def evaluate(
    out: str | os.PathLike[str],
    flags: Sequence[str] = (),
    *,
    n: int = 50,
    seed: int = 0,
    shard_size: int = 25,
    retries: int = 5,
) -> Path:
    """Runs `ticketgym eval` in Ray tasks and writes one exported run, which `report` and `compare` read.

    A shard counts only once its whole export is back, so one that is lost with its worker is played again.

    Args:
        out: The file to write. Its stem names the run.
        flags: Flags of `ticketgym eval` other than -n, --seed, --db and --name.
        n: Cases per task.
        seed: The first seed.
        shard_size: Cases per task in one shard.
        retries: How often a shard is run again after its worker dies.
    """
    if n < 1 or shard_size < 1:
        raise ValueError("n and shard_size must be at least 1")
    path = Path(out)
    path.parent.mkdir(parents=True, exist_ok=True)  # before the work, so that a bad path loses none
    play = ray.remote(max_retries=retries, scheduling_strategy="SPREAD")(_shard)
    shards = [play.remote(flags, seed + start, min(shard_size, n - start)) for start in range(0, n, shard_size)]
    with tempfile.TemporaryDirectory() as scratch:
        files = [Path(scratch, f"{i}.json") for i in range(len(shards))]
        try:
            for file, shard in zip(files, shards, strict=True):
                file.write_text(ray.get(shard), encoding="utf-8")
        except BaseException:
            for shard in shards:
                ray.cancel(shard)
            raise
        merged = binary.run("export", f"--name={path.stem}", *map(str, files), accept=(0, _INCOMPLETE))
    path.write_text(merged, encoding="utf-8")
    return path


def _shard(flags: Sequence[str], seed: int, n: int) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        db = f"--db={Path(scratch, 'shard.db')}"
        binary.run("eval", *flags, db, "--name=shard", f"--seed={seed}", "-n", str(n), accept=(0, _INCOMPLETE))
        return binary.run("export", db, "shard", accept=(0, _INCOMPLETE))
