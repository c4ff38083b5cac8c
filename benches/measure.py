"""Runs one command in a folder of its own, and measures it."""

import os
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from subprocess import DEVNULL, STDOUT, Popen

from instant import HOST, Server


@dataclass
class Command:
    words: Sequence[object]
    variables: dict[str, str] = field(default_factory=dict)
    exit_codes: Sequence[int] = (0,)


@dataclass
class Usage:
    wall_seconds: float
    cpu_seconds: float
    peak_bytes: int
    disk_bytes: int
    output: str


@contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="fencepost-bench-") as folder:
        yield Path(folder)


def environment(home: Path, proxy: Server) -> dict[str, str]:
    """No keys and no settings of the user's, and a proxy that refuses all but loopback."""
    proxies = {f"{scheme}_proxy": proxy.url for scheme in ("http", "https", "all")}
    proxies["no_proxy"] = HOST
    in_capitals = {name.upper(): value for name, value in proxies.items()}
    return {"PATH": os.environ["PATH"], "HOME": str(home), **proxies, **in_capitals}


def measure(command: Command, folder: Path, proxy: Server) -> Usage:
    """`folder` is the command's home and working folder, so all that it keeps is counted."""
    words = [str(word) for word in command.words]
    with scratch() as notes, open(notes / "output", "w+", encoding="utf-8") as output:
        start = time.perf_counter()
        # A child of this process would inherit its peak memory; a child of GNU time starts small.
        process = Popen(
            ["time", "--quiet", "--format=%M", f"--output={notes / 'peak'}", *words],
            cwd=folder,
            env=environment(folder, proxy) | command.variables,
            stdin=DEVNULL,
            stdout=output,
            stderr=STDOUT,
        )
        _, status, resources = os.wait4(process.pid, 0)
        wall_seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read()
        if process.returncode not in command.exit_codes:
            sys.exit(f"{text[-3000:]}\n{words[0]} exited with {process.returncode}")
        return Usage(
            wall_seconds=wall_seconds,
            cpu_seconds=resources.ru_utime + resources.ru_stime,
            peak_bytes=int((notes / "peak").read_text()) * 1024,
            disk_bytes=sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()),
            output=text,
        )


def print_table(rows: list[dict[str, str]]) -> None:
    """As Markdown, with the keys as headings."""
    for cells in (rows[0], ["---"] * len(rows[0]), *(row.values() for row in rows)):
        print(f"| {' | '.join(cells)} |")


def megabytes(count: int) -> str:
    return f"{count / 1e6:,.1f} MB"
