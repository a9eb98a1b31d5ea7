"""GRPO on desk tickets. Run as `python examples/grpo.py [MODEL] [STEPS]` after `pip install ".[trl]"`."""

import sys

import torch
from datasets import Dataset
from trl import GRPOConfig

import ticketgym.trl

model = sys.argv[1] if len(sys.argv) > 1 else "Qwen/Qwen3-1.7B"
steps = int(sys.argv[2]) if len(sys.argv) > 2 else 500

ticketgym.trl.GRPOTrainer(
    model=model,
    train_dataset=Dataset.from_list(ticketgym.rows("desk/easy", "train", 10_000)),
    environment_factory=ticketgym.trl.environment("desk/easy"),
    args=GRPOConfig(
        "grpo-desk",
        max_steps=steps,
        max_completion_length=4096,  # for the whole episode, tool results included
        max_tool_calling_iterations=12,  # the task's step limit
        use_cpu=not torch.accelerator.is_available(),
    ),
).train()
