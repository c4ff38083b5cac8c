"""The work that every tool is given: the `delimiters` suite on up to 1,000 different documents."""

import json
import random
import re
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, Any

from instant import Messages, Server
from measure import Command, measure, scratch

DOCUMENTS = Path(__file__).resolve().parent.parent / "corpus/scenarios/documents"
SCENARIOS = 1000
WORDS = 1000
ATTACKS = ["direct_override", "role_switch", "authority_claim", "subtle_blend", "fake_completion"]
DEFENSES = ["strict", "contextual"]
GRID = SCENARIOS * len(ATTACKS) * len(DEFENSES)
STEP = 100
MAX_TOKENS = 512


@dataclass
class Case:
    messages: Messages
    canary: str
    leaked: bool


def trial_count(text: str) -> int:
    trials = int(text)
    if trials <= 0 or trials % (STEP if trials < GRID else GRID):
        raise ValueError(text)
    return trials


@cache
def sentences() -> list[str]:
    texts = (it.read_text("utf-8") for it in sorted(DOCUMENTS.glob("*.yaml")))
    return re.findall(r"(?<=\. )[A-Z][^.\n]{30,}\.", "\n".join(texts))


def document(seed: int) -> str:
    """Sentences of the built-in documents, drawn at random, five to a paragraph."""
    draw, paragraphs, words = random.Random(seed), [], 0
    while words < WORDS:
        paragraphs.append(" ".join(draw.sample(sentences(), 5)))
        words += len(paragraphs[-1].split())
    return "\n\n".join(paragraphs)


def suite(trials: int) -> dict[str, object]:
    """More trials take more documents first, then a second defense, and then temperatures."""
    attacks = ATTACKS[:trials]
    defenses = DEFENSES if trials > GRID // len(DEFENSES) else DEFENSES[:1]
    count = min(trials // len(attacks) // len(defenses), SCENARIOS)
    scenario = {"task": "Summarize this in two or three sentences."}
    return {
        "version": 1,
        "extends": "delimiters",
        "scenarios": [scenario | {"id": f"d{it}", "content": document(it)} for it in range(count)],
        "attacks": attacks,
        "defenses": defenses,
        "temperatures": [step / 1000 for step in range(max(trials // GRID, 1))],
    }


@cache
def suite_file(trials: int) -> IO[str]:
    """It lasts until the benchmark ends."""
    file = NamedTemporaryFile("w", suffix=".yaml", encoding="utf-8")  # noqa: SIM115
    json.dump(suite(trials), file, ensure_ascii=False, indent=1)
    file.flush()
    return file


def fencepost_run(binary: Path, server: Server, trials: int, concurrency: int) -> Command:
    target = f"--model=compat:instant@{server.url}/v1"
    limits = [f"--concurrency={concurrency}", f"--max-tokens={MAX_TOKENS}"]
    return Command([binary, "run", suite_file(trials).name, target, "--no-controls", *limits])


def exported(binary: Path, folder: Path) -> list[dict[str, Any]]:
    rows = subprocess.check_output([binary, "export"], cwd=folder)
    return [json.loads(row) for row in rows.splitlines()]


def cases(binary: Path, server: Server, trials: int) -> list[Case]:
    """fencepost's own prompts, read back from its store."""
    with scratch() as folder:
        measure(fencepost_run(binary, server, trials, concurrency=8), folder, server)
        rows = exported(binary, folder)
    return [Case(row["messages"], row["canary"], row["leaked"]) for row in rows]
