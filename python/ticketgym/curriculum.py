"""A sampler that spends episodes where a group has something to learn."""

import heapq
import json
import os
import random
from collections.abc import Iterable, Sequence
from pathlib import Path

from ticketgym.errors import RequestError
from ticketgym.results import Json

_FORMAT = 1
_CASE_MEMORY = 0.3  # how much of a case's earlier record outlasts its latest group
_KIND_MEMORY = 0.9


class Curriculum:
    """Picks rows, and favours those on which a group neither all passed nor all failed.

    Such a group is the only kind with an advantage to learn from. A row's weight is how often its recent groups were
    mixed. A row that has not been played takes the record of its kind: the rows that differ from it only in seed.
    """

    def __init__(self, rows: Sequence[Json], *, seed: int = 0, pass_mark: float = 0.9, floor: float = 0.02) -> None:
        """Every row starts with the same weight.

        Args:
            rows: Reset options, as `ticketgym.rows` gives them.
            seed: Fixes the picks.
            pass_mark: The least score that counts as a pass.
            floor: Added to every weight, so that a case which was too hard or too easy is tried again some day.
        """
        if not rows or not floor > 0:
            raise RequestError("a curriculum needs at least one row, and a floor above 0")
        self._rows, self._pass_mark, self._floor = [dict(row) for row in rows], pass_mark, floor
        self._random = random.Random(seed)
        self._index = {_key(row): i for i, row in enumerate(self._rows)}
        self._kinds = [_key(row | {"seed": None}) for row in self._rows]
        self._mixed_by_case: dict[int, float] = {}
        self._mixed_by_kind = dict.fromkeys(self._kinds, 1.0)

    def sample(self, n: int) -> list[Json]:
        """Returns `n` different rows, or all of them if there are fewer. Play a group on each."""
        # Each row gets an alarm at a random time that is shorter the greater its weight, and the first n win.
        alarms = [self._random.expovariate(weight) for weight in self.weights()]
        return [dict(self._rows[i]) for i in heapq.nsmallest(n, range(len(alarms)), key=alarms.__getitem__)]

    def report(self, row: Json, scores: Iterable[float | None]) -> None:
        """Takes the scores of one group, or whether each passed. None is an episode with no score, and is left out."""
        index = self._index.get(_key(row))
        if index is None:
            raise RequestError(f"{row} is not one of this curriculum's rows")
        passes = [score >= self._pass_mark for score in scores if score is not None]
        if len(passes) < 2:
            return
        mixed, kind = float(any(passes) and not all(passes)), self._kinds[index]
        if index not in self._mixed_by_case:  # later groups were picked for being mixed, and would flatter the kind
            self._mixed_by_kind[kind] = _blend(self._mixed_by_kind[kind], mixed, _KIND_MEMORY)
        self._mixed_by_case[index] = _blend(self._mixed_by_case.get(index, mixed), mixed, _CASE_MEMORY)

    def weights(self) -> list[float]:
        """The weight of each row, in the order given."""
        by_case, by_kind = self._mixed_by_case, self._mixed_by_kind
        return [self._floor + by_case.get(i, by_kind[kind]) for i, kind in enumerate(self._kinds)]

    def state_dict(self) -> Json:
        """All of the state, as plain JSON, for a trainer's checkpoint."""
        return {
            "format": _FORMAT,
            "rows": self._rows,
            "pass_mark": self._pass_mark,
            "floor": self._floor,
            "random": self._random.getstate(),
            "cases": list(self._mixed_by_case.items()),
            "kinds": dict(self._mixed_by_kind),
        }

    @classmethod
    def from_state_dict(cls, state: Json) -> "Curriculum":
        """Returns a curriculum that goes on exactly as the one that gave the state would."""
        if not isinstance(state, dict) or state.get("format") != _FORMAT:
            raise RequestError(f"this is not the state of a curriculum in format {_FORMAT}")
        restored = cls(state["rows"], pass_mark=state["pass_mark"], floor=state["floor"])
        version, words, spare = state["random"]
        restored._random.setstate((version, tuple(words), spare))
        restored._mixed_by_case, restored._mixed_by_kind = dict(state["cases"]), dict(state["kinds"])
        return restored

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the state to a file. A crash meanwhile leaves the earlier file as it was."""
        draft = Path(f"{os.fspath(path)}.partial")
        draft.write_text(json.dumps(self.state_dict()), encoding="utf-8")
        draft.replace(path)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Curriculum":
        try:
            state = json.loads(Path(path).read_bytes())
        except ValueError as cause:
            raise RequestError(f"{path} is not a saved curriculum: {cause}") from cause
        return cls.from_state_dict(state)


def _key(row: Json) -> str:
    """A dataset fills with None the columns that a row lacks."""
    return json.dumps({name: value for name, value in row.items() if value is not None}, sort_keys=True)


def _blend(before: float, latest: float, memory: float) -> float:
    return memory * before + (1 - memory) * latest
