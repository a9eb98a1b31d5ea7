"""Where a client connects, and how long it keeps trying."""

import json
import random
import time
import urllib.error
import urllib.request
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from websockets.exceptions import InvalidStatus, WebSocketException

from ticketgym.errors import RequestError, UnavailableError
from ticketgym.results import Json
from ticketgym.server import serve

LOST = (OSError, EOFError, WebSocketException)
"""The ways in which a connection fails."""


@dataclass(frozen=True)
class Endpoint:
    base_url: str | None
    """None for the private server, whose port differs between processes and restarts."""
    pack_folder: Path | None
    token: str | None = field(repr=False)
    timeout: float
    retry_for: float

    def __post_init__(self) -> None:
        if self.base_url is not None and urlsplit(self.base_url).scheme not in ("http", "https"):
            raise RequestError(f"base_url must start with http:// or https://, not {self.base_url!r}")

    @property
    def url(self) -> str:
        return self.base_url.rstrip("/") if self.base_url else serve(self.pack_folder)

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    @property
    def direct(self) -> bool:
        """Clusters often set a proxy without exempting loopback, which the proxy cannot reach."""
        return urlsplit(self.url).hostname in ("127.0.0.1", "::1", "localhost")

    def socket_options(self) -> Json:
        return {
            "uri": "ws" + self.url.removeprefix("http") + "/ws",
            "additional_headers": self.headers,
            "proxy": None if self.direct else True,
            "open_timeout": self.timeout,
            "close_timeout": 1,
            "ping_interval": None,  # a trainer blocks for minutes, and a dead socket is mended by a replay
            "compression": None,
            "max_size": None,
        }

    def schema(self, environment: str) -> Json:
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({} if self.direct else None))
        retries = Retries(self)
        while True:
            url = f"{self.url.removesuffix('/' + environment)}/{environment}/schema"
            request = urllib.request.Request(url)
            for name, value in self.headers.items():
                request.add_unredirected_header(name, value)
            try:
                with opener.open(request, timeout=self.timeout) as response:
                    schema: Json = json.load(response)
                    return schema
            except LOST as cause:
                time.sleep(retries.pause(cause))


class Retries:
    """The retries of one call. The clock starts at the first failure."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._pauses = self._backoff()

    def pause(self, cause: Exception) -> float:
        """Returns how long to wait before trying again, or raises if that is no use."""
        where = self._endpoint.base_url or "the private server"
        status = _status(cause)
        if status is not None and status < 500 and status not in (408, 429):
            hint = "pass its token as token=" if status == 401 else "is it a ticketgym server, and the path right?"
            raise RequestError(f"{where} answered {status}: {hint}") from cause
        pause = next(self._pauses, None)
        if pause is None:
            raise UnavailableError(f"no answer from {where} in {self._endpoint.retry_for:g} s: {cause!r}") from cause
        return pause

    def _backoff(self) -> Iterator[float]:
        deadline = time.monotonic() + self._endpoint.retry_for
        yield 0  # most losses are one stale socket
        longest = 0.05
        while (left := deadline - time.monotonic()) > 0:
            # Jitter spreads out the clients of a dead replica. It must not disturb a trainer's seeded generator.
            yield min(random.SystemRandom().uniform(longest / 2, longest), left)
            longest = min(2 * longest, 2)


def _status(cause: Exception) -> int | None:
    if isinstance(cause, InvalidStatus):
        return cause.response.status_code
    return cause.code if isinstance(cause, urllib.error.HTTPError) else None
