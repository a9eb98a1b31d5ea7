"""Real parts for the tests: the binary's rollouts, its server, and peers on loopback."""

import functools
import json
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from ticketgym import binary

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")
TASKS = ["chat/medium", "b2b/hard", "ops/resolve", "desk/medium", "queue/easy"]


@functools.cache
def rollouts(task, n=1, *flags, agent="reference"):
    lines = binary.run("rollout", "--task", task, "--agent", agent, "-n", str(n), *flags)
    return [json.loads(line) for line in lines.splitlines()]


def solved(task):
    return rollouts(task)[0]


def with_refund():
    """A desk episode, and the index of the action that pays money out."""
    return next(
        (episode, i)
        for episode in rollouts("desk/medium", 60)
        for i, action in enumerate(episode["actions"])
        if action["action_type"].startswith("refund")
    )


def as_call(action):
    """An action of any environment as a tool's name and arguments."""
    arguments = {k: v for k, v in action.items() if k not in ("action_type", "arguments", "payload")}
    arguments |= action.get("arguments") or action.get("payload") or {}
    return {"close": "close_ticket"}.get(action["action_type"], action["action_type"]), arguments


def code_blocks(page, language):
    return [block.partition("```")[0] for block in (ROOT / page).read_text().split(f"```{language}\n")[1:]]


def install_apart(folder, *requirements, python=sys.executable):
    """Installs a tool whose pins conflict with ours in a virtual environment of its own, and returns its bin."""
    subprocess.run([UV, "venv", "--quiet", "--python", python, folder], check=True)
    subprocess.run([UV, "pip", "install", "--quiet", "--python", folder, *requirements], check=True)
    return folder / "bin"


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"still false after {seconds} s"
        time.sleep(0.05)


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    """`ticketgym serve`, which keeps its port across restarts."""

    def __init__(self, *flags):
        self.port = 0
        self.start(*flags)

    def start(self, *flags):
        command = [binary.PATH, "serve", "--exit-with-stdin", f"--addr=127.0.0.1:{self.port}", *flags]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().split()[-1]
        self.port = int(self.url.rpartition(":")[2])

    def kill(self):
        with self.process:
            self.process.kill()


class Relay:
    """Passes TCP on to a port. Setting `cut` makes it hang up in place of the next answer."""

    def __init__(self, port):
        self.port, self.cut, self.connections = port, False, 0
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while True:
                near = self.listener.accept()[0]
                far = socket.create_connection(("127.0.0.1", self.port))
                self.connections += 1
                threading.Thread(target=self.pump, args=(near, far, False), daemon=True).start()
                threading.Thread(target=self.pump, args=(far, near, True), daemon=True).start()

    def pump(self, source, sink, is_answer):
        with source, suppress(OSError):
            while data := source.recv(1 << 16):
                if is_answer and self.cut:
                    self.cut = False
                    break
                sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)


@contextmanager
def scripted_model(answer):
    """An OpenAI-compatible endpoint. `answer` maps a request to the model's text or message, or to a status."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            text = answer(request | {"authorization": self.headers["Authorization"]})
            failed, streams = isinstance(text, int), request.get("stream")
            said = text if isinstance(text, dict) else {"content": text}
            message = {"delta" if streams else "message": {"role": "assistant", **said}}
            choice = {"index": 0, "finish_reason": "stop", **message}
            kind = "chat.completion.chunk" if streams else "chat.completion"
            reply = {"id": "1", "object": kind, "created": 0, "model": "scripted", "choices": [choice]}
            body = json.dumps({"error": {"message": "scripted"}} if failed else reply).encode()
            body = b"data: %s\n\ndata: [DONE]\n\n" % body if streams else body
            with suppress(OSError):
                self.send_response(text if failed else 200)
                self.send_header("Content-Type", "text/event-stream" if streams else "application/json")
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()
