import os
import shutil

import pytest
from support import ROOT, Server

FLAGS = ("install", "heavy")

os.environ["HF_HUB_OFFLINE"] = "1"  # or TRL reports each trainer to the Hub


def pytest_addoption(parser):
    for flag in FLAGS:
        parser.addoption(f"--{flag}", action="store_true", help=f"also run the tests marked {flag}")


def pytest_collection_modifyitems(config, items):
    left_out = [i for i in items if any(i.get_closest_marker(f) and not config.getoption(f) for f in FLAGS)]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]


@pytest.fixture
def start_server():
    """Starts servers that a test may kill, and stops those that it leaves."""
    servers = []

    def start(*flags):
        servers.append(Server(*flags))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


@pytest.fixture
def own_pack(tmp_path):
    """The folder of a pack that the binary does not hold: retail, under another name."""
    folder = shutil.copytree(ROOT / "packs/retail", tmp_path / "own")
    (folder / "pack.yaml").write_text((folder / "pack.yaml").read_text().replace("name: retail", "name: own", 1))
    return folder
