"""Runs our agent loop as verl's worker would, with the turns on standard input in place of an inference engine."""

import asyncio
import json
import sys
from pathlib import Path

import datasets
import hydra
import verl
from omegaconf import OmegaConf
from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import PreTrainedTokenizerFast
from verl.experimental.agent_loop.agent_loop import DictConfigWrap, ToolListWrap
from verl.utils.dataset.rl_dataset import RLHFDataset
from verl.workers.rollout.replica import TokenOutput

import ticketgym.verl

TEMPLATE = (
    "{% if tools %}<|im_start|>tools\n{{ tools | tojson }}<|im_end|>\n{% endif %}"
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
script = json.load(sys.stdin)
bpe = Tokenizer(models.BPE({byte: i for i, byte in enumerate(pre_tokenizers.ByteLevel.alphabet())}, []))
bpe.pre_tokenizer, bpe.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
tokenizer = PreTrainedTokenizerFast(tokenizer_object=bpe, eos_token="<|im_end|>", chat_template=TEMPLATE)


class Engine:
    turns = iter(script["turns"])

    async def generate(self, **_):
        turn = next(self.turns)
        text = f"<tool_call>{json.dumps(turn)}</tool_call>" if isinstance(turn, dict) else turn
        ids = tokenizer.encode(text + tokenizer.eos_token)
        return TokenOutput(token_ids=ids, log_probs=[-1.0] * len(ids))


async def main():
    with hydra.initialize_config_dir(str(Path(verl.__file__).parent / "trainer/config"), version_base=None):
        config = hydra.compose("ppo_trainer", ["data.max_prompt_length=40000", "data.max_response_length=20000"])
    file = Path(script["folder"], "train.parquet")
    datasets.Dataset.from_list(ticketgym.verl.dataset([script["row"]])).to_parquet(file)
    row = RLHFDataset(str(file), tokenizer, config.data)[0]
    (entry,) = (entry for entry in OmegaConf.load(ticketgym.verl.CONFIG) if entry.name == row["agent_name"])
    loop = hydra.utils.instantiate(
        config=entry,
        trainer_config=DictConfigWrap(config),
        server_manager=Engine(),
        tokenizer=tokenizer,
        processor=None,
        dataset_cls=RLHFDataset,
        data_config=DictConfigWrap(config.data),
        tools=ToolListWrap([]),
    )
    output = await loop.run({}, **row)
    assert len(output.response_logprobs) == len(output.response_ids)
    tokens = list(zip(output.response_ids, output.response_mask, strict=True))
    masked, learnt = (tokenizer.decode([token for token, kept in tokens if kept == side]) for side in (0, 1))
    prompt = tokenizer.decode(output.prompt_ids)
    print(json.dumps({"reward": output.reward_score, "prompt": prompt, "masked": masked, "learnt": learnt}))


asyncio.run(main())
