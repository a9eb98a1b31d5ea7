"""Many episodes in step, on one connection."""

import copy
import json
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import websockets.sync.client as sync_ws

from ticketgym import journal
from ticketgym.client import SyncClient
from ticketgym.endpoint import LOST, Retries
from ticketgym.errors import BatchError, Error, RequestError
from ticketgym.results import Grade, Json, StepResult, Tool, ToolResult

T = TypeVar("T")
PerSlot = Sequence[T | None] | Mapping[int, T]
"""Something for each slot, with None for those to leave alone, or a mapping from the slots that are meant."""

_MAX_BATCH = 1024
_HEAD, _TAIL = '{"type":"batch","data":[', "]}"
_decoder = json.JSONDecoder()


class VectorEnv(SyncClient):
    """`size` episodes, each in a numbered slot. It pickles, and resumes by itself after a lost connection.

    Every method returns a dict from slot to result, in the order of the slots asked for. If some slots fail, the others
    still act, and `BatchError` carries both. A `VectorEnv` is for one thread.
    """

    def __init__(self, size: int, task: str = "desk/easy", **settings: Any) -> None:
        """Takes the number of slots, and then the arguments of `Env`."""
        super().__init__(task, **settings)
        self._journals = [journal.Journal() for _ in range(size)]
        self._on_socket: set[int] = set()  # the slots whose episodes the present connection holds

    def __len__(self) -> int:
        return len(self._journals)

    def __getstate__(self) -> Json:
        return {**super().__getstate__(), "_journals": copy.deepcopy(self._journals), "_on_socket": set()}

    def reset(self, rows: PerSlot[Json] | None = None) -> dict[int, Json]:
        """Starts an episode for each row of reset options, or in every slot. Equal rows share one drawn case."""
        rows = [{}] * len(self) if rows is None else rows
        return self._ask(self._each(rows), lambda row: journal.reset(self._options | row))

    def step(self, actions: PerSlot[Mapping[str, Any]]) -> dict[int, StepResult]:
        return self._ask(self._each(actions), journal.step)

    def call(self, calls: PerSlot[tuple[str, Mapping[str, Any]]]) -> dict[int, ToolResult]:
        """Takes actions given as pairs of a tool's name and its arguments."""
        return self._ask(self._each(calls), lambda call: journal.call(*call))

    def say(self, texts: PerSlot[str]) -> dict[int, ToolResult]:
        """Takes answers in which a model called no tool, as `Env.say` does."""
        return self._ask(self._each(texts), journal.say)

    def prompt(self, slots: Sequence[int] | None = None) -> dict[int, str]:
        return self._ask(self._chosen(slots), lambda _: journal.prompt())

    def tools(self, slots: Sequence[int] | None = None) -> dict[int, list[Tool]]:
        return self._ask(self._chosen(slots), lambda _: journal.tools())

    def state(self, slots: Sequence[int] | None = None) -> dict[int, Json]:
        return self._ask(self._chosen(slots), lambda _: journal.state())

    def grade(self, slots: Sequence[int] | None = None) -> dict[int, Grade]:
        """Ends those of the episodes that have not ended, and returns the grades. The default is every episode."""
        chosen = self._chosen(slots)
        known = {slot: grade for slot in chosen if (grade := self._journals[slot].grade)}
        try:
            known |= self._ask({slot: slot for slot in chosen if slot not in known}, lambda _: journal.grade())
        except BatchError as partly:
            partly.results |= known
            raise
        return {slot: known[slot] for slot in chosen}

    def _each(self, given: PerSlot[T]) -> dict[int, T]:
        if not isinstance(given, Mapping):
            if len(given) != len(self):
                raise RequestError(f"there are {len(self)} slots, and the list has {len(given)} items")
            return {slot: item for slot, item in enumerate(given) if item is not None}
        size = len(self)
        if outside := [slot for slot in given if not 0 <= slot < size]:
            raise RequestError(f"there is no slot {outside[0]}: they run from 0 to {size - 1}")
        return {int(slot): item for slot, item in given.items()}

    def _chosen(self, slots: Sequence[int] | None) -> dict[int, int]:
        if slots is None:
            slots = [slot for slot, played in enumerate(self._journals) if played.entries]
        return self._each({slot: slot for slot in slots})

    def _ask(self, given: Mapping[int, Any], make: Callable[[Any], journal.Request[T]]) -> dict[int, T]:
        requests: dict[int, journal.Request[T]] = {}
        errors: dict[int, Error] = {}
        for slot, item in given.items():
            try:
                requests[slot] = self._journals[slot].check(make(item))
            except RequestError as error:
                errors[slot] = error
        results: dict[int, T] = {}
        for slot, reply in self._replies(requests).items():
            if isinstance(reply, Error):
                errors[slot] = reply
            else:
                results[slot] = self._journals[slot].accept(requests[slot], reply)
        if errors:
            raise BatchError(results, errors)
        return results

    def _replies(self, requests: Mapping[int, journal.Request[T]]) -> dict[int, journal.Reply | Error]:
        """No journal changes until every request is answered, so after a loss all of them are sent again."""
        retries = Retries(self._endpoint)
        while requests:
            try:
                return self._attempt(requests)
            except LOST as cause:
                time.sleep(retries.pause(cause))
        return {}

    def _attempt(self, requests: Mapping[int, journal.Request[T]]) -> dict[int, journal.Reply | Error]:
        socket = self._take_socket()
        if not socket:
            self._on_socket = set()
            socket = self._connect()
        try:
            replies: dict[int, journal.Reply | Error] = dict(self._resume(socket, requests))
            sent = [(slot, request.text) for slot, request in requests.items() if slot not in replies]
            for (slot, _), reply in zip(sent, self._exchange(socket, sent), strict=True):
                replies[slot] = reply.error() or reply
                if replies[slot] is reply:
                    self._on_socket.add(slot)
        except BaseException:
            socket.close()
            raise
        self._socket = socket
        return replies

    def _resume(self, socket: sync_ws.ClientConnection, requests: Mapping[int, journal.Request[T]]) -> dict[int, Error]:
        """Replays the episodes that the requests need and the connection lacks, and returns those that differ."""
        lacking = [slot for slot in requests if slot not in self._on_socket]
        missed = [(slot, entry) for slot in lacking for entry in self._journals[slot].before(requests[slot])]
        replies = self._exchange(socket, [(slot, entry.text) for slot, entry in missed])
        errors: dict[int, Error] = {}
        for (slot, entry), reply in zip(missed, replies, strict=True):
            try:
                entry.confirm(reply)
            except Error as error:
                errors.setdefault(slot, error)
        return errors

    def _exchange(self, socket: sync_ws.ClientConnection, messages: list[tuple[int, str]]) -> Iterator[journal.Reply]:
        for batch in _batches(messages):
            socket.send(batch)
            yield from _split(socket.recv(self._endpoint.timeout, decode=True))


def _batches(messages: list[tuple[int, str]]) -> Iterator[str]:
    """Packs the messages, in order, into as few batches as the server's limits allow."""
    parts: list[str] = []
    size = 0
    for slot, text in messages:
        part = f'{{"slot":{slot},{text[1:]}'
        if parts and (len(parts) == _MAX_BATCH or size + len(part) > journal.MAX_MESSAGE):
            yield _HEAD + ",".join(parts) + _TAIL
            parts, size = [], 0
        parts.append(part)
        size += len(part) + 1
    if parts:
        yield _HEAD + ",".join(parts) + _TAIL


def _split(batch: str) -> Iterator[journal.Reply]:
    """Gives each reply with its own text, which is what a replay is checked against."""
    if not batch.startswith(_HEAD):
        raise journal.Reply.parse(batch).error() or Error("the server did not answer a batch with a batch")
    start = len(_HEAD)
    while start < len(batch) - len(_TAIL):
        message, end = _decoder.raw_decode(batch, start)
        yield journal.Reply(batch[start:end], message["type"], message["data"])
        start = end + 1
