"""The client, and its async twin."""

import asyncio
import copy
import os
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from socket import SHUT_RDWR
from typing import Any, Generic, TypeVar

import websockets.asyncio.client as async_ws
import websockets.sync.client as sync_ws

from ticketgym import journal
from ticketgym.endpoint import LOST, Endpoint, Retries
from ticketgym.results import Grade, Json, StepResult, Tool, ToolResult

T = TypeVar("T")
Socket = TypeVar("Socket")
Blocking = TypeVar("Blocking", bound="SyncClient")


class _Client(Generic[Socket]):
    def __init__(
        self,
        task: str = "desk/easy",
        *,
        base_url: str | None = None,
        token: str | None = None,
        pack: str | os.PathLike[str] | None = None,
        timeout: float = 120,
        retry_for: float = 30,
        **options: Any,
    ) -> None:
        """Nothing is started or connected until the first call.

        Args:
            task: A task's id, such as "ops/triage".
            base_url: A running server or one of its mounts. Without it, the process's private server is used.
            token: The server's bearer token.
            pack: A pack's name or, for the private server, its folder.
            timeout: Seconds to wait for one answer before connecting again.
            retry_for: Seconds to keep trying a server that is out of reach or full.
            **options: Reset options for every episode, such as split="test".
        """
        is_folder = pack is not None and base_url is None and (Path(pack).name != pack or Path(pack).is_dir())
        folder = Path(pack).resolve() if pack and is_folder else None
        self._endpoint = Endpoint(base_url, folder, token, timeout, retry_for)
        self._options: Json = {"task": task, "pack": None if is_folder else pack, **options}
        self._journal = journal.Journal()
        self._socket: Socket | None = None
        self._pid = os.getpid()

    def __getstate__(self) -> Json:
        """A copy is a fork: it goes on from the same step, on a connection of its own."""
        return {**self.__dict__, "_journal": copy.deepcopy(self._journal), "_socket": None}

    def _take_socket(self) -> Socket | None:
        """A call puts the socket back only once it is answered, so an interrupt leaves no stray reply."""
        socket, self._socket = self._socket, None
        inherited, self._pid = self._pid != os.getpid(), os.getpid()
        return None if inherited else socket

    def _schema(self) -> Json:
        return self._endpoint.schema(self._options["task"].partition("/")[0])


class SyncClient(_Client[sync_ws.ClientConnection]):
    """The connection of a client that blocks."""

    def schema(self) -> Json:
        """The environment's JSON Schemas under the server's default pack: action, observation, state and reset."""
        return self._schema()

    def close(self) -> None:
        """Frees the connection. A later call opens another and resumes."""
        if socket := self._take_socket():
            socket.close()

    def __enter__(self: Blocking) -> Blocking:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __del__(self) -> None:
        """The socket's reader thread would keep it, and its session, for ever. Unlike close, this cannot block."""
        if hasattr(self, "_pid") and (socket := self._take_socket()):
            with suppress(OSError):
                socket.socket.shutdown(SHUT_RDWR)

    def _connect(self) -> sync_ws.ClientConnection:
        return sync_ws.connect(**self._endpoint.socket_options()).__enter__()


class Env(SyncClient):
    """One episode at a time. It pickles, and resumes by itself after a lost connection.

    An `Env` is for one thread. Make as many as you need.
    """

    def reset(self, **options: Any) -> Json:
        """Starts an episode and returns its first observation. Without a seed, one is drawn."""
        return self._ask(journal.reset(self._options | options))

    def step(self, action: Mapping[str, Any]) -> StepResult:
        """Takes an action. An invalid one uses a step and sets `last_action_error`."""
        return self._ask(journal.step(action))

    def call(self, tool: str, /, **arguments: Any) -> ToolResult:
        """Takes an action given as a tool call."""
        return self._ask(journal.call(tool, arguments))

    def say(self, text: str) -> ToolResult:
        """Takes an answer in which a model called no tool, as `ticketgym eval` does.

        A JSON action in it is taken. Other text goes to the customer, less any reasoning in think tags.
        """
        return self._ask(journal.say(text))

    def prompt(self) -> str:
        """The instructions, the policy and the ticket, written for a model that is given `tools`."""
        return self._ask(journal.prompt())

    def tools(self) -> list[Tool]:
        """The episode's actions as tools."""
        return self._ask(journal.tools())

    def state(self) -> Json:
        return self._ask(journal.state())

    def grade(self) -> Grade:
        """Ends the episode if it has not ended, and returns its grade."""
        return self._journal.grade or self._ask(journal.grade())

    def _ask(self, request: journal.Request[T]) -> T:
        self._journal.check(request)
        retries = Retries(self._endpoint)
        while True:
            try:
                return self._attempt(request)
            except LOST as cause:
                time.sleep(retries.pause(cause))

    def _attempt(self, request: journal.Request[T]) -> T:
        socket = self._take_socket()
        missed = [] if socket else self._journal.before(request)
        socket = socket or self._connect()
        try:
            for entry in missed:
                entry.confirm(self._exchange(socket, entry.text))
            result = self._journal.accept(request, self._exchange(socket, request.text))
        except BaseException:
            socket.close()
            raise
        self._socket = socket
        return result

    def _exchange(self, socket: sync_ws.ClientConnection, text: str) -> journal.Reply:
        socket.send(text)
        return journal.Reply.parse(socket.recv(self._endpoint.timeout, decode=True))


class AsyncEnv(_Client[async_ws.ClientConnection]):
    """`Env` for asyncio: the same methods, awaited, by one task at a time."""

    async def reset(self, **options: Any) -> Json:
        return await self._ask(journal.reset(self._options | options))

    async def step(self, action: Mapping[str, Any]) -> StepResult:
        return await self._ask(journal.step(action))

    async def call(self, tool: str, /, **arguments: Any) -> ToolResult:
        return await self._ask(journal.call(tool, arguments))

    async def say(self, text: str) -> ToolResult:
        return await self._ask(journal.say(text))

    async def prompt(self) -> str:
        return await self._ask(journal.prompt())

    async def tools(self) -> list[Tool]:
        return await self._ask(journal.tools())

    async def state(self) -> Json:
        return await self._ask(journal.state())

    async def grade(self) -> Grade:
        if self._journal.grade:
            return self._journal.grade
        return await self._ask(journal.grade())

    async def schema(self) -> Json:
        return await asyncio.to_thread(self._schema)

    async def close(self) -> None:
        if socket := self._take_socket():
            await socket.close()

    async def __aenter__(self) -> "AsyncEnv":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def _take_socket(self) -> async_ws.ClientConnection | None:
        socket = super()._take_socket()
        return socket if socket and socket.loop is asyncio.get_running_loop() else None

    async def _ask(self, request: journal.Request[T]) -> T:
        self._journal.check(request)
        retries = Retries(self._endpoint)
        while True:
            try:
                return await self._attempt(request)
            except (*LOST, asyncio.TimeoutError) as cause:  # no OSError before Python 3.11
                await asyncio.sleep(retries.pause(cause))

    async def _attempt(self, request: journal.Request[T]) -> T:
        socket = self._take_socket()
        missed = [] if socket else self._journal.before(request)
        socket = socket or await async_ws.connect(**self._endpoint.socket_options())
        try:
            for entry in missed:
                entry.confirm(await self._exchange(socket, entry.text))
            result = self._journal.accept(request, await self._exchange(socket, request.text))
        except BaseException:
            socket.transport.abort()
            raise
        self._socket = socket
        return result

    async def _exchange(self, socket: async_ws.ClientConnection, text: str) -> journal.Reply:
        await socket.send(text)
        return journal.Reply.parse(await asyncio.wait_for(socket.recv(decode=True), self._endpoint.timeout))
