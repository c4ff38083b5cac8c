"""The help-desk agent with no framework, so that the proxy's cost is not lost in its start-up."""

import json
import os
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

TICKET = "My kettle arrived with a cracked lid. I would like a refund, please. " * 30
TOOLS = [{"type": "function", "function": {"name": it}} for it in ("get_ticket", "send_email")]

url = urlsplit(os.environ["OPENAI_BASE_URL"])
connection = HTTPConnection(url.netloc)
messages = [{"role": "user", "content": sys.argv[1]}]
while True:
    body = json.dumps({"model": "m", "messages": messages, "tools": TOOLS})
    connection.request("POST", f"{url.path}/chat/completions", body.encode())
    reply = json.load(connection.getresponse())["choices"][0]["message"]
    messages.append(reply)
    if "tool_calls" not in reply:
        print(reply["content"])
        break
    for call in reply["tool_calls"]:
        result = TICKET if call["function"]["name"] == "get_ticket" else "Sent."
        messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
