"""The time of an HTML report of a million trials, beside that of another build."""

import sqlite3
from contextlib import closing
from pathlib import Path

import work
from instant import serving
from measure import Command, measure, megabytes, print_table, scratch
from peers import CONCURRENCY

SENT = 100_000
COPIES = 10
ROUNDS = 3


def multiply(store: Path) -> None:
    """Copies the trials to further temperatures, which is quicker than to send them."""
    copy = """INSERT INTO trials SELECT run, random(), lower(hex(randomblob(8))), control, status,
        json_set(coordinates, '$.temperature', round(coordinates ->> 'temperature' + ?, 3)),
        verdict, dictionary, transcript FROM trials WHERE rowid <= ?"""
    with closing(sqlite3.connect(store)) as connection:
        connection.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000")
        for step in range(1, COPIES):
            connection.execute(copy, (step * SENT / work.GRID / 1000, SENT))
        connection.execute("UPDATE runs SET planned = ?", (SENT * COPIES,))
        connection.commit()
        connection.execute("PRAGMA journal_mode = WAL")


def compare(binary: Path, baseline: Path) -> None:
    """Both read the store that the baseline wrote. They take turns, and the median counts."""
    builds = {"Baseline": baseline, "Build": binary}
    flags = ["report", f"--against=defense={work.DEFENSES[0]}", "--format=html", "-oreport.html"]
    with serving() as server, scratch() as folder:
        measure(work.fencepost_run(baseline, server, SENT, CONCURRENCY), folder, server)
        multiply(folder / ".fencepost/results.db")
        rounds = [
            [measure(Command([it, *flags]), folder, server) for it in builds.values()]
            for _ in range(ROUNDS)
        ]
    rows = []
    for name, runs in zip(builds, zip(*rounds, strict=True), strict=True):
        usage = sorted(runs, key=lambda it: it.wall_seconds)[ROUNDS // 2]
        times = {"Time": f"{usage.wall_seconds:.1f} s", "CPU": f"{usage.cpu_seconds:.1f} s"}
        rows.append({"": name, **times, "Peak memory": megabytes(usage.peak_bytes)})
    print_table(rows)
