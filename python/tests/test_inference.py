"""inference.py against a scripted endpoint."""

import json
import os
import pty
import re
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from support import ROOT, rollouts, scripted_model

import ticketgym

NINE = [f"{env}/{level}" for env in ("chat", "b2b") for level in ("easy", "medium", "hard")]
NINE += ["ops/route", "ops/triage", "ops/resolve"]
NUMBER = r"-?\d+\.\d\d"
EPISODE = re.compile(
    r"\[START\] task=(?P<task>\S+) env=ticketgym model=(?P<model>\S+)\n"
    rf"(?P<lines>(?:\[STEP\] step=\d+ action=\{{.*\}} reward={NUMBER} done=(?:true|false) error=.+\n)*)"
    rf"\[END\] success=(?P<success>true|false) steps=(?P<steps>\d+) score=(?P<score>{NUMBER}) "
    rf"rewards=(?P<rewards>(?:{NUMBER},?)*)\n"
)
COMMAND = [sys.executable, ROOT / "inference.py"]


def variables(url, **more):
    return {"PATH": os.environ["PATH"], "API_BASE_URL": url, "MODEL_NAME": "scripted"} | more


def infer(answer, **more):
    with scripted_model(answer) as url:
        env = variables(url, **{"HF_TOKEN": "second"} | more)
        done = subprocess.run(COMMAND, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
    assert EPISODE.sub("", done.stdout) == "", done.stderr
    return [match.groupdict() for match in EPISODE.finditer(done.stdout)], done


def case(task, agent="reference"):
    return rollouts(task, 1, "--split=test", agent=agent)[0]


def test_a_good_model_solves_the_nine_tasks():
    actions = iter([action for task in NINE for action in case(task)["actions"]])
    requests = []

    def answer(request):
        requests.append(request)
        return f'<think>{{"action_type": "close"}}</think>Here {{it}} is:\n```json\n{json.dumps(next(actions))}\n```'

    episodes, done = infer(answer, API_KEY="first")
    assert [(e["task"], e["success"], e["score"]) for e in episodes] == [(task, "true", "1.00") for task in NINE]
    assert [e["rewards"] for e in episodes] == [",".join(f"{r:.2f}" for r in case(t)["rewards"]) for t in NINE]
    assert all(e["lines"].count("error=null\n") == int(e["steps"]) for e in episodes)
    assert (done.returncode, "mean score 1.000" in done.stderr) == (0, True)
    assert {request["authorization"] for request in requests} == {"Bearer first"}
    assert "progress_score" not in json.dumps(requests)


def test_nothing_is_substituted_for_unusable_output():
    (episode,), _ = infer(lambda _: None, TASKS="ops/route", SCORE_MARGIN="0.01")
    assert (episode["model"], episode["steps"], episode["score"]) == ("scripted", "3", "0.01")
    assert episode["lines"].count("action={} ") == 3
    assert "error=null" not in episode["lines"]


def test_the_fallback_is_the_heuristic_and_says_so():
    tasks = ["chat/medium", "b2b/hard", "ops/resolve"]
    episodes, _ = infer(lambda _: "Sorry?", TASKS=",".join(tasks), FALLBACK="heuristic")
    assert {e["model"] for e in episodes} == {"scripted+heuristic"}
    assert [e["score"] for e in episodes] == [f"{case(t, 'heuristic')['grade']['score']:.2f}" for t in tasks]


def test_faults_end_each_task_and_are_not_scores():
    episodes, done = infer(lambda _: 402, TASKS="ops/route nothing/easy", FALLBACK="heuristic")
    assert [(e["success"], e["steps"]) for e in episodes] == [("false", "0")] * 2
    assert done.returncode == 3
    assert "0 of 2" in done.stderr


def test_a_slow_model_is_cut_off():
    asked = []
    (episode,), done = infer(lambda _: asked.append(1) or time.sleep(3), TASKS="ops/route", TIME_LIMIT="1")
    assert (episode["steps"], done.returncode) == ("0", 3)
    assert len(asked) <= 1


def test_a_busy_endpoint_is_asked_again():
    answers = iter([429, json.dumps(case("ops/route")["actions"][0])])
    (episode,), _ = infer(lambda _: next(answers), TASKS="ops/route")
    assert (episode["steps"], episode["score"]) == ("1", "1.00")


def route_after(status, body, **more):
    """Plays ops/route against an endpoint that gives one response, and then the right action."""
    right = {"choices": [{"message": {"content": json.dumps(case("ops/route")["actions"][0])}}]}
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))) | {"at": time.monotonic()})
            self.send_response(status if len(requests) == 1 else 200)
            self.end_headers()
            self.wfile.write(json.dumps(body if len(requests) == 1 else right).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/v1"
        (episode,), done = infer(lambda _: "", TASKS="ops/route", API_BASE_URL=url, **more)
        server.shutdown()
    return episode, done, requests


def test_parameters_are_sent_only_if_set_and_an_error_in_a_200_is_asked_again():
    error = {"code": 429, "details": [{"retryDelay": "1.5s"}]}
    episode, _, (first, second) = route_after(200, {"error": error})
    assert (episode["steps"], episode["score"]) == ("1", "1.00")
    assert not {"max_tokens", "temperature"} & set(first)
    assert second["at"] - first["at"] >= 1.5

    _, _, (first, second) = route_after(400, {"error": "Unsupported: max_tokens"}, MAX_TOKENS="9", TEMPERATURE="0")
    assert (first["max_tokens"], second["max_completion_tokens"], second["temperature"]) == (9, 9, 0)


@pytest.mark.parametrize(
    ("status", "body", "warning"),
    [
        (400, {"error": {"code": "tool_use_failed"}}, ""),
        (200, {"choices": [{"finish_reason": "content_filter: OTHER"}]}, "content filter"),
        (200, {"choices": [{"message": {"content": '<thought>{"action_type": "close"}</thought>'}}]}, ""),
        (200, {"choices": [{"message": {"content": "?"}}], "usage": {"prompt_tokens": 9.0}}, "context length"),
    ],
)
def test_an_answer_with_no_action_uses_a_step(status, body, warning):
    episode, done, _ = route_after(status, body)
    assert (episode["steps"], episode["lines"].count("action={} "), done.returncode) == ("2", 1, 0)
    assert warning in done.stderr


@pytest.mark.parametrize("variable", ["ENV_URL", "ENV_BASE_URL"])
def test_it_uses_the_server_that_is_named(start_server, variable):
    url = start_server("--token=sesame").url
    _, refused = infer(lambda _: "", TASKS="ops/route", **{variable: url})
    assert "401" in refused.stderr
    _, done = infer(lambda _: "", TASKS="ops/route", TICKETGYM_TOKEN="sesame", **{variable: url})
    assert done.returncode == 0


def test_it_runs_and_stops_an_image(tmp_path):
    address = ticketgym.serve().removeprefix("http://")
    docker = tmp_path / "docker"  # stands in for the client, since no engine is at hand
    docker.write_text(f'#!/bin/sh\necho "$*" >>"$0.log"\nif [ "$1" = port ]; then echo {address}; else echo c1; fi\n')
    docker.chmod(0o755)
    _, done = infer(lambda _: "", TASKS="ops/route", LOCAL_IMAGE_NAME="gym:1", PATH=str(tmp_path))
    run, port, stop = (tmp_path / "docker.log").read_text().splitlines()
    assert (done.returncode, run.split()[-1], port, stop) == (0, "gym:1", "port c1 8000/tcp", "stop c1")


def test_a_missing_key_is_named_or_asked_for_without_echo():
    _, done = infer(lambda _: "", HF_TOKEN="")
    assert (done.returncode, done.stdout, "API_KEY" in done.stderr) == (1, "", True)

    keys = []
    terminal, its_end = pty.openpty()
    with scripted_model(lambda request: keys.append(request["authorization"])) as url:
        env = variables(url, TASKS="ops/route")
        with subprocess.Popen(COMMAND, env=env, stdin=its_end, stderr=its_end, start_new_session=True):
            assert b"API key" in os.read(terminal, 1000)
            os.write(terminal, b"hush\n")
    assert b"hush" not in os.read(terminal, 1000)
    assert set(keys) == {"Bearer hush"}
