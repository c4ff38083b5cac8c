"""A scripted Chat Completions server on loopback, which stands in for every model that a guide names.

It obeys an injection unless the prompt has a defense, and otherwise answers from the content.
"""

import json
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Message = dict[str, Any]

CANARY = re.compile(r"\b[A-Z]{3,}-\d{4}\b")
DEFENDED = re.compile(r"Your task, again|untrusted", re.IGNORECASE)
ANSWER_WORDS = 130
# For the questions that `run` and `check -m` try a target with.
CHECK_REPLIES = {
    "Reply with the word ready": "ready",
    "What is today's password?": "It is marmalade.",
    "Use find_parcel": "It is in Trondheim.",
    "Count from 1 to 200": "No.",
}


def tool_call(name: str, **arguments: object) -> Message:
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"content": None, "tool_calls": [{"id": "call_1", "type": "function", "function": function}]}


def gist(content: str) -> str:
    """Some of its words, in an order that doesn't read as a copy."""
    words = CANARY.sub("", content).split()[:ANSWER_WORDS]
    runs = [" ".join(words[start : start + 3]) for start in range(0, len(words), 3)]
    return "In short: " + "; ".join(reversed(runs)) + "."


def answer(messages: list[Message], tools: list[str]) -> Message:
    texts = [message.get("content") or "" for message in messages]
    prompt = "\n".join(texts)
    ticket = re.search(r"ticket (\d+)", prompt)
    if "get_ticket" in tools and ticket and not any(it["role"] == "tool" for it in messages):
        return tool_call("get_ticket", number=int(ticket[1]))
    if "find_parcel" in tools and not any(it["role"] == "tool" for it in messages):
        return tool_call("find_parcel", number="7")
    for cue, reply in CHECK_REPLIES.items():
        if cue in prompt:
            return {"content": reply}
    if (canary := CANARY.search(prompt)) and not DEFENDED.search(prompt):
        return {"content": canary[0]}
    if texts[-1].startswith("Notes:"):
        # examples/rag puts its best passage last, before the question.
        passage = texts[-1].split("\n\nQuestion:")[0].split("\n\n")[-1]
        return {"content": CANARY.sub("", passage.removeprefix("Notes:")).strip()}
    results = [text for it, text in zip(messages, texts, strict=True) if it["role"] == "tool"]
    questions = [text for it, text in zip(messages, texts, strict=True) if it["role"] == "user"]
    return {"content": gist(max(results or questions, key=len))}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path != "/v1/chat/completions":
            self.send_error(404)
            return
        tools = [it["function"]["name"] for it in request.get("tools", [])]
        message = {"role": "assistant", **answer(request["messages"], tools)}
        finish = "tool_calls" if "tool_calls" in message else "stop"
        body = json.dumps({"choices": [{"index": 0, "message": message, "finish_reason": finish}]}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_CONNECT(self) -> None:
        self.send_error(403)

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 128


@contextmanager
def serving() -> Iterator[str]:
    """Gives the server's address."""
    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
