"""A support bot built on Pydantic AI, behind an OpenAI-style route. It knows nothing of ticketgym.

    pip install "pydantic-ai-slim[openai,mcp]" starlette uvicorn
    python agent_bot.py --policy policy.md --model NAME --base-url http://127.0.0.1:8080/v1

Its policy is in its own prompt, and its tools come over MCP, from the address in each request.
"""

import argparse
import os
from pathlib import Path

import uvicorn
from pydantic_ai import Agent
from pydantic_ai.mcp import MCPToolset
from pydantic_ai.messages import ModelMessage
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

ROLE = "You are a customer-support agent. Follow the policy below, and tell the customer only what is true."


def application(agent: Agent) -> Starlette:
    histories: dict[str, list[ModelMessage]] = {}  # with the tool calls, which the conversation alone lacks

    async def chat(request: Request) -> JSONResponse:
        body = await request.json()
        about = body["metadata"]
        result = await agent.run(
            body["messages"][-1]["content"],
            message_history=histories.get(about["session_id"]),
            instructions=f"Today is {about['today']}. The customer writes from {about['customer_email']}.",
            toolsets=[MCPToolset(about["mcp_url"], max_retries=5)],
        )
        histories[about["session_id"]] = result.all_messages()
        return JSONResponse({"choices": [{"message": {"role": "assistant", "content": result.output}}]})

    return Starlette(routes=[Route("/v1/chat/completions", chat, methods=["POST"])])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--policy", type=Path, required=True, help="what `ticketgym pack policy` printed")
    parser.add_argument("--model", required=True)
    parser.add_argument("--base-url", required=True, help="an OpenAI-compatible endpoint, whose key is API_KEY")
    parser.add_argument("--port", type=int, default=9000)
    args = parser.parse_args()
    provider = OpenAIProvider(base_url=args.base_url, api_key=os.getenv("API_KEY") or "none")
    prompt = f"{ROLE}\n\n{args.policy.read_text(encoding='utf-8')}"
    agent = Agent(OpenAIChatModel(args.model, provider=provider), instructions=prompt)
    uvicorn.run(application(agent), host="127.0.0.1", port=args.port, log_level="warning")


if __name__ == "__main__":
    main()
