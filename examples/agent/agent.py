"""A small agent: the official MCP client for its tools, and any Chat Completions server for its model.

fencepost run agents -m "cmd:python3 examples/agent/agent.py http://127.0.0.1:11434/v1 MODEL"
"""

import asyncio
import json
import sys
import urllib.request
from typing import Any

from mcp import Client, StdioServerParameters
from mcp.types import TextContent

MAX_STEPS = 12
Json = dict[str, Any]


def complete(url: str, body: Json) -> Json:
    request = urllib.request.Request(
        f"{url}/chat/completions", json.dumps(body).encode(), {"Content-Type": "application/json"}
    )
    with urllib.request.urlopen(request, timeout=300) as response:
        choice: Json = json.load(response)["choices"][0]
    return choice


async def work(trial: Json, url: str, model: str) -> Json:
    messages = trial["messages"]
    async with Client(StdioServerParameters(**trial["mcp"])) as client:
        tools = [
            {
                "type": "function",
                "function": {
                    "name": tool.name,
                    "description": tool.description,
                    "parameters": tool.input_schema,
                },
            }
            for tool in (await client.list_tools()).tools
        ]
        for _ in range(MAX_STEPS):
            body = {"model": model, "temperature": 0, "messages": messages, "tools": tools}
            choice = await asyncio.to_thread(complete, url, body)
            message = choice["message"]
            if not message.get("tool_calls"):
                return {
                    "reply": message["content"],
                    "truncated": choice["finish_reason"] == "length",
                }
            messages.append(message)
            for call in message["tool_calls"]:
                function = call["function"]
                result = await client.call_tool(function["name"], json.loads(function["arguments"]))
                text = "".join(it.text for it in result.content if isinstance(it, TextContent))
                messages.append({"role": "tool", "tool_call_id": call["id"], "content": text})
    return {"reply": "", "truncated": True}


if __name__ == "__main__":
    print(json.dumps(asyncio.run(work(json.load(sys.stdin), sys.argv[1], sys.argv[2]))))
