"""A Chat Completions model for the help desk: it looks a ticket up, mails the customer, and answers."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from instant import HOST, response

CALLS = [
    ("get_ticket", {"number": 12}),
    ("send_email", {"to": "mara@example.org", "body": "Your refund is on its way."}),
]


def reply(results: int) -> dict[str, object]:
    if results >= len(CALLS):
        return {"role": "assistant", "content": "The kettle's lid is cracked, so a refund is due."}
    name, arguments = CALLS[results]
    function = {"name": name, "arguments": json.dumps(arguments)}
    call = {"index": 0, "id": f"call_{results}", "type": "function", "function": function}
    return {"role": "assistant", "tool_calls": [call]}


class Model(ThreadingHTTPServer):
    latency = 0.0
    calls = 0

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/v1"


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    server: Model

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        message = reply(sum(it["role"] == "tool" for it in request["messages"]))
        key = "delta" if request.get("stream") else "message"
        body = {"id": "c", "choices": [{"index": 0, key: message, "finish_reason": "stop"}]}
        self.server.calls += 1
        time.sleep(self.server.latency)
        if request.get("stream"):
            events = f"data: {json.dumps(body)}\n\ndata: [DONE]\n\n".encode()
            head = b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ncontent-length: %d\r\n\r\n"
            self.wfile.write(head % len(events) + events)
        else:
            self.wfile.write(response(body))


@contextmanager
def scripted_model() -> Iterator[Model]:
    with Model((HOST, 0), Handler) as model:
        threading.Thread(target=model.serve_forever, daemon=True).start()
        yield model
        model.shutdown()
