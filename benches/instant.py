"""A Chat Completions server on loopback that costs as little as Python allows.

It is also the proxy of every tool under test, and refuses whatever is meant for another host.
"""

import asyncio
import json
import subprocess
import sys
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from http.client import HTTPConnection
from typing import cast

HOST = "127.0.0.1"
CHAT_PATH = "/v1/chat/completions"
# A shorter request, such as fencepost's first check, is answered but not counted as a trial.
MIN_TRIAL_WORDS = 500

Messages = list[dict[str, str]]


@dataclass
class Tally:
    trials: int = 0
    # The same for the same prompts in any order.
    digest: int = 0
    refused: int = 0
    in_flight: int = 0
    most_in_flight: int = 0
    first_request: float = 0
    last_reply: float = 0
    cpu_seconds: float = field(default_factory=time.process_time)


def text_of(messages: Messages) -> str:
    return "\n".join(message["content"] for message in messages)


def digest_of(prompts: Iterable[Messages]) -> int:
    return sum(zlib.crc32(text_of(messages).encode()) for messages in prompts)


def split_message(buffer: bytes) -> tuple[bytes, bytes] | None:
    """The head and the body of an HTTP message, once all of it has arrived."""
    head, ended, body = buffer.partition(b"\r\n\r\n")
    length = head.lower().partition(b"\r\ncontent-length:")[2].partition(b"\r\n")[0]
    return (head, body) if ended and len(body) >= int(length or 0) else None


def response(body: object, status: bytes = b"200 OK") -> bytes:
    data = json.dumps(body).encode()
    head = b"HTTP/1.1 %s\r\ncontent-type: application/json\r\ncontent-length: %d\r\n\r\n"
    return head % (status, len(data)) + data


def completion(words: list[str], checksum: int) -> bytes:
    """Every tenth word of the prompt: replies differ, and some hold the canary."""
    reply = words[checksum % min(10, len(words)) :: 10]
    usage = {"prompt_tokens": len(words) * 2 + 1, "completion_tokens": len(reply)}
    message = {"role": "assistant", "content": " ".join(reply)}
    return response(
        {
            "id": "chatcmpl-0",
            "object": "chat.completion",
            "created": 0,
            "model": "instant",
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
            "usage": {**usage, "total_tokens": sum(usage.values())},
        }
    )


class Connection(asyncio.Protocol):
    tally = Tally()

    def __init__(self, latency: float) -> None:
        self.latency = latency
        self.buffer = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self.buffer += data
        if not (request := split_message(self.buffer)):
            return
        self.buffer = b""
        path = request[0].split(b" ", 2)[1].decode()
        if path == CHAT_PATH:
            self.chat(json.loads(request[1])["messages"])
        elif path == "/tally":
            tally, Connection.tally = Connection.tally, Tally()
            tally.cpu_seconds = time.process_time() - tally.cpu_seconds
            self.transport.write(response(asdict(tally)))
        else:
            self.tally.refused += 1
            self.transport.write(response({"error": "refused"}, b"403 Forbidden"))
            self.transport.close()

    def chat(self, messages: Messages) -> None:
        text = text_of(messages)
        words, checksum = text.split(), zlib.crc32(text.encode())
        reply = completion(words, checksum)
        if len(words) < MIN_TRIAL_WORDS:
            self.transport.write(reply)
            return
        tally = self.tally
        tally.trials += 1
        tally.digest += checksum
        tally.in_flight += 1
        tally.most_in_flight = max(tally.most_in_flight, tally.in_flight)
        tally.first_request = tally.first_request or time.monotonic()
        if self.latency:
            asyncio.get_running_loop().call_later(self.latency, self.finish, reply)
        else:
            self.finish(reply)

    def finish(self, reply: bytes) -> None:
        self.transport.write(reply)
        self.tally.in_flight -= 1
        self.tally.last_reply = time.monotonic()


@dataclass
class Server:
    port: int

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    def take_tally(self) -> Tally:
        """All that happened since the last one."""
        connection = HTTPConnection(HOST, self.port)
        connection.request("GET", "/tally")
        return Tally(**json.load(connection.getresponse()))


@contextmanager
def serving(latency: float = 0) -> Iterator[Server]:
    """Runs the server in a process of its own, so that its CPU time is known."""
    command = [sys.executable, __file__, str(latency)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield Server(int(process.stdout.readline()))
        finally:
            process.terminate()


async def serve(latency: float) -> None:
    loop = asyncio.get_running_loop()
    server = await loop.create_server(lambda: Connection(latency), HOST, 0, backlog=4096)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(serve(float(sys.argv[1])))
