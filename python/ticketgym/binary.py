"""The Go binary that the wheel carries."""

import os
import subprocess
import sys
from pathlib import Path

from ticketgym.errors import Error

PATH = Path(__file__).parent / "bin" / ("ticketgym.exe" if sys.platform == "win32" else "ticketgym")


def run(*args: str, stdin: str = "", accept: tuple[int, ...] = (0,)) -> str:
    """Runs a `ticketgym` command and returns its output. An exit code outside `accept` raises `Error`."""
    done = subprocess.run([PATH, *args], input=stdin, capture_output=True, encoding="utf-8", check=False)
    if done.returncode not in accept:
        raise Error(f"ticketgym {args[0]} exited with {done.returncode}: {done.stderr.strip()}")
    return done.stdout


def main() -> None:
    """The `ticketgym` command."""
    if sys.platform == "win32":  # where exec returns to the shell at once
        sys.exit(subprocess.call([PATH, *sys.argv[1:]]))
    os.execv(PATH, ["ticketgym", *sys.argv[1:]])
