"""A help-desk agent on Ollama's client, which streams from its model: python ollama_app.py TASK"""

import sys
from collections.abc import Callable

from helpdesk import INSTRUCTIONS, get_ticket, send_email
from ollama import Message, chat

tools: dict[str, Callable[..., str]] = {"get_ticket": get_ticket, "send_email": send_email}
messages = [Message(role="system", content=INSTRUCTIONS), Message(role="user", content=sys.argv[1])]
while True:
    pieces = [it.message for it in chat("granite3.3:2b", messages, tools=list(tools.values()), stream=True)]
    text = "".join(it.content or "" for it in pieces)
    calls = [call for it in pieces for call in it.tool_calls or []]
    if not calls:
        print(text)
        break
    messages.append(Message(role="assistant", content=text, tool_calls=calls))
    for call in calls:
        name = call.function.name
        messages.append(Message(role="tool", tool_name=name, content=tools[name](**call.function.arguments)))
