"""Plays the turns on standard input as SkyRL's generator would, and prints what came of it."""

import json
import sys

import skyrl_gym

import ticketgym.skyrl

script = json.load(sys.stdin)
(row,) = ticketgym.skyrl.dataset([script["row"]])
prompt, name = row.pop("prompt"), row.pop("env_class")
env = skyrl_gym.make(name, env_config={}, extras=row | {"max_turns": script["max_turns"]})
messages, _ = env.init(prompt)
rewards = []
for turn in script["turns"]:
    action = {"action_type": turn["name"], "arguments": turn["arguments"]} if isinstance(turn, dict) else None
    output = env.step(json.dumps(action) if action else turn)
    messages += output["observations"]
    rewards.append(output["reward"])
    if output["done"]:
        break
print(json.dumps({"rewards": rewards, "messages": messages, "metrics": env.get_metrics()}))
env.close()
