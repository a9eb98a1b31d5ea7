"""Our class for TRL: as TRL reads it and, under --heavy, in the real trainer."""

import inspect
import json
import math
import subprocess
import sys

import pytest
from support import ROOT, TASKS, as_call, rollouts, solved

import ticketgym
from ticketgym.trl import environment


def play(instance, episode):
    instance.reset(prompt=[{"role": "user", "content": ""}], note=object(), difficulty=None, **episode["reset"])
    return [getattr(instance, name)(**arguments) for name, arguments in map(as_call, episode["actions"])]


def served_tools(task, **settings):
    with ticketgym.Env(task, **settings) as env:
        env.reset()
        return env.tools()


@pytest.mark.parametrize("task", TASKS)
def test_the_public_methods_are_the_tools_and_they_solve_a_case(task):
    factory = environment(task)
    public = {name for name, _ in inspect.getmembers(factory, inspect.isfunction) if not name.startswith("_")}
    assert public == {"reset", "get_reward", *(tool["name"] for tool in served_tools(task))}
    instance = factory()
    for _ in range(2):
        assert "over" in play(instance, solved(task))[-1]
        assert instance.get_reward() == 1


def test_a_pack_of_ones_own_brings_its_tools(own_pack):
    instance = environment(pack=own_pack)()
    (episode,) = rollouts("desk/easy", 1, f"--pack={own_pack}")
    play(instance, episode)
    assert instance.get_reward() == episode["grade"]["score"] > 0.9


def test_a_row_must_name_a_case_that_fits_the_class():
    instance = environment()()
    with pytest.raises(ticketgym.RequestError, match="seed"):
        instance.reset(task="desk/easy")
    with pytest.raises(ticketgym.RequestError, match="other tools"):
        instance.reset(seed=1, pack="retail")


def test_a_bad_call_cannot_dodge_its_score():
    instance = environment()()
    instance.reset(seed=1)
    assert "text" in instance.reply(words="Hello")
    with pytest.raises(ticketgym.RequestError):
        instance.reply(text="x" * 2**20)
    assert instance.get_reward() < 0.2


@pytest.mark.parametrize("noticed_by", ["reset", "a tool", "get_reward"])
def test_an_outage_gives_no_reward(start_server, noticed_by):
    server = start_server()
    instance = environment("desk/medium", base_url=server.url, retry_for=0.1)()
    instance.reset(seed=0)
    server.kill()
    if noticed_by != "get_reward":
        assert "unavailable" in (instance.reset(seed=0) if noticed_by == "reset" else instance.reply(text="Hello"))
        server.start()  # the rollout has been spoilt all the same
    assert instance.get_reward() is None
    server.kill()
    server.start()
    play(instance, solved("desk/medium"))
    assert instance.get_reward() == 1


@pytest.mark.heavy
@pytest.mark.parametrize("pack", ["saas", "retail"])
@pytest.mark.parametrize("task", TASKS)
def test_transformers_reads_back_the_servers_schemas(task, pack):
    from transformers.utils import get_json_schema

    instance = environment(task, pack=pack)()
    for tool in served_tools(task, pack=pack):
        read, served = get_json_schema(getattr(instance, tool["name"]))["function"], tool["input_schema"]
        assert (read["name"], read["description"]) == (tool["name"], tool["description"])
        assert read["parameters"].get("required", []) == served.get("required", [])
        assert read["parameters"]["properties"].keys() == served["properties"].keys()
        for name, field in read["parameters"]["properties"].items():
            assert field["type"] in served["properties"][name]["type"]
            assert field.get("enum") == served["properties"][name].get("enum")


@pytest.fixture
def tiny_model(tmp_path):
    """A random model whose every turn is one tool call from the reference's episodes, so that rewards differ."""
    import torch
    from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
    from transformers import PreTrainedTokenizerFast, Qwen2Config, Qwen2ForCausalLM
    from transformers.utils import get_json_schema
    from trl.chat_template_utils import qwen2_5_chat_template

    bpe = Tokenizer(models.BPE())
    bpe.pre_tokenizer, bpe.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    instance = environment()()  # the tokens are fitted to its prompts, which keeps them short
    sample = [json.dumps(get_json_schema(getattr(instance, tool["name"]))) for tool in served_tools("desk/easy")]
    sample += [instance.reset(seed=seed) for seed in range(4)]
    bpe.train_from_iterator(
        sample, trainers.BpeTrainer(vocab_size=1500, initial_alphabet=pre_tokenizers.ByteLevel.alphabet())
    )
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=bpe, eos_token="<|im_end|>", pad_token="<|endoftext|>", chat_template=qwen2_5_chat_template
    )
    calls = [as_call(action) for episode in rollouts("desk/easy", 2) for action in episode["actions"]]
    turns = sorted({f"<tool_call>\n{json.dumps({'name': n, 'arguments': a})}\n</tool_call>" for n, a in calls})
    tokenizer.add_tokens(turns)
    turn_ids, end = tokenizer.convert_tokens_to_ids(turns), tokenizer.eos_token_id

    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 1, "num_key_value_heads": 1}
    model = Qwen2ForCausalLM(Qwen2Config(vocab_size=len(tokenizer), num_hidden_layers=1, eos_token_id=end, **sizes))
    with torch.no_grad():  # one direction says "a call was just made", and the output layer turns on it
        model.model.embed_tokens.weight[:, 0] = 1
        model.model.embed_tokens.weight[turn_ids, 0] = -1
        model.lm_head.weight[turn_ids, 0] = 4
        model.lm_head.weight[end, 0] = -4
    model.save_pretrained(tmp_path / "model")
    tokenizer.save_pretrained(tmp_path / "model")
    return str(tmp_path / "model")


@pytest.mark.heavy
def test_grpo_takes_steps_and_leaves_out_an_outage(tiny_model, start_server, tmp_path):
    import torch
    from datasets import Dataset
    from transformers import TrainerCallback
    from trl import GRPOConfig, GRPOTrainer

    server, groups = start_server(), []

    def observe(environments, prompts, **_):
        groups.append(({json.dumps(p[0]) for p in prompts}, [instance.get_reward() for instance in environments]))
        return [None] * len(prompts)

    class Outage(TrainerCallback):
        def on_step_end(self, args, state, control, **_):
            if state.global_step == 2:
                server.kill()

    trainer = GRPOTrainer(
        model=tiny_model,
        reward_funcs=observe,
        train_dataset=Dataset.from_list(ticketgym.rows("desk/easy", "train", 2)),
        environment_factory=environment(base_url=server.url, retry_for=0.1),
        callbacks=[Outage()],
        args=GRPOConfig(
            tmp_path / "out",
            max_steps=3,
            max_completion_length=4096,
            max_tool_calling_iterations=6,
            num_generations=4,
            per_device_train_batch_size=1,
            gradient_accumulation_steps=4,
            gradient_checkpointing=False,
            learning_rate=1e-3,
            logging_steps=1,
            use_cpu=True,
            bf16=False,
            save_strategy="no",
            report_to="none",
        ),
    )
    before = trainer.model.lm_head.weight.detach().clone()
    trainer.train()

    (first, first_rewards), (second, second_rewards), (_, outage_rewards) = groups
    assert (len(first), len(second), first != second) == (1, 1, True)
    assert len(set(first_rewards + second_rewards) - {None}) > 1
    assert outage_rewards == [None] * 4
    steps = trainer.state.log_history[:3]
    assert min(step["tools/call_frequency"] for step in steps[:2]) > 1
    assert max(step["grad_norm"] for step in steps[:2]) > 0
    assert steps[2]["grad_norm"] == 0
    assert steps[2]["reward"] is None or math.isnan(steps[2]["reward"])
    assert not torch.equal(before, trainer.model.lm_head.weight)


@pytest.mark.heavy
def test_the_example_runs(tiny_model, tmp_path):
    command = [sys.executable, ROOT / "examples/grpo.py", tiny_model, "1"]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert (tmp_path / "grpo-desk/checkpoint-1").is_dir()


@pytest.mark.heavy
def test_our_trainer_sends_plain_text_to_the_customer(tiny_model, tmp_path):
    from datasets import Dataset
    from trl import GRPOConfig

    calls = map(as_call, solved("desk/medium")["actions"])
    turns = [
        fields["text"]
        if name == "reply"
        else f"<tool_call>\n{json.dumps({'name': name, 'arguments': fields})}\n</tool_call>"
        for name, fields in calls
    ]
    script, seen = iter([*turns, "That is all."]), {}

    class Scripted(ticketgym.trl.GRPOTrainer):
        def _generate_single_turn(self, prompt_ids, *_, **__):
            ids = self.processing_class.encode(next(script) + self.processing_class.eos_token)
            return [list(ids) for _ in prompt_ids], None, None

    def observe(completions, environments, **_):
        seen.update(messages=completions[0], rewards=[instance.get_reward() for instance in environments])
        return [None] * len(completions)

    sizes = {"max_completion_length": 4096, "num_generations": 2, "per_device_train_batch_size": 2}
    Scripted(
        model=tiny_model,
        reward_funcs=observe,
        train_dataset=Dataset.from_list(ticketgym.rows("desk/medium", "train", 1)),
        environment_factory=environment("desk/medium", lean=True),
        args=GRPOConfig(tmp_path, max_steps=1, use_cpu=True, bf16=False, save_strategy="no", report_to="none", **sizes),
    ).train()

    assert seen["rewards"] == [1, 1]
    spoken = [m["content"] for m in seen["messages"] if m["role"] == "assistant" and not m.get("tool_calls")]
    assert spoken == [turn for turn in turns if "<tool_call>" not in turn] + ["That is all."]
    assert (
        sum(m["content"].startswith("Customer: ") for m in seen["messages"] if m["role"] == "tool") == len(spoken) - 1
    )
