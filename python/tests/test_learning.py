import json
import subprocess
import sys

from support import ROOT, code_blocks

from ticketgym import binary


def test_a_small_policy_rises_clear_of_the_blind_cheats(tmp_path):
    flags = ["--episodes=4000", "--points=1", "--cases=200", f"--plot={tmp_path / 'curve.svg'}"]
    lines = subprocess.check_output([sys.executable, ROOT / "examples/learn_routing.py", *flags]).splitlines()
    before, after, cheat = (json.loads(line)["test"] for line in lines)
    assert after > max(before, cheat) + 0.15
    assert "<svg" in (tmp_path / "curve.svg").read_text()


def test_the_tutorial_runs_and_its_policy_learns(tmp_path):
    def run(*command):
        return subprocess.check_output(command, cwd=tmp_path, text=True)

    look, train, talk = (run(sys.executable, "-c", code) for code in code_blocks("docs/tutorials/train.md", "python"))
    assert ("# Ticket" in look, "Customer: " in talk) == (True, True)
    scores = [float(line.split()[-1]) for line in train.splitlines()]
    assert scores[0] < 0.5 < 0.8 < scores[-1]
    assert json.loads(run(binary.PATH, *code_blocks("docs/tutorials/train.md", "sh")[-1].split()[1:]))["messages"]


def test_the_curriculum_example_runs():
    flags = ["--seeds=1", "--target=0.5", "--cases=50"]
    result = json.loads(subprocess.check_output([sys.executable, ROOT / "examples/learn_with_curriculum.py", *flags]))
    assert min(result["even"], result["curriculum"]) > 0
