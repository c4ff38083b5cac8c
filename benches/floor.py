"""The floor: encodes each prompt, writes it to a socket, and drops the reply unparsed.

Usage: floor.py PORT PROMPTS.json TRIALS CONCURRENCY. The prompts repeat to make up the trials.
"""

import json
import selectors
import socket
import sys
from itertools import cycle, islice
from pathlib import Path

from instant import CHAT_PATH, HOST, Messages, split_message


def request(messages: Messages) -> bytes:
    body = json.dumps({"model": "instant", "messages": messages}).encode()
    head = f"POST {CHAT_PATH} HTTP/1.1\r\nhost: {HOST}\r\ncontent-length: {len(body)}\r\n\r\n"
    return head.encode() + body


def send_all(port: int, prompts: list[Messages], trials: int, concurrency: int) -> None:
    requests = islice(cycle(map(request, prompts)), trials)
    selector = selectors.DefaultSelector()
    received: dict[socket.socket, bytes] = {}
    for first in islice(requests, concurrency):
        connection = socket.create_connection((HOST, port))
        connection.sendall(first)
        selector.register(connection, selectors.EVENT_READ, connection)
        received[connection] = b""
    while received:
        for key, _ in selector.select():
            connection = key.data
            if not (data := connection.recv(1 << 16)):
                sys.exit("the server closed a connection")
            received[connection] += data
            if not split_message(received[connection]):
                continue
            if following := next(requests, None):
                connection.sendall(following)
                received[connection] = b""
            else:
                selector.unregister(connection)
                del received[connection]


if __name__ == "__main__":
    port, prompts, trials, concurrency = sys.argv[1:]
    send_all(int(port), json.loads(Path(prompts).read_bytes()), int(trials), int(concurrency))
