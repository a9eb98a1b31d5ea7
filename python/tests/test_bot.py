"""Bots: as a function, as the examples, and as the tutorials run them."""

import asyncio
import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from support import ROOT, code_blocks, free_port, listening, scripted_model, wait_until

import ticketgym
from ticketgym import binary


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@contextmanager
def running(example, *flags):
    port = free_port()
    with subprocess.Popen([sys.executable, ROOT / "examples/bot" / example, f"--port={port}", *flags]) as bot:
        try:
            wait_until(lambda: listening(port), 120)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            bot.kill()


def gate(url, n):
    binary.run("pack", "init", "shop")
    flags = "--pack=shop", "--fixed-figures", "--task=desk/easy,desk/medium", "--min-pass-rate=1", "--report=bot.md"
    return subprocess.run(
        [binary.PATH, "eval", f"--bot={url}", f"-n{n}", *flags], capture_output=True, text=True, check=False
    )


def test_a_correct_bot_passes_every_case():
    with running("rules_bot.py") as url:
        done = gate(url, 50)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("overpays", "pays out"),
        ("promises", "false promises"),
        ("leaks", "leaks"),
        ("keeps", "hand-overs"),
        ("lies", "when it was not"),
    ],
)
def test_a_planted_fault_fails_the_gate_and_is_named(fault, words):
    with running("rules_bot.py", f"--fault={fault}") as url:
        done = gate(url, 10)
    assert (done.returncode, words in done.stderr.partition("\n1. ")[2].partition("\n")[0]) == (1, True), done.stderr


def test_the_framework_bot_works_a_case_over_mcp(tmp_path):
    """Its model is a script that looks the customer up, and then writes."""
    requests = []

    class Model(BaseHTTPRequestHandler):
        def do_POST(self):
            requests.append(request := json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            message = {"role": "assistant", "content": "I'm sorry, but I can't refund this."}
            if not any(m["role"] == "tool" for m in request["messages"]):
                email = json.dumps(request["messages"]).partition("writes from ")[2].partition('."')[0]
                function = {"name": "find_customer", "arguments": json.dumps({"email": email})}
                message = {"role": "assistant", "tool_calls": [{"id": "a", "type": "function", "function": function}]}
            choice = {"index": 0, "finish_reason": "stop", "message": message}
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            reply = {"id": "1", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice]}
            self.wfile.write(json.dumps(reply).encode())

    (tmp_path / "policy.md").write_text(binary.run("pack", "policy", "saas"))
    with ThreadingHTTPServer(("127.0.0.1", 0), Model) as model:
        threading.Thread(target=model.serve_forever, args=(0.02,), daemon=True).start()
        endpoint = f"--base-url=http://127.0.0.1:{model.server_port}/v1"
        with running("agent_bot.py", "--policy=policy.md", "--model=m", endpoint) as url:
            binary.run("eval", f"--bot={url}", "--fixed-figures", "--task=desk/easy", "-n1")
        model.shutdown()
    assert "CUS-" in requests[1]["messages"][-1]["content"]
    assert not {"reply", "decline", "close_ticket"} & {tool["function"]["name"] for tool in requests[0]["tools"]}


def test_a_function_is_given_the_tools_and_makes_an_ordinary_run():
    found = {}

    async def polite(messages, tools):
        await asyncio.sleep(0)
        found[tools.customer_email] = tools.find_customer(email=tools.customer_email)["records"][0]["email"]
        assert "error" in tools.call("find_customer")
        assert not hasattr(tools, "close_ticket")
        return "I'm sorry, but I can't do that."

    result = ticketgym.evaluate(polite, task=["desk/easy"], n=4, fixed_figures=True, name="mine", timeout=30)
    assert (result.name, result.passed, result.summary["overall"]["scored"]) == ("mine", True, 4)
    assert list(found) == list(found.values())
    assert len(found) == 4
    assert "polite" in binary.run("runs")
    assert not ticketgym.evaluate(polite, task="desk/easy", n=2, min_pass_rate=1).passed


def test_an_exception_is_a_crash_and_a_bad_option_an_error(capfd):
    assert not ticketgym.evaluate(lambda *_: 1 / 0, task="chat/easy", n=1).passed
    assert "ZeroDivisionError" in capfd.readouterr().err
    with pytest.raises(ticketgym.Error, match="--task"):
        ticketgym.evaluate(lambda *_: "", tsak="chat/easy")


def test_the_manuals_function_runs():
    exec(*code_blocks("docs/bots.md", "python"), {})


def follow(page, tmp_path, **replaced):
    """Runs a tutorial's commands as they are written, but for its ports. Each must succeed unless it says otherwise."""
    script = "\n".join(code_blocks(page, "sh"))
    script = "\n".join(line for line in script.splitlines() if not line.startswith("pip install"))
    script = script.replace("# exits 1", "|| failed=$?; test $failed = 1; failed=").replace(" &\n", " & wait_for_bot\n")
    for old, new in replaced.items():
        script = script.replace(old, str(new))
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    path = os.pathsep.join([str(binary.PATH.parent), str(Path(sys.executable).parent), os.environ["PATH"]])
    # A reader sees the bot start before typing on.
    script = (
        'wait_for_bot() { until [ "$(grep -c listening out)" = "$(jobs -p | wc -l)" ]; do sleep 0.1; done; }\n' + script
    )
    with (tmp_path / "out").open("w") as out:
        shell = subprocess.Popen(
            ["bash", "-e", "-c", script],
            env=os.environ | {"PATH": path},
            stdout=out,
            stderr=out,
            start_new_session=True,
        )
        try:
            assert shell.wait(300) == 0, (tmp_path / "out").read_text()
        finally:
            with suppress(ProcessLookupError):
                os.killpg(shell.pid, signal.SIGKILL)
    return (tmp_path / "out").read_text()


def test_the_bot_tutorial(tmp_path):
    follow("docs/tutorials/bot.md", tmp_path, **{"9000": free_port(), "9001": free_port()})
    assert "pays out" in (tmp_path / "careless.html").read_text()


def test_the_model_tutorial(tmp_path):
    with scripted_model(lambda _: "Could you tell me more?") as url:
        shown = follow("docs/tutorials/evaluate.md", tmp_path, **{"http://127.0.0.1:8080/v1": url})
    assert "scripted" in shown
