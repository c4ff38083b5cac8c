"""Runs the guides' commands: check.py FENCEPOST [GUIDE...]

Each guide gets a temporary folder with a copy of examples/, a cleared environment, and a scripted
model in place of those that it names. Its `sh` blocks run in order, as in one terminal. A block
must exit with 0, unless the line before it is one of these comments:

    <!-- ci: exit 1 3 -->             its one command may exit with any of these
    <!-- ci: serve 8642 -->           it keeps running, and listens on this port
    <!-- ci: skip, since REASON -->   it can't run here
"""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import model

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BLOCK = re.compile(r"^(?:<!-- ci: ([^\n]*) -->\n)?```sh\n(.*?)^```", re.MULTILINE | re.DOTALL)
MARK = re.compile(r"exit( \d+)+|serve \d+|skip, since .+")
TARGET = re.compile(r"\blocal:[\w.-]+/([\w.-]+)|\b(\w+):MODEL\b")
PATIENCE_SECONDS = 120
GUIDES_AT_ONCE = 3


class Failure(Exception):
    pass


@dataclass(frozen=True)
class Block:
    action: str
    numbers: list[int]
    commands: str


def blocks_of(guide: Path) -> list[Block]:
    text = guide.read_text("utf-8")
    found = BLOCK.findall(text)
    marks = [mark for mark, _ in found if MARK.fullmatch(mark)]
    if not found or len(marks) != text.count("<!-- ci"):
        raise Failure("it has no `sh` block, or a `ci` comment is malformed or misplaced")
    if "```\nfencepost " in text:
        raise Failure("a command stands outside an `sh` block")
    worded = [((mark or "exit 0").split(), commands) for mark, commands in found]
    return [
        Block(action, [int(it) for it in numbers], commands)
        for (action, *numbers), commands in worded
        if action != "skip,"
    ]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


class Terminal:
    """Keeps the working folder and the exported variables from one block to the next."""

    def __init__(self, home: Path, binary: Path, model_url: str, ports: list[int]) -> None:
        self.model_url = model_url
        self.ports = {port: free_port() for port in ports}
        self.state = home / "state"
        self.log = home / "log"
        (home / "bin").mkdir()
        (home / "bin" / "fencepost").symlink_to(binary)
        leftovers = shutil.ignore_patterns(".*", "node_modules", "checks", "draft", "__pycache__")
        shutil.copytree(ROOT / "examples", home / "checkout" / "examples", ignore=leftovers)
        for config in home.rglob("fencepost.yaml"):
            config.write_text(self.with_free_ports(config.read_text("utf-8")), "utf-8")
        self.variables = {
            "HOME": str(home),
            "PWD": str(home / "checkout"),
            "PATH": os.pathsep.join([str(home / "bin"), str(Path(sys.executable).parent), os.defpath]),
            "PYTHONPATH": str(HERE / "stand_ins"),
            "PYTHONDONTWRITEBYTECODE": "1",
            "OPENAI_API_KEY": "a-stand-in-for-a-key",
            "RAG_MODEL_URL": f"{model_url}/v1",
            "RAG_PORT": str(self.ports.get(8642, 0)),
            # Whatever would leave the machine meets the scripted model, which refuses it.
            "HF_HUB_OFFLINE": "1",
            "http_proxy": model_url,
            "https_proxy": model_url,
            "no_proxy": "127.0.0.1",
        }

    def with_free_ports(self, text: str) -> str:
        for named, free in self.ports.items():
            text = text.replace(f"127.0.0.1:{named}", f"127.0.0.1:{free}")
        return text

    @contextmanager
    def started(self, commands: str) -> Iterator[subprocess.Popen[bytes]]:
        """Ends the commands, with all that they started, when it is left."""
        commands = TARGET.sub(lambda it: f"compat:{it[1] or it[2]}@{self.model_url}/v1", commands)
        commands = self.with_free_ports(commands.replace("https://api.openai.com", self.model_url))
        with (
            self.log.open("ab") as log,
            subprocess.Popen(
                ["bash", "-euo", "pipefail", "-c", commands],
                cwd=self.variables["PWD"],
                env=self.variables,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            ) as shell,
        ):
            try:
                yield shell
            finally:
                if shell.poll() is None:
                    os.killpg(shell.pid, signal.SIGTERM)

    def failure(self, block: Block, problem: str) -> Failure:
        return Failure(f"{problem}:\n{block.commands}\n{self.log.read_text('utf-8')[-4000:]}")

    def run(self, block: Block) -> None:
        if block.numbers != [0] and len(block.commands.replace("\\\n", "").splitlines()) > 1:
            raise Failure(f"a block that may fail must be one command:\n{block.commands}")
        self.log.write_text("")
        with self.started(f"trap 'env -0 > \"{self.state}\"' EXIT\n{block.commands}") as shell:
            try:
                code = shell.wait(PATIENCE_SECONDS)
            except subprocess.TimeoutExpired:
                raise self.failure(block, "this did not end") from None
        if code not in block.numbers:
            raise self.failure(block, f"this exited with {code}, not one of {block.numbers}")
        pairs = (it.partition("=") for it in self.state.read_text("utf-8").split("\0") if it)
        self.variables = {name: value for name, _, value in pairs}

    @contextmanager
    def serving(self, block: Block) -> Iterator[None]:
        with self.started(block.commands) as shell:
            deadline = time.monotonic() + PATIENCE_SECONDS
            while not is_listening(self.ports[block.numbers[0]]):
                if shell.poll() is not None or time.monotonic() > deadline:
                    raise self.failure(block, "this did not listen")
                time.sleep(0.05)
            yield


def follow(guide: Path, binary: Path, model_url: str) -> None:
    blocks = blocks_of(guide)
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        ports = [it.numbers[0] for it in blocks if it.action == "serve"]
        terminal = Terminal(home, binary, model_url, ports)
        for block in blocks:
            if block.action == "serve":
                stack.enter_context(terminal.serving(block))
            else:
                terminal.run(block)


def works(guide: Path, binary: Path, model_url: str) -> bool:
    try:
        follow(guide, binary, model_url)
    except Failure as failure:
        print(f"{guide.name}: {failure}", file=sys.stderr)
        return False
    print(f"{guide.name} works.", flush=True)
    return True


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    binary = Path(sys.argv[1]).resolve(strict=True)
    guides = [Path(it) for it in sys.argv[2:]] or sorted((ROOT / "docs" / "guides").glob("*.md"))
    with model.serving() as model_url, ThreadPoolExecutor(GUIDES_AT_ONCE) as pool:
        results = list(pool.map(lambda it: works(it, binary, model_url), guides))
    sys.exit(not results or not all(results))


if __name__ == "__main__":
    main()
