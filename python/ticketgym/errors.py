"""What can go wrong. A model's mistake is never among these: it is an observation."""

from typing import Any


class Error(Exception):
    """A fault of the server, the network or the caller. The episode has no score."""


class RequestError(Error):
    """The request is wrong, and sending it again cannot help. The episode is unchanged."""


class UnavailableError(Error):
    """The server stayed out of reach. The episode is unchanged, and the next call tries again."""


class ResumeError(Error):
    """A replay gave another episode: the server's version, pack or salt has changed."""


class BatchError(Error):
    """Some slots of a `VectorEnv` failed. The others have acted, and their results are here."""

    def __init__(self, results: dict[int, Any], errors: dict[int, Error]) -> None:
        super().__init__(results, errors)
        self.results, self.errors = results, errors

    def __str__(self) -> str:
        slot, first = next(iter(self.errors.items()))
        return f"{len(self.errors)} of {len(self.errors) + len(self.results)} slots failed; slot {slot}: {first}"
