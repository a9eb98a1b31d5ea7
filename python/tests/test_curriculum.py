from collections import Counter

import pytest

import ticketgym
from ticketgym import Curriculum, rows


def test_rows_mix_by_weight_from_the_start():
    mixed = rows("desk", n=400, level={"easy": 1, "hard": 3}, pack=["saas", "retail"], lean=True)
    for part in (mixed[:8], mixed):
        counts = Counter((row["task"], row["pack"]) for row in part)
        assert counts["desk/hard", "retail"] == 3 * counts["desk/easy", "saas"] == 3 * len(part) / 8
    assert len({str(row) for row in mixed}) == 400
    assert mixed[0] == {"task": "desk/hard", "pack": "saas", "split": "train", "seed": 0, "lean": True}


def test_rows_keep_the_combinations_that_have_cases():
    mixed = rows("desk", n=4, level=["easy", "expert"], pack=["saas", "airline"])
    assert {(row["task"], row["pack"]) for row in mixed} == {
        ("desk/easy", "saas"),
        ("desk/easy", "airline"),
        ("desk/expert", "airline"),
    }
    by_skill = rows("desk/expert", n=2, skill=["audit", "choose"])
    by_scenario = rows("desk/easy", n=2, pack=["saas", "retail"], scenario=["add-seats", "cancel-order"])
    assert [(row["pack"], row["scenario"]) for row in by_scenario] == [
        ("saas", "add-seats"),
        ("retail", "cancel-order"),
    ]
    with ticketgym.VectorEnv(2) as envs:
        assert [first["metadata"]["skill"] for first in envs.reset(by_skill).values()] == ["audit", "choose"]


def test_a_name_with_no_cases_is_refused():
    with pytest.raises(ticketgym.RequestError, match="pack 'retial'"):
        rows("desk/easy", pack=["saas", "retial"])
    with pytest.raises(ticketgym.RequestError, match="weights"):
        rows({"desk/easy": -1})


def test_it_favours_mixed_groups_and_untried_cases_of_their_kind():
    pool = rows(["ops/route", "desk/hard", "desk/easy"], n=300)
    scores = {"ops/route": [1, 1], "desk/hard": [0.2, 0.6, None], "desk/easy": [True, False]}
    curriculum = Curriculum(pool)
    for row in pool[:150]:
        curriculum.report(row, scores[row["task"]])
    picked = [row for _ in range(50) for row in curriculum.sample(10)]
    counts = Counter(row["task"] for row in picked)
    assert counts["desk/easy"] > 450
    assert min(counts["ops/route"], counts["desk/hard"]) > 0
    assert sum(row["seed"] >= 50 for row in picked) > 200
    assert len({str(row) for row in curriculum.sample(1000)}) == 300


def test_a_saved_curriculum_goes_on_the_same(tmp_path):
    curriculum = Curriculum(rows("ops/route", n=50), seed=3)
    for row in curriculum.sample(20):
        curriculum.report(row, [row["seed"] % 2, 1])
    curriculum.save(tmp_path / "state.json")
    restored = Curriculum.load(tmp_path / "state.json")
    assert (restored.weights(), restored.sample(9)) == (curriculum.weights(), curriculum.sample(9))

    for text in ("{", "[]", '{"format": 2}'):
        (tmp_path / "state.json").write_text(text)
        with pytest.raises(ticketgym.RequestError, match="curriculum"):
            Curriculum.load(tmp_path / "state.json")
