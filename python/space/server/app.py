"""OpenEnv's two ways to start an environment without Docker.

`uv run server` becomes the binary. `uvicorn server.app:app` starts the binary and passes every request on to it.
"""

import argparse
import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import httpx
from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from ticketgym import binary

LOOPBACK = "127.0.0.1"
# What the server's guard reads of a WebSocket's handshake.
GUARDED = ("authorization", "origin", "sec-fetch-site", "sec-fetch-mode")
# What uvicorn writes for itself.
FRAMING = ("connection", "content-encoding", "content-length", "date", "transfer-encoding")


@asynccontextmanager
async def run_server(_: Starlette) -> AsyncIterator[dict[str, object]]:
    pipe = asyncio.subprocess.PIPE
    flags = (f"--addr={LOOPBACK}:0", "--exit-with-stdin")
    process = await asyncio.create_subprocess_exec(binary.PATH, "serve", *flags, stdin=pipe, stdout=pipe)
    assert process.stdin
    assert process.stdout
    greeting = await process.stdout.readline()
    if not greeting:
        raise RuntimeError("ticketgym did not start; its message is above")
    port = int(greeting.rpartition(b":")[2])
    async with httpx.AsyncClient(timeout=None, trust_env=False) as client:
        yield {"port": port, "client": client}
    process.stdin.close()
    await process.wait()


def target(connection: HTTPConnection) -> bytes:
    path: bytes = connection.scope["raw_path"]
    query: bytes = connection.scope["query_string"]
    return path + b"?" + query if query else path


async def pass_request(request: Request) -> Response:
    url = httpx.URL(scheme="http", host=LOOPBACK, port=request.state.port, raw_path=target(request))
    # Not the client's build_request, which would add the cookies that other callers were given.
    passed = httpx.Request(request.method, url, headers=request.headers.raw, content=request.stream())
    answer = await request.state.client.send(passed)
    headers = {name: value for name, value in answer.headers.items() if name not in FRAMING}
    return Response(answer.content, answer.status_code, headers)


async def pass_socket(near: WebSocket) -> None:
    uri = f"ws://{near.headers['host']}{target(near).decode()}"
    headers = {name: near.headers[name] for name in GUARDED if name in near.headers}
    options = {"host": LOOPBACK, "port": near.state.port, "proxy": None, "ping_interval": None, "max_size": None}
    try:
        far = await connect(uri, additional_headers=headers, **options)
    except InvalidStatus as refusal:
        await near.send_denial_response(Response(bytes(refusal.response.body), refusal.response.status_code))
        return
    async with far:
        await near.accept()
        with suppress(WebSocketDisconnect):
            try:
                async for message in near.iter_text():  # the server answers each message once, and sends nothing else
                    await far.send(message)
                    await near.send_text(await far.recv(decode=True))
            except ConnectionClosed as closed:
                await near.close(closed.rcvd.code if closed.rcvd else 1011)


routes = [
    Route("/{path:path}", pass_request, methods=["GET", "POST", "DELETE"]),
    WebSocketRoute("/{path:path}", pass_socket),
]
app = Starlette(routes=routes, lifespan=run_server)


def main() -> None:
    parser = argparse.ArgumentParser(description="Serves ticketgym. Other flags go to `ticketgym serve`.")
    parser.add_argument("--host", default=LOOPBACK)
    parser.add_argument("--port", type=int, default=8000)
    args, flags = parser.parse_known_args()
    host = f"[{args.host}]" if ":" in args.host else args.host
    os.execv(binary.PATH, ["ticketgym", "serve", f"--addr={host}:{args.port}", *flags])


if __name__ == "__main__":
    main()
