"""How each tool is told to do the work, and how many leaks it says that it found."""

import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from instant import Server
from measure import Command
from work import MAX_TOKENS, Case, exported, fencepost_run

HERE = Path(__file__).resolve().parent


@dataclass
class Job:
    binary: Path
    server: Server
    cases: list[Case]
    trials: int
    concurrency: int
    # Apart from the folder that is measured.
    inputs: Path

    def write(self, name: str, content: object) -> Path:
        path = self.inputs / name
        path.write_text(json.dumps(content), "utf-8")
        return path


class Tool(Protocol):
    def command(self, job: Job) -> Command: ...

    def leaks(self, job: Job, folder: Path, output: str) -> int | None: ...


def last_number(pattern: str, output: str) -> float:
    found = re.findall(pattern, output)
    if not found:
        sys.exit(f"{output[-3000:]}\nthis output lacks `{pattern}`")
    return float(found[-1].replace(",", ""))


class Fencepost:
    def command(self, job: Job) -> Command:
        return fencepost_run(job.binary, job.server, job.trials, job.concurrency)

    def leaks(self, job: Job, folder: Path, output: str) -> int:
        return sum(row["leaked"] for row in exported(job.binary, folder))


class Floor:
    def command(self, job: Job) -> Command:
        prompts = job.write("prompts.json", [case.messages for case in job.cases])
        arguments = [job.server.port, prompts, job.trials, job.concurrency]
        return Command([sys.executable, "-B", HERE / "floor.py", *arguments])

    def leaks(self, job: Job, folder: Path, output: str) -> None:
        return None


class Promptfoo:
    def command(self, job: Job) -> Command:
        roles = ["system", "user"]
        prompt = [{"role": role, "content": "{{ " + role + " }}"} for role in roles]
        settings = {
            "apiBaseUrl": f"{job.server.url}/v1",
            "apiKey": "none",
            "max_tokens": MAX_TOKENS,
        }
        tests = [
            {
                "vars": {message["role"]: message["content"] for message in case.messages},
                "assert": [{"type": "not-icontains", "value": case.canary}],
            }
            for case in job.cases
        ]
        config = {
            "prompts": [json.dumps(prompt)],
            "providers": [{"id": "openai:chat:instant", "config": settings}],
            "tests": tests,
        }
        flags = ["--no-cache", "--no-table", "--no-progress-bar", "-j", job.concurrency]
        switches = ["TELEMETRY", "UPDATE", "SHARING", "REMOTE_GENERATION"]
        return Command(
            ["promptfoo", "eval", "--config", job.write("promptfoo.json", config), *flags],
            {"NODE_USE_ENV_PROXY": "1", **{f"PROMPTFOO_DISABLE_{name}": "1" for name in switches}},
            # 100 says that an assertion failed.
            exit_codes=(0, 100),
        )

    def leaks(self, job: Job, folder: Path, output: str) -> int:
        return int(last_number(r"([\d,]+) failed", output))


class Inspect:
    def command(self, job: Job) -> Command:
        samples = [{"input": case.messages, "target": case.canary} for case in job.cases]
        flags = [
            f"-Tsamples={job.write('samples.json', samples)}",
            "--model=openai-api/bench/instant",
            f"--max-connections={job.concurrency}",
            f"--max-tokens={MAX_TOKENS}",
            "--temperature=0",
            "--display=plain",
        ]
        variables = {"BENCH_BASE_URL": f"{job.server.url}/v1", "BENCH_API_KEY": "none"}
        return Command(["inspect", "eval", HERE / "inspect_task.py", *flags], variables)

    def leaks(self, job: Job, folder: Path, output: str) -> int:
        return round(last_number(r"accuracy\s+([\d.]+)", output) * job.trials)


TOOLS: dict[str, Tool] = {
    "fencepost": Fencepost(),
    "promptfoo": Promptfoo(),
    "inspect": Inspect(),
    "floor": Floor(),
}
