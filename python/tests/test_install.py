"""What users install: in clean environments outside the checkout, with no Go on the PATH."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from support import ROOT, UV, code_blocks, install_apart

pytestmark = pytest.mark.install


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Runs a command outside the checkout, with nothing on the PATH but git and what pip's builds need."""
    home = tmp_path_factory.mktemp("outside")
    for tool in ("git", "git-upload-pack", "uname"):
        (home / tool).symlink_to(shutil.which(tool))
    env = {k: v for k, v in os.environ.items() if k not in ("GOROOT", "PYTHONPATH")} | {"PATH": str(home)}
    return lambda *command: subprocess.check_output(command, cwd=home, env=env, text=True)


@pytest.fixture(scope="module")
def sdist(run, tmp_path_factory):
    out = tmp_path_factory.mktemp("sdist")
    run(UV, "build", "--quiet", "--python", sys.executable, "--sdist", "--out-dir", out, ROOT)
    return next(out.glob("*.tar.gz"))


@pytest.fixture
def wheel(run, sdist, tmp_path):
    run(UV, "build", "--quiet", "--python", sys.executable, "--wheel", "--out-dir", tmp_path, sdist)
    (built,) = tmp_path.glob("ticketgym-*-py3-none-*.whl")
    assert not built.name.endswith("-any.whl")
    return built


@pytest.fixture
def git_url():
    if not (ROOT / ".git").exists():
        pytest.skip("this is no git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", ["wheel", "sdist", "git_url"])
def test_pip_gives_the_command_and_the_module(source, request, run, tmp_path):
    venv = tmp_path / "venv/bin"
    run(UV, "venv", "--quiet", "--seed", "--python", sys.executable, venv.parent)
    run(venv / "pip", "install", "--quiet", request.getfixturevalue(source))
    summary = json.loads(run(venv / "ticketgym", "eval", "--json", "-n", "2", "--db", tmp_path / "runs.db"))
    assert [task["scored"] for task in summary["tasks"]] == [2] * 15
    assert run(venv / "python", "-c", code_blocks("README.md", "python")[0])
    assert next(venv.parent.glob("lib/*/site-packages/ticketgym/py.typed"))


def test_the_space_passes_the_old_validator_and_the_new(tmp_path):
    space, old = tmp_path / "space", install_apart(tmp_path / "old", "openenv-core==0.3.0")
    subprocess.run([ROOT / "scripts/space", space], check=True)
    subprocess.run([old / "openenv", "validate", space], check=True)
    subprocess.run([UV.with_name("openenv"), "validate", "--skip-build", space], check=True)
    assert subprocess.run([ROOT / "scripts/space", space], check=False).returncode == 2
