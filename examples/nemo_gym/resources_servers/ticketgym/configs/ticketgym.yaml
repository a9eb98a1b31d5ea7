ticketgym:
  resources_servers:
    ticketgym:
      entrypoint: app.py
      allowed_agents: [gymnasium_agent]
      domain: agent
      verified: false
      description: Customer-support tickets, settled in a back office under a policy.
      value: Multi-turn tool use, graded on what was done and on whether the customer was told the truth.

ticketgym_agent:
  responses_api_agents:
    gymnasium_agent:
      entrypoint: app.py
      resources_server: {type: resources_servers, name: ticketgym}
      model_server: {type: responses_api_models, name: policy_model}
      max_steps: 200 # no fewer than any task allows, so that every episode ends and is scored
      datasets:
        - {name: train, type: train, jsonl_fpath: train.jsonl, license: MIT}

ticketgym_environment_server:
  environment_servers:
    legacy_agent:
      entrypoint: app.py
      agent_server: {type: responses_api_agents, name: ticketgym_agent}
