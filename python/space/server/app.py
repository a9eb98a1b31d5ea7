"""`uv run server`: OpenEnv's way to start an environment without Docker."""

import argparse
import os

from ticketgym import binary


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8000)
    args, flags = parser.parse_known_args()
    host = f"[{args.host}]" if ":" in args.host else args.host
    os.execv(binary.PATH, ["ticketgym", "serve", f"--addr={host}:{args.port}", *flags])


if __name__ == "__main__":
    main()
