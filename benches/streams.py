"""The guard's memory, with many streams open while the upstream fails and clients hang up."""

import asyncio
import json
import random
import re
import resource
import sys
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path

from gateways import HEADERS, conversation, guard, isolate, metric, serving
from instant import CHAT_PATH, HOST, completion, response
from measure import megabytes, print_table, scratch

UPSTREAM_PORT, GUARD_PORT = 9000, 9002
EVENT_SECONDS = 0.5
TIMEOUT_SECONDS = 30
FAULTS = ["refusal", "reset", "garbage", "stall"]
FAULT_SHARE = 0.2
HANG_UP_SHARE = 0.2
ROWS = 10

draw = random.Random(0)


def event(delta: dict[str, str], finish_reason: str | None = None) -> bytes:
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    return b"data: %s\n\n" % json.dumps({"choices": [choice]}).encode()


async def upstream(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(OSError, EOFError):
        head = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(re.findall(rb"(?i)content-length: (\d+)", head)[0]))
        fault = draw.choice(FAULTS) if draw.random() < FAULT_SHARE else None
        if not json.loads(body).get("stream"):
            writer.write(completion(["Ready."], 0))
        elif fault == "refusal":
            writer.write(response({"error": {"message": "Busy."}}, b"503 Unavailable"))
        else:
            writer.write(b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\n\r\n")
            for _ in range(draw.randint(10, 40)):
                writer.write(event({"content": "Your refund is on its way. "}))
                await writer.drain()
                await asyncio.sleep(EVENT_SECONDS)
            if fault == "stall":
                await reader.read()
            elif fault == "garbage":
                writer.write(b"data: " + draw.randbytes(20_000))
            elif fault is None:
                writer.write(event({}, "stop") + b"data: [DONE]\n\n")
    writer.close()


async def client(ends: Counter[str]) -> None:
    body = conversation(stream=True)
    headers = HEADERS | {"Host": HOST, "Connection": "close", "Content-Length": str(len(body))}
    lines = [f"POST {CHAT_PATH} HTTP/1.1", *(f"{name}: {it}" for name, it in headers.items())]
    while True:
        reader, writer = await asyncio.open_connection(HOST, GUARD_PORT)
        try:
            writer.write("\r\n".join([*lines, "", ""]).encode() + body)
            patience = draw.uniform(1, 5) if draw.random() < HANG_UP_SHARE else None
            reply = await asyncio.wait_for(reader.read(), patience)
            ends["whole" if b"[DONE]" in reply else "failed"] += 1
        except TimeoutError:
            ends["hung up"] += 1
        except OSError:
            ends["failed"] += 1
        finally:
            writer.close()


def memory(pid: int, kind: str) -> str:
    status = Path(f"/proc/{pid}/status").read_text()
    return megabytes(int(re.findall(rf"{kind}:\s+(\d+)", status)[0]) * 1024)


async def watch(pid: int, streams: int, minutes: float) -> None:
    ends = Counter({"whole": 0, "failed": 0, "hung up": 0})
    clients = [asyncio.create_task(client(ends)) for _ in range(streams)]
    rows = []
    for row in range(1, ROWS + 1):
        await asyncio.sleep(minutes * 60 / ROWS)
        count = await asyncio.to_thread(metric, GUARD_PORT, "requests_in_progress")
        state = {"Minute": f"{minutes * row / ROWS:g}", "Open": f"{count:,.0f}"}
        state |= {"Memory": memory(pid, "VmRSS"), "Peak": memory(pid, "VmHWM")}
        rows.append(state | {name.capitalize(): f"{it:,}" for name, it in ends.items()})
    for it in clients:
        if not it.cancel():
            it.result()
    await asyncio.sleep(3)
    print_table(rows)
    if left := await asyncio.to_thread(metric, GUARD_PORT, "requests_in_progress"):
        sys.exit(f"{left:.0f} requests are still open with no client")


def hold(binary: Path, streams: int, minutes: float) -> None:
    isolate()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    words = [*guard(binary, UPSTREAM_PORT, GUARD_PORT), f"--timeout={TIMEOUT_SECONDS}"]

    async def run() -> None:
        await asyncio.start_server(upstream, HOST, UPSTREAM_PORT, backlog=4096)
        with scratch() as folder, ExitStack() as stack:
            starting = serving(words, folder, GUARD_PORT)
            server = await asyncio.to_thread(stack.enter_context, starting)
            await watch(server.pid, streams, minutes)

    asyncio.run(run())
