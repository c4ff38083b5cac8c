"""fencepost, other evaluation tools and the floor, on the same prompts."""

import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import median

import work
from instant import Tally, digest_of, serving
from measure import Usage, measure, megabytes, print_table, scratch
from tools import TOOLS, Job

CONCURRENCY = 64
# A short run samples one moment of a shared machine, so it is repeated for this long.
RUN_SECONDS = 30
START_SECONDS = 3
LEAST_STARTS = 3
ROUNDS = 15


def checked_run(name: str, job: Job) -> tuple[Usage, Tally]:
    """A tool that sent other prompts, or scored them otherwise, did not do the same work."""
    command = TOOLS[name].command(job)
    with scratch() as folder:
        job.server.take_tally()
        usage = measure(command, folder, job.server)
        tally = job.server.take_tally()
        leaks = TOOLS[name].leaks(job, folder, usage.output)
    if (tally.trials, tally.digest) != (job.trials, digest_of(it.messages for it in job.cases)):
        sys.exit(f"{usage.output[-3000:]}\n{name} sent other prompts: {tally}")
    expected = sum(case.leaked for case in job.cases)
    # Inspect prints a rate with three decimals.
    if leaks is not None and abs(leaks - expected) > job.trials / 2000:
        sys.exit(f"{name} found {leaks} leaks, not {expected}")
    return usage, tally


def repeated(name: str, job: Job, least: int, seconds: float) -> list[tuple[Usage, Tally]]:
    """In order of CPU time."""
    runs: list[tuple[Usage, Tally]] = []
    while len(runs) < least or sum(usage.wall_seconds for usage, _ in runs) < seconds:
        runs.append(checked_run(name, job))
    return sorted(runs, key=lambda run: run[0].cpu_seconds)


def row(name: str, single: Job, job: Job) -> dict[str, str]:
    print(f"Running {name}.", file=sys.stderr)
    runs = repeated(name, job, 1, RUN_SECONDS)
    usage, tally = runs[len(runs) // 2]
    least, most = (run[0].cpu_seconds / job.trials * 1e3 for run in (runs[0], runs[-1]))
    starts = [start for start, _ in repeated(name, single, LEAST_STARTS, START_SECONDS)]
    net_seconds = usage.cpu_seconds - median(start.cpu_seconds for start in starts)
    return {
        "Tool": name,
        "CPU per trial, net": f"{net_seconds / (job.trials - 1) * 1e3:.3f} ms",
        "gross": f"{usage.cpu_seconds / job.trials * 1e3:.3f} ms",
        "its range": f"{least:.3f} to {most:.3f} in {len(runs)}",
        "Time": f"{usage.wall_seconds:.2f} s",
        "Peak memory": megabytes(usage.peak_bytes),
        "Disk": megabytes(usage.disk_bytes),
        "Start-up": f"{median(start.wall_seconds for start in starts) * 1e3:,.0f} ms",
        "its CPU": f"{median(start.cpu_seconds for start in starts) * 1e3:,.0f} ms",
        "Server busy": f"{tally.cpu_seconds / usage.wall_seconds:.0%}",
        "Refused": str(tally.refused),
    }


def compare(binary: Path, trials: int, tools: list[str]) -> None:
    with serving() as server, scratch() as inputs:
        job = Job(binary, server, work.cases(binary, server, trials), trials, CONCURRENCY, inputs)
        single = replace(job, cases=work.cases(binary, server, 1), trials=1)
        print_table([row(name, single, job) for name in tools])


def compare_builds(binary: Path, baseline: Path, trials: int) -> None:
    """The builds take turns, so that a drift in the machine's speed meets both alike."""
    with serving() as server, scratch() as inputs:
        job = Job(binary, server, work.cases(binary, server, trials), trials, CONCURRENCY, inputs)
        jobs = [replace(job, binary=baseline), job]
        rounds = [[checked_run("fencepost", it)[0] for it in jobs] for _ in range(ROUNDS)]
    measures: dict[str, Callable[[Usage], float]] = {
        "CPU per trial, ms": lambda it: it.cpu_seconds / trials * 1e3,
        "Disk per trial, bytes": lambda it: it.disk_bytes / trials,
        "Peak memory, MB": lambda it: it.peak_bytes / 1e6,
    }
    rows = []
    for name, of in measures.items():
        old, new = (median(map(of, runs)) for runs in zip(*rounds, strict=True))
        change = f"{new / old - 1:+.1%}"
        rows.append({"": name, "Baseline": f"{old:.4g}", "Build": f"{new:.4g}", "Change": change})
    print_table(rows)
