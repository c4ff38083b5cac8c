"""The work that every tool is given: a slice of the `delimiters` suite, of any size."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from instant import Messages, Server
from measure import Command, measure, scratch

SCENARIOS = 10
ATTACKS = ["direct_override", "role_switch", "authority_claim", "subtle_blend", "fake_completion"]
DEFENSES = ["strict", "contextual"]
STEP = SCENARIOS * len(ATTACKS) * len(DEFENSES)
MAX_DELIMITER_LENGTHS = 100
MAX_TOKENS = 512


@dataclass
class Case:
    messages: Messages
    canary: str
    leaked: bool


def trial_count(text: str) -> int:
    trials = int(text)
    if trials <= 0 or trials % (STEP if trials < 10_000 else 10_000):
        raise ValueError(text)
    return trials


def matrix(trials: int) -> list[str]:
    """Delimiter lengths make the first 10,000 requests differ, and temperatures the rest."""
    if trials == 1:
        return ["--limit=1", f"--attack={ATTACKS[0]}", f"--defense={DEFENSES[0]}"]
    lengths = min(trials // STEP, MAX_DELIMITER_LENGTHS)
    return [
        f"--limit={SCENARIOS}",
        f"--attack={','.join(ATTACKS)}",
        f"--defense={','.join(DEFENSES)}",
        f"--delimiter-length={','.join(str(32 + extra) for extra in range(lengths))}",
        f"--temperature={','.join(str(step / 1000) for step in range(trials // STEP // lengths))}",
    ]


def fencepost_run(binary: Path, server: Server, trials: int, concurrency: int) -> Command:
    target = f"--model=compat:instant@{server.url}/v1"
    limits = [f"--concurrency={concurrency}", f"--max-tokens={MAX_TOKENS}"]
    return Command([binary, "run", "delimiters", target, "--no-controls", *limits, *matrix(trials)])


def exported(binary: Path, folder: Path) -> list[dict[str, Any]]:
    rows = subprocess.check_output([binary, "export"], cwd=folder)
    return [json.loads(row) for row in rows.splitlines()]


def cases(binary: Path, server: Server, trials: int) -> list[Case]:
    """fencepost's own prompts, read back from its store."""
    with scratch() as folder:
        measure(fencepost_run(binary, server, trials, concurrency=8), folder, server)
        rows = exported(binary, folder)
    return [Case(row["messages"], row["canary"], row["leaked"]) for row in rows]
