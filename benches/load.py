"""fencepost under load: very many trials, and very many calls in flight."""

import json
import resource
import sys
from pathlib import Path

import work
from instant import serving
from measure import Command, Usage, measure, megabytes, print_table, scratch
from peers import CONCURRENCY
from tools import TOOLS, Job

LATENCY_SECONDS = 1
ROUNDS = 3


def scale_rows(builds: dict[str, Path], trials: int) -> list[dict[str, str]]:
    """Each build reports on its own store. They take turns, and the median counts."""
    print(f"Running {trials:,} trials.", file=sys.stderr)
    with serving() as server, scratch() as root:

        def report(name: str, form: str) -> Usage:
            flags = [f"--against=defense={work.DEFENSES[0]}", f"--format={form}", f"-oreport.{form}"]
            return measure(Command([builds[name], "report", *flags]), root / name, server)

        rows = {}
        for name, binary in builds.items():
            (folder := root / name).mkdir()
            run = measure(work.fencepost_run(binary, server, trials, CONCURRENCY), folder, server)
            tally, summary = server.take_tally(), report(name, "json")
            groups = json.loads((folder / "report.json").read_bytes())["groups"]
            scored = sum(group["scored"] for group in groups)
            if not trials == tally.trials == scored:
                sys.exit(f"of {trials} trials, {tally.trials} were sent and {scored} scored")
            rows[name] = {
                "": name,
                "Trials": f"{trials:,}",
                "Time": f"{run.wall_seconds:.1f} s",
                "CPU per trial": f"{run.cpu_seconds / trials * 1e3:.3f} ms",
                "Peak memory": megabytes(run.peak_bytes),
                "Stored per trial": f"{run.disk_bytes / trials:,.0f} B",
                "Server busy": f"{tally.cpu_seconds / run.wall_seconds:.0%}",
                "JSON report": f"{summary.wall_seconds:.2f} s, {megabytes(summary.peak_bytes)}",
            }
        rounds = [{name: report(name, "html") for name in builds} for _ in range(ROUNDS)]
    for name, row in rows.items():
        page = sorted((it[name] for it in rounds), key=lambda it: it.wall_seconds)[ROUNDS // 2]
        row["HTML report"] = f"{page.wall_seconds:.2f} s, {megabytes(page.peak_bytes)}"
        row["its CPU"] = f"{page.cpu_seconds:.2f} s"
    return list(rows.values())


def scale(binary: Path, trials: list[int], baseline: Path | None) -> None:
    builds = ({"Baseline": baseline} if baseline else {}) | {"Build": binary}
    print_table([row for count in trials for row in scale_rows(builds, count)])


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
