import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import scripted_model, wait_until

from ticketgym import binary

pytestmark = pytest.mark.heavy


@pytest.fixture
def cluster(monkeypatch, tmp_path):
    """A head that runs no tasks, and two workers."""
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # keeps Ray on loopback
    # Even with its statistics off, Ray probes the cloud metadata addresses unless this file names a provider.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
    monkeypatch.setenv("HOME", str(tmp_path))
    import ray
    from ray.cluster_utils import Cluster

    small = {"object_store_memory": 100 << 20, "node_ip_address": "127.0.0.1"}
    nodes = Cluster(initialize_head=True, head_node_args={"num_cpus": 0, "include_dashboard": False, **small})
    try:
        workers = [nodes.add_node(num_cpus=1, **small) for _ in range(2)]
        ray.init(address=nodes.address, _node_ip_address="127.0.0.1")
        yield nodes, workers
    finally:
        ray.shutdown()
        nodes.shutdown()


def episodes(export):
    played = [{k: v for k, v in episode.items() if k != "seconds"} for episode in json.loads(export)["episodes"]]
    return sorted(played, key=lambda episode: (episode["task"], episode["seed"], episode.get("trial", 0)))


def test_losing_a_node_loses_and_repeats_nothing(cluster, tmp_path):
    import ticketgym.ray

    nodes, workers = cluster
    asked, released = [], threading.Event()

    def answer(request):
        asked.append(1)
        if len(asked) > 25:
            released.wait()
        department = ["billing", "legal", "sales"][len(json.dumps(request["messages"])) % 3]
        return json.dumps({"action_type": "route", "department": department})

    with scripted_model(answer) as url, ThreadPoolExecutor() as pool:
        flags = ["--task=ops/route", "--trials=2", "--model=m", f"--base-url={url}", "--mode=json", "--concurrency=1"]
        try:
            sharded = pool.submit(ticketgym.ray.evaluate, tmp_path / "sharded.json", flags, n=32, seed=7, shard_size=5)
            wait_until(lambda: len(asked) == 27 or sharded.done(), 300)  # both nodes are now held in mid-shard
            nodes.remove_node(workers[0], allow_graceful=False)
        finally:
            released.set()
        merged = sharded.result().read_text()
        assert len(asked) > 64, "the dead node's shard was played again"

        db = f"--db={tmp_path / 'runs.db'}"
        binary.run("eval", *flags, db, "--name=single", "-n", "32", "--seed=7")
    assert len(episodes(merged)) == 64
    assert episodes(merged) == episodes(binary.run("export", db, "single"))
    assert "sharded" in binary.run("report", str(tmp_path / "sharded.json"))


def test_a_bad_flag_is_reported(cluster, tmp_path):
    import ticketgym.ray

    with pytest.raises(ticketgym.Error, match="nothing"):
        ticketgym.ray.evaluate(tmp_path / "run.json", ["--task=nothing"])
    assert not (tmp_path / "run.json").exists()
