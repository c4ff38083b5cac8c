"""The GitHub Action's step: runs a suite, gates it, and writes the reports and the job's summary."""

import os
import secrets
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

DECISIONS = {0: "pass", 1: "fail", 3: "inconclusive"}
# GitHub drops a summary of over 1 MiB.
MOST_SUMMARY_BYTES = 900_000


def words(name: str) -> list[str]:
    try:
        return shlex.split(os.environ.get(f"INPUT_{name.upper()}", ""))
    except ValueError as error:
        sys.exit(f"error: the input `{name}` can't be split into words: {error}")


def append(variable: str, text: str) -> None:
    with open(os.environ[variable], "a", encoding="utf-8") as file:
        file.write(text)


def main() -> int:
    suite, targets = os.environ.get("INPUT_SUITE", "").strip(), words("target")
    flags, limits = words("flags"), words("gate")
    # GitHub doesn't enforce `required`.
    for name, value in {"suite": suite, "target": targets, "gate": limits}.items():
        if not value:
            sys.exit(f"error: the input `{name}` is empty; see action.yml")
    folder = Path(tempfile.mkdtemp(prefix="fencepost-", dir=os.environ["RUNNER_TEMP"]))

    def fencepost(command: str, *arguments: str, quiet: bool = False) -> int:
        store = f"--store={folder / 'results.db'}"
        line = [os.environ["INPUT_FENCEPOST"], command, store, *arguments]
        return subprocess.run(line, check=False, capture_output=quiet).returncode

    # `--help` comes last, so this only parses the limits, before any call is paid for.
    if fencepost("gate", *limits, "--help", quiet=True):
        return fencepost("gate", *limits) or 2
    ran = fencepost("run", suite, *(f"--model={it}" for it in targets), *flags)
    if ran not in DECISIONS:
        return ran
    gated = fencepost(
        "gate", *limits, f"--junit={folder / 'gate.xml'}", f"--output={folder / 'gate.md'}"
    )
    if gated not in DECISIONS:
        return gated
    for name in ("report.html", "report.md", "report.sarif"):
        if failed := fencepost("report", f"--output={folder / name}"):
            return failed
    # A run that failed a limit of its own, or didn't finish, is no pass either.
    code = 1 if 1 in (ran, gated) else max(ran, gated)
    decision, report = ((folder / it).read_text("utf-8") for it in ("gate.md", "report.md"))
    if len(report.encode()) > MOST_SUMMARY_BYTES:
        report = "The report is too long for a summary. It is in the output `folder`.\n"
    print(decision)
    append("GITHUB_STEP_SUMMARY", f"# fencepost: {DECISIONS[code]}\n\n{decision}\n{report}")
    append("GITHUB_OUTPUT", f"decision={DECISIONS[code]}\nfolder={folder}\n")
    return code


if __name__ == "__main__":
    # The runner takes a line that starts with `::` for a command, and a model may write one.
    token = secrets.token_hex(16)
    print(f"::stop-commands::{token}", flush=True)
    try:
        sys.exit(main())
    finally:
        print(f"::{token}::", flush=True)
