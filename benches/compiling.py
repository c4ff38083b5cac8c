"""The time to compile this commit and another, and the speed of each one's embedded model."""

import resource
import subprocess
import time
from pathlib import Path
from statistics import median

from instant import serving
from measure import Command, measure, print_table, scratch

CHECKOUT = Path(__file__).resolve().parent.parent
ROUNDS = 3


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def compile_row(revision: str, folder: Path) -> dict[str, str]:
    """Downloads don't count."""
    commit = subprocess.check_output(["git", "rev-parse", revision], cwd=CHECKOUT, text=True)
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", CHECKOUT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", commit.strip()], cwd=folder, check=True)
    subprocess.run(["cargo", "fetch", "--locked"], cwd=folder, check=True)
    build = ["cargo", "build", "--release", "--locked", "--target-dir=target"]
    start, used = time.perf_counter(), children_seconds()
    subprocess.run(build, cwd=folder, check=True)
    return {
        "Commit": revision,
        "CPU": f"{children_seconds() - used:.0f} s",
        "Time": f"{time.perf_counter() - start:.0f} s",
    }


def model_seconds(clone: Path, weights: Path) -> float:
    """The token cap is low, so that the model writes as much for either build."""
    flags = ["--limit=3", "--defense=none", "--max-tokens=48", f"--model=local:{weights}"]
    command = Command([clone / "target/release/fencepost", "run", "quick", *flags], {}, (0, 3))
    with serving() as proxy, scratch() as folder:
        return measure(command, folder, proxy).wall_seconds


def compare(baseline: str, weights: Path, keep: Path | None) -> None:
    with scratch() as folder:
        clones = {baseline: (keep or folder) / "baseline", "HEAD": (keep or folder) / "head"}
        rows = [compile_row(*it) for it in clones.items()]
        rounds = [[model_seconds(it, weights) for it in clones.values()] for _ in range(ROUNDS)]
    for row, seconds in zip(rows, zip(*rounds, strict=True), strict=True):
        row["The embedded model"] = f"{median(seconds):.1f} s"
    print_table(rows)
