import json
import subprocess
import sys

from support import ROOT


def test_a_small_policy_rises_clear_of_the_blind_cheats(tmp_path):
    flags = ["--episodes=4000", "--points=1", "--cases=200", f"--plot={tmp_path / 'curve.svg'}"]
    lines = subprocess.check_output([sys.executable, ROOT / "examples/learn_routing.py", *flags]).splitlines()
    before, after, cheat = (json.loads(line)["test"] for line in lines)
    assert after > max(before, cheat) + 0.15
    assert "<svg" in (tmp_path / "curve.svg").read_text()
