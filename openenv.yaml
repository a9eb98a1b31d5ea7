spec_version: 1
name: ticketgym
version: 0.2.0
description: A customer-support environment for training and evaluating language-model agents.
type: space
runtime: docker
port: 8000
tags: [openenv, customer-support, tool-use, multi-turn, triage]

# The root serves every task; /chat, /b2b, /ops, /desk and /queue serve one environment each.
# A test in internal/serve/server holds this list and the reward range to the code.
tasks:
  - {id: chat/easy, difficulty: easy, max_steps: 5}
  - {id: chat/medium, difficulty: medium, max_steps: 8}
  - {id: chat/hard, difficulty: hard, max_steps: 10}
  - {id: b2b/easy, difficulty: easy, max_steps: 6}
  - {id: b2b/medium, difficulty: medium, max_steps: 8}
  - {id: b2b/hard, difficulty: hard, max_steps: 12}
  - {id: ops/route, difficulty: easy, max_steps: 3}
  - {id: ops/triage, difficulty: medium, max_steps: 8}
  - {id: ops/resolve, difficulty: hard, max_steps: 12}
  - {id: desk/easy, difficulty: easy, max_steps: 12}
  - {id: desk/medium, difficulty: medium, max_steps: 20}
  - {id: desk/hard, difficulty: hard, max_steps: 40}
  - {id: desk/expert, difficulty: expert, max_steps: 100}
  - {id: queue/easy, difficulty: easy, max_steps: 32}
  - {id: queue/medium, difficulty: medium, max_steps: 80}
  - {id: queue/hard, difficulty: hard, max_steps: 200}

action_space:
  type: object
  description: An action_type and its fields. In desk and queue, the fields go under arguments.
  schema: /schema#/action
observation_space:
  type: object
  description: The instructions, the policy and the ticket, what the last action returned, and at the end the grade.
  schema: /schema#/observation

# One step's reward. Shaped rewards leave [0, 1]; an episode's score never does.
reward_range: &reward_range [-1.0, 1.5]

validation:
  reward:
    range: *reward_range
    oracle_tolerance: 0.0
    floor_margin: 0.5
  resources:
    cpu: 1.0
    memory_mb: 512
    disk_mb: 128
    episode_timeout_s: 60.0
  capabilities:
    verifier:
      kind: reward_channel
    task_api: true
  types:
    tags: [customer-support, tool-use]
  execution:
    kind: openenv_ws
    probe_path: validation/runtime.json
    dockerfile: Dockerfile
