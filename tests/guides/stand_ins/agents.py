"""As much of the OpenAI Agents SDK as examples/unchanged uses.

A scan starts its app 30 times, and the real SDK takes seconds to import. .ci/frameworks tests that one.
"""

import json
import os
import urllib.request
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

Agent = SimpleNamespace
Tool = Callable[..., str]


def function_tool(function: Tool) -> Tool:
    return function


def described(tool: Tool) -> dict[str, Any]:
    types = {int: "integer", str: "string"}
    fields = {name: {"type": types[kind]} for name, kind in tool.__annotations__.items() if name != "return"}
    parameters = {"type": "object", "properties": fields, "required": list(fields)}
    function = {"name": tool.__name__, "description": tool.__doc__, "parameters": parameters}
    return {"type": "function", "function": function}


class Runner:
    @staticmethod
    def run_sync(agent: Agent, task: str) -> SimpleNamespace:
        tools = {tool.__name__: tool for tool in agent.tools}
        messages = [{"role": "system", "content": agent.instructions}, {"role": "user", "content": task}]
        while True:
            body = {"model": "any", "messages": messages, "tools": [described(it) for it in agent.tools]}
            request = urllib.request.Request(
                os.environ["OPENAI_BASE_URL"] + "/chat/completions",
                json.dumps(body).encode(),
                {"Content-Type": "application/json", "Authorization": "Bearer " + os.environ["OPENAI_API_KEY"]},
            )
            with urllib.request.urlopen(request) as response:
                message = json.load(response)["choices"][0]["message"]
            if not message.get("tool_calls"):
                return SimpleNamespace(final_output=message["content"])
            messages.append(message)
            for call in message["tool_calls"]:
                result = tools[call["function"]["name"]](**json.loads(call["function"]["arguments"]))
                messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
