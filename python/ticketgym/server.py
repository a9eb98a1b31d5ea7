"""The private server that the environments of a process share."""

import atexit
import os
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from ticketgym import binary
from ticketgym.errors import RequestError

_GREETING = "listening on "
_ACTION_MIB = 4096  # its one client is this process, which may hold many long episodes


class _Server:
    """It exits when its standard input closes, which happens however this process ends."""

    def __init__(self, pack: Path | None) -> None:
        flags = ["--addr", "127.0.0.1:0", "--exit-with-stdin", f"--action-memory={_ACTION_MIB}"]
        if pack:
            flags += ["--pack", str(pack)]
        with tempfile.TemporaryFile("w+", encoding="utf-8") as log:
            self.process = subprocess.Popen(
                [binary.PATH, "serve", *flags],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                env={name: value for name, value in os.environ.items() if not _configures_server(name)},
                text=True,
                start_new_session=True,  # Ctrl-C in a notebook or a shell is meant for Python alone
            )
            assert self.process.stdout
            line = self.process.stdout.readline()
            if not line.startswith(_GREETING):
                self.stop()
                log.seek(0)
                raise RequestError(f"the server did not start: {log.read().strip()}")
        self.url = line.removeprefix(_GREETING).strip()

    def release(self) -> None:
        for pipe in (self.process.stdin, self.process.stdout):
            if pipe:
                pipe.close()

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        self.release()


def _configures_server(name: str) -> bool:
    """Variables meant for a deployed server must not reshape this one. The salt picks the cases, so it stays."""
    return name in ("PORT", "TASK") or (name.startswith("TICKETGYM_") and name != "TICKETGYM_SALT")


_servers: dict[Path | None, _Server] = {}
_lock = threading.Lock()


def serve(pack: str | os.PathLike[str] | None = None) -> str:
    """Returns the URL of this process's private server, which is started if it is not running.

    Args:
        pack: The folder of a pack of your own. Each gets a server on which it is the default.
    """
    folder = None if pack is None else Path(pack).resolve()
    with _lock:
        server = _servers.get(folder)
        if server is None or server.process.poll() is not None:
            if server:
                server.release()
            server = _servers[folder] = _Server(folder)
        return server.url


@atexit.register
def _stop_all() -> None:
    for server in _servers.values():
        server.stop()


def _disown() -> None:
    """A forked child that held the pipes would keep the servers alive after their parent."""
    global _lock
    _lock = threading.Lock()
    for server in _servers.values():
        server.release()
        server.process.poll()  # finds that it is not our child, and stops tracking it
    _servers.clear()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_disown)
