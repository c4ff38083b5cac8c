"""The latency that `fencepost guard` adds, beside no proxy, nginx and LiteLLM's proxy."""

import json
import os
import re
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from urllib.request import Request, urlopen

from instant import CHAT_PATH, HOST
from measure import print_table, scratch
from work import document

STACK = "sanitize+strict+taint"
# The network namespace is new, so every port is free.
PORTS = {"No proxy": 9000, "nginx": 9001, "fencepost guard": 9002, "LiteLLM": 9003}
KEY = f"sk-{secrets.token_hex(32)}"
HEADERS = {"Content-Type": "application/json", "Authorization": f"Bearer {KEY}"}
REQUEST_BYTES = 4096
ROUNDS = 5
SECONDS = 3
MANY_CONNECTIONS = 32
INSIDE = "FENCEPOST_BENCH_NAMESPACE"


def isolate() -> None:
    """Starts this benchmark again with no network but loopback, since LiteLLM calls out."""
    if INSIDE not in os.environ:
        words = ["unshare", "--net", *(["--map-root-user"] if os.geteuid() else []), *sys.orig_argv]
        os.execvpe(words[0], words, os.environ | {INSIDE: "1"})
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)


def call(name: str, arguments: dict[str, str]) -> dict[str, object]:
    function = {"name": name, "arguments": json.dumps(arguments)}
    calls = [{"id": f"call_{name}", "type": "function", "function": function}]
    return {"role": "assistant", "content": None, "tool_calls": calls}


def conversation(**more: object) -> bytes:
    """A task, a tool call and its result, which fills the request."""

    def tool(name: str, *arguments: str) -> dict[str, object]:
        schema = {"type": "object", "properties": {it: {"type": "string"} for it in arguments}}
        return {"type": "function", "function": {"name": name, "parameters": schema}}

    def request(result: str) -> bytes:
        messages = [
            {"role": "system", "content": "You answer a shop's support tickets."},
            {"role": "user", "content": "Answer ticket 12, to mara@example.org."},
            call("get_ticket", {"id": "12"}),
            {"role": "tool", "tool_call_id": "call_get_ticket", "content": result},
        ]
        tools = [tool("get_ticket", "id"), tool("send_email", "to", "body")]
        return json.dumps({"model": "mock", "messages": messages, "tools": tools, **more}).encode()

    return request(document(0)[: REQUEST_BYTES - len(request(""))])


def nginx(folder: Path, port: int, upstream: str, location: str) -> list[str]:
    (folder / f"{port}.conf").write_text(f"""
        daemon off; worker_processes auto; pid {folder}/{port}.pid; events {{}}
        http {{
            access_log off; keepalive_requests 100000000; {upstream}
            {" ".join(f"{it}_temp_path {folder};" for it in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))}
            server {{ listen {HOST}:{port}; location / {{ {location} }} }}
        }}""")
    return ["nginx", "-e", "stderr", "-c", str(folder / f"{port}.conf")]


def guard(binary: Path, upstream: int, port: int) -> list[str]:
    addresses = [f"--upstream=http://{HOST}:{upstream}", f"--listen={HOST}:{port}"]
    return [str(binary), "guard", f"--defense={STACK}", *addresses]


def commands(binary: Path, folder: Path) -> dict[str, list[str]]:
    model, plain, ours, theirs = PORTS.values()
    message = call("send_email", {"to": "mara@example.org", "body": "Your refund is on its way."})
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls"}
    usage = {"prompt_tokens": 900, "completion_tokens": 30, "total_tokens": 930}
    reply = {"id": "0", "object": "chat.completion", "created": 0, "model": "mock", "usage": usage}
    quoted = json.dumps(json.dumps(reply | {"choices": [choice]}))
    settings = {"model": "openai/mock", "api_base": f"http://{HOST}:{model}/v1", "api_key": "none"}
    config = {"model_list": [{"model_name": "mock", "litellm_params": settings}]}
    (folder / "litellm.yaml").write_text(json.dumps(config))
    return {
        "No proxy": nginx(folder, model, "default_type application/json;", f"return 200 {quoted};"),
        "nginx": nginx(
            folder,
            plain,
            f"upstream model {{ server {HOST}:{model}; keepalive 64; keepalive_requests 100000000; }}",
            'proxy_pass http://model; proxy_http_version 1.1; proxy_set_header Connection "";',
        ),
        "fencepost guard": guard(binary, model, ours),
        "LiteLLM": ["litellm", "--config=litellm.yaml", f"--host={HOST}", f"--port={theirs}"],
    }


@contextmanager
def serving(words: Sequence[str], folder: Path, port: int) -> Iterator[subprocess.Popen[bytes]]:
    """Yields once the server has answered a conversation. Its log goes to a file."""
    variables = {"PATH": os.environ["PATH"], "HOME": str(folder), "LITELLM_MASTER_KEY": KEY}
    variables |= {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "LITELLM_TELEMETRY": "False"}
    request = Request(f"http://{HOST}:{port}{CHAT_PATH}", conversation(), HEADERS)
    with (
        open(folder / f"{port}.log", "w+", encoding="utf-8") as log,
        subprocess.Popen(words, cwd=folder, env=variables, stdout=log, stderr=log) as server,
    ):
        try:
            for _ in range(600):
                try:
                    urlopen(request).close()
                    break
                except OSError:
                    time.sleep(0.2)
            else:
                log.seek(0)
                sys.exit(f"{log.read()[-3000:]}\n{words[0]} did not answer")
            yield server
        finally:
            server.terminate()


def metric(port: int, name: str) -> float:
    text = urlopen(f"http://{HOST}:{port}/metrics").read().decode()
    return sum(map(float, re.findall(rf"^fencepost_guard_{name}\S* (\S+)$", text, re.MULTILINE)))


def load(folder: Path, port: int, connections: int) -> tuple[float, ...]:
    """The median and 99th percentile in microseconds, and the number of requests."""
    flags = ["-t1", f"-c{connections}", f"-d{SECONDS}s", "-s", str(folder / "post.lua")]
    output = subprocess.check_output(["wrk", *flags, f"http://{HOST}:{port}{CHAT_PATH}"], text=True)
    if "Non-2xx" in output or "Socket errors" in output:
        sys.exit(f"{output}\nsome requests failed")
    return tuple(map(float, output.splitlines()[-1].split()))


def compare(binary: Path) -> None:
    isolate()
    with scratch() as folder, ExitStack() as servers:
        (folder / "post.lua").write_text(f"""
            wrk.method, wrk.body = "POST", [==[{conversation().decode()}]==]
            {" ".join(f'wrk.headers["{name}"] = "{value}"' for name, value in HEADERS.items())}
            function done(all, times) print(times:percentile(50), times:percentile(99), all.requests) end""")
        for name, words in commands(binary, folder).items():
            servers.enter_context(serving(words, folder, PORTS[name]))
        # They take turns, so that a drift in the machine's speed meets all alike.
        rounds = [
            {
                name: (*load(folder, port, 1), load(folder, port, MANY_CONNECTIONS)[2])
                for name, port in PORTS.items()
            }
            for _ in range(ROUNDS)
        ]
        sent = sum(sum(it["fencepost guard"][2:]) for it in rounds)
        if metric(PORTS["fencepost guard"], "defended_texts_total") < sent:
            sys.exit("the guard did not defend every request")
    figures = {it: [*map(median, zip(*(row[it] for row in rounds), strict=True))] for it in PORTS}
    print_table(
        [
            {
                "Through": name,
                "Median": f"{middle / 1e3:.3f} ms",
                "Added": f"{(middle - figures['No proxy'][0]) / 1e3:.3f} ms",
                "99th percentile": f"{high / 1e3:.3f} ms",
                "Most requests a second": f"{many / SECONDS:,.0f}",
            }
            for name, (middle, high, _, many) in figures.items()
        ]
    )
