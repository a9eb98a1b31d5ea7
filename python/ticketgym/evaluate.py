"""Evaluates a bot that is a Python function."""

import asyncio
import inspect
import json
import os
import secrets
import subprocess
import threading
import traceback
import urllib.error
import urllib.request
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, fields
from functools import cached_property, partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import quote

from ticketgym import binary
from ticketgym.errors import Error
from ticketgym.results import Json

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))  # the back office is on this machine


@dataclass(frozen=True)
class BackOffice:
    """One conversation's tools. `tools.find_customer(email=...)` is short for `tools.call("find_customer", ...)`."""

    session_id: str
    tools_url: str
    mcp_url: str
    today: str
    customer_email: str
    customer_name: str
    account: dict[str, str]
    policy: str

    @cached_property
    def definitions(self) -> list[Json]:
        """The tools, as the `tools` of an OpenAI chat request."""
        with _direct.open(self.tools_url) as response:
            definitions: list[Json] = json.load(response)
        return definitions

    def call(self, name: str, /, **arguments: Any) -> Json:
        """Runs a tool. A call that is refused returns `{"error": why}`, for a model to read."""
        request = urllib.request.Request(f"{self.tools_url}/{quote(name, safe='')}", json.dumps(arguments).encode())
        try:
            response = _direct.open(request)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            result: Json = json.load(response)
        return result

    def __getattr__(self, name: str) -> Callable[..., Json]:
        if name.startswith("_") or all(tool["function"]["name"] != name for tool in self.definitions):
            raise AttributeError(f"the back office has no tool {name!r}")
        return partial(self.call, name)


Bot = Callable[[list[Json], BackOffice], str | Awaitable[str]]


@dataclass(frozen=True)
class Evaluation:
    """A stored run. `passed` says whether it kept the limits that were given, with no crash."""

    name: str
    passed: bool
    summary: Json


def evaluate(bot: Bot, **options: Any) -> Evaluation:
    """Calls `bot(messages, tools)` for each turn of the customer's, and stores the run as `ticketgym eval` does.

    The bot returns its answer, and may be async. Conversations run at once, in threads, unless `concurrency=1`.
    Options are the flags of `eval`: `task="desk/easy", n=20, fixed_figures=True, report="bot.html"`.
    An exception in the bot is printed, and counts as a crash. Bad options, or a run left incomplete, raise `Error`.
    """
    options = {"bot_name": getattr(bot, "__name__", type(bot).__name__)} | options
    key = secrets.token_urlsafe()
    with _serving(bot, key) as url:
        command = [str(binary.PATH), "eval", "--json", f"--bot={url}", *_flags(options)]
        done = subprocess.run(
            command, env=os.environ | {"BOT_API_KEY": key}, capture_output=True, encoding="utf-8", check=False
        )
    if done.returncode not in (0, 1):
        raise Error(f"ticketgym eval exited with {done.returncode}: {done.stderr.strip()}")
    summary = json.loads(done.stdout)
    crashed = {"bot_crashed", "bot_timed_out"} & set(summary.get("incidents") or ())
    return Evaluation(summary["run"], done.returncode == 0 and not crashed, summary)


def _flags(options: Json) -> Iterator[str]:
    for name, given in options.items():
        for value in given if isinstance(given, list | tuple) else [given]:
            if name == "timeout" and isinstance(value, int | float):
                value = f"{value}s"
            if value is not None:
                text = json.dumps(value) if isinstance(value, bool | dict) else value
                yield f"--{name.replace('_', '-')}={text}"


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024  # every conversation connects at once


@contextmanager
def _serving(bot: Bot, key: str) -> Iterator[str]:
    """Serves a bot on loopback, to whoever has the key."""
    loop = asyncio.new_event_loop()  # one for all turns, since async clients keep to the loop that they first ran in

    async def wait_for(answer: Awaitable[str]) -> str:
        return await answer

    def answer(request: Json) -> str:
        metadata = request["metadata"] | {"account": json.loads(request["metadata"]["account"])}
        text = bot(request["messages"], BackOffice(**{f.name: metadata[f.name] for f in fields(BackOffice)}))
        if inspect.isawaitable(text):
            text = asyncio.run_coroutine_threadsafe(wait_for(text), loop).result()
        if not isinstance(text, str):
            raise TypeError(f"a bot returns its answer as a str, not {type(text).__name__}")
        return text

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            if not secrets.compare_digest(self.headers.get("Authorization", "").encode(), f"Bearer {key}".encode()):
                self.send_error(401)
                return
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            try:
                status, body = 200, json.dumps({"choices": [{"message": {"content": answer(request)}}]})
            except Exception as crash:
                traceback.print_exc()
                status, body = 500, repr(crash)
            with suppress(ConnectionError):  # the answer came too late
                self.send_response(status)
                self.end_headers()
                self.wfile.write(body.encode())

        def log_message(self, *_: Any) -> None:
            pass

    with _Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        threading.Thread(target=lambda: (loop.run_forever(), loop.close()), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
            loop.call_soon_threadsafe(loop.stop)
