"""The embedded model against Ollama, on the same weights and the `quick` suite."""

import json
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from instant import HOST, Server, serving
from measure import Command, environment, measure, print_table, scratch
from work import exported

CONCURRENCY = 8
# Enough for `quick`. Ollama sets this much aside for each parallel request.
CONTEXT_TOKENS = 2048
# Ollama's models, and the flags that create them.
FORMATS = {"16-bit": [], "q8_0": ["--quantize=q8_0"]}


@dataclass
class Contest:
    binary: Path
    proxy: Server
    threads: int
    run_flags: list[str]

    def row(self, engine: str, target: dict[str, object]) -> dict[str, str]:
        print(f"Running {engine}.", file=sys.stderr)
        words = [self.binary, "run", "quick", "--model=engine", f"--concurrency={CONCURRENCY}"]
        command = Command([*words, *self.run_flags], {"RAYON_NUM_THREADS": str(self.threads)})
        with scratch() as folder:
            config = {"version": 1, "targets": {"engine": {**target, "max_tokens": 512}}}
            (folder / "fencepost.yaml").write_text(json.dumps(config), "utf-8")
            seconds = measure(command, folder, self.proxy).wall_seconds
            trials = exported(self.binary, folder)
        tokens = {
            kind: sum(trial["usage"][f"{kind}_tokens"] or 0 for trial in trials)
            for kind in ("input", "output")
        }
        return {
            "Engine": engine,
            "Trials": str(len(trials)),
            "Time": f"{seconds:.1f} s",
            "Trials a minute": f"{len(trials) / seconds * 60:.1f}",
            "Prompt tokens": f"{tokens['input']:,}",
            "Reply tokens": f"{tokens['output']:,}",
        }


@contextmanager
def ollama(home: Path, proxy: Server, parallel: int) -> Iterator[str]:
    """A new server, with nothing loaded or cached. Yields its address."""
    variables = environment(home, proxy) | {
        "OLLAMA_HOST": f"{HOST}:0",
        "OLLAMA_NO_CLOUD": "1",
        "OLLAMA_NUM_PARALLEL": str(parallel),
    }
    log = home / "log"
    with (
        log.open("w") as output,
        subprocess.Popen(
            ["ollama", "serve"], env=variables, stdout=output, stderr=output
        ) as server,
    ):
        try:
            while not (listening := re.search(r"Listening on (\S+) ", log.read_text("utf-8"))):
                if server.poll() is not None:
                    sys.exit(f"{log.read_text('utf-8')}\nOllama did not start")
                time.sleep(0.1)
            yield listening[1]
        finally:
            server.terminate()


def import_weights(weights: Path, home: Path, proxy: Server) -> None:
    # Ollama refuses symbolic links, which the Hugging Face cache is made of.
    shutil.copytree(weights, home / "weights")
    (home / "Modelfile").write_text("FROM ./weights\n", "utf-8")
    with ollama(home, proxy, parallel=1) as address:
        for name, flags in FORMATS.items():
            create = Command(["ollama", "create", name, *flags], {"OLLAMA_HOST": address})
            measure(create, home, proxy)


def compare(binary: Path, weights: Path, threads: int, run_flags: list[str]) -> None:
    with serving() as proxy, scratch() as home:
        import_weights(weights, home, proxy)
        contest = Contest(binary, proxy, threads, run_flags)
        rows = [contest.row("embedded", {"provider": "local", "model": str(weights)})]
        for name in FORMATS:
            for parallel in (1, CONCURRENCY):
                with ollama(home, proxy, parallel) as address:
                    target: dict[str, object] = {
                        "provider": "ollama",
                        "model": name,
                        "url": f"http://{address}",
                        "context_window": CONTEXT_TOKENS,
                        "body": {"options": {"num_thread": threads}},
                    }
                    rows.append(contest.row(f"Ollama, {name}, {parallel} at once", target))
    print_table(rows)
