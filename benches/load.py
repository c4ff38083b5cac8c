"""fencepost under load: very many trials, and very many calls in flight."""

import json
import resource
import sys
from pathlib import Path

import work
from instant import serving
from measure import Command, measure, megabytes, print_table, scratch
from peers import CONCURRENCY
from tools import TOOLS, Job

LATENCY_SECONDS = 1


def scale_row(binary: Path, trials: int) -> dict[str, str]:
    print(f"Running {trials:,} trials.", file=sys.stderr)
    against = f"--against=defense={work.DEFENSES[0]}"
    summarize = Command([binary, "report", against, "--format=json", "--output=report.json"])
    draw = Command([binary, "report", against, "--format=html", "--output=report.html"])
    with serving() as server, scratch() as folder:
        run = measure(work.fencepost_run(binary, server, trials, CONCURRENCY), folder, server)
        tally = server.take_tally()
        report = measure(summarize, folder, server)
        page = measure(draw, folder, server)
        groups = json.loads((folder / "report.json").read_bytes())["groups"]
    scored = sum(group["scored"] for group in groups)
    if not trials == tally.trials == scored:
        sys.exit(f"of {trials} trials, {tally.trials} were sent and {scored} scored")
    return {
        "Trials": f"{trials:,}",
        "Time": f"{run.wall_seconds:.1f} s",
        "per trial": f"{run.wall_seconds / trials * 1e3:.3f} ms",
        "CPU per trial": f"{run.cpu_seconds / trials * 1e3:.3f} ms",
        "Peak memory": megabytes(run.peak_bytes),
        "Stored per trial": f"{run.disk_bytes / trials:,.0f} B",
        "Report": f"{report.wall_seconds:.2f} s",
        "its memory": megabytes(report.peak_bytes),
        "As HTML": f"{page.wall_seconds:.2f} s",
        "Server busy": f"{tally.cpu_seconds / run.wall_seconds:.0%}",
    }


def scale(binary: Path, trials: list[int]) -> None:
    print_table([scale_row(binary, count) for count in trials])


def in_flight_row(name: str, job: Job) -> dict[str, str]:
    with scratch() as folder:
        usage = measure(TOOLS[name].command(job), folder, job.server)
    tally = job.server.take_tally()
    if tally.trials != job.trials:
        sys.exit(f"{name} sent {tally.trials} trials, not {job.trials}")
    ideal_seconds = job.trials / job.concurrency * LATENCY_SECONDS
    return {
        "Tool": name,
        "Most in flight": f"{tally.most_in_flight:,}",
        "Time": f"{usage.wall_seconds:.2f} s",
        "Share of the ideal rate": f"{ideal_seconds / usage.wall_seconds:.1%}",
        "first call to last reply": f"{ideal_seconds / (tally.last_reply - tally.first_request):.1%}",
        "Peak memory": megabytes(usage.peak_bytes),
    }


def in_flight(binary: Path, trials: int, concurrency: int) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with serving() as server:
        cases = work.cases(binary, server, work.STEP)
    with serving(LATENCY_SECONDS) as server, scratch() as inputs:
        job = Job(binary, server, cases, trials, concurrency, inputs)
        print_table([in_flight_row(name, job) for name in ("fencepost", "floor")])
