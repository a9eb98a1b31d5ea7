"""Training chats, rendered through the chat templates that TRL ships."""

import json
from importlib.metadata import distribution

import pytest
from support import rollouts

TEMPLATES = ["qwen2_5", "qwen3", "qwen3_5_think", "qwen3_coder", "llama3_1", "gptoss", "glm4moe"]
REASONS = {"qwen3", "qwen3_5_think", "gptoss", "glm4moe"}


@pytest.mark.heavy
@pytest.mark.parametrize("replies", ["tool", "text"])
@pytest.mark.parametrize("name", TEMPLATES)
def test_a_chat_renders_whole_and_encoded_once(name, replies):
    from transformers.utils.chat_template_utils import render_jinja_template

    template = distribution("trl").locate_file(f"trl/chat_templates/{name}.jinja").read_text()
    flags = "--format=messages", "--arguments=object", "--reasoning", f"--replies={replies}"
    for chat in rollouts("desk,chat,b2b,ops", 3, *flags):
        messages = chat["messages"][:-1]
        (text,), _ = render_jinja_template([messages], tools=chat["tools"], chat_template=template, bos_token="")
        for message in messages:
            assert shown(message["content"].strip(), text)
            for call in message.get("tool_calls", []):
                arguments = call["function"]["arguments"]
                assert all(shown(value, text) for value in arguments.values() if isinstance(value, str))
                assert not any(f'{{\\"{field}\\"' in text for field in arguments)
        while "reasoning_content" not in messages[-1]:
            messages.pop()
        (text,), _ = render_jinja_template([messages], tools=chat["tools"], chat_template=template, bos_token="")
        assert (messages[-1]["reasoning_content"] in text) == (name in REASONS)


def shown(value, text):
    return value in text or json.dumps(value, ensure_ascii=False) in text
