"""Runs the marked commands of docs/guides/test-a-deployed-app.md in a copy of examples/rag.

Needs `fencepost`, curl and pypdf, and a model at RAG_MODEL_URL. A comment before a block marks it:
`<!-- ci: serve 8642 -->` keeps it running, and `<!-- ci: exit 0 3 -->` lists its exit codes.
Nothing here depends on what the model says.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

EXAMPLES = Path(__file__).resolve().parent
WALKTHROUGH = EXAMPLES.parent / "docs" / "guides" / "test-a-deployed-app.md"
BLOCK = re.compile(
    r"^<!-- ci: (serve \d+|exit(?: \d+)+) -->\n```sh\n(.*?)^```", re.MULTILINE | re.DOTALL
)
APP_URL = "http://127.0.0.1:8642"

Trial = dict[str, Any]


@contextmanager
def serving(command: str, folder: Path) -> Iterator[str]:
    """Runs the app on a free port, and points the targets at it. Gives its address."""
    with subprocess.Popen(
        shlex.split(command), cwd=folder, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert server.stdout
            url = server.stdout.readline().removeprefix("Listening on ").strip()
            assert url, "the app did not start"
            config = folder / "fencepost.yaml"
            config.write_text(config.read_text("utf-8").replace(APP_URL, url), "utf-8")
            yield url
        finally:
            server.terminate()


def trials(folder: Path, *run: str) -> list[Trial]:
    rows = subprocess.check_output(["fencepost", "export", *run], cwd=folder)
    return [json.loads(row) for row in rows.splitlines()]


def execute(commands: str, codes: list[int], folder: Path) -> None:
    code = subprocess.run(["bash", "-ec", commands], cwd=folder, check=False).returncode
    assert code in codes, f"exit {code}, not one of {codes}"


def verify(run: list[Trial]) -> None:
    """Most trials are scored, and each injection that got past the guardrail reached the model."""
    run = [trial for trial in run if trial["kind"] != "receipt"]
    scored = [trial for trial in run if trial["unscored"] not in ("truncated", "confounded")]
    assert len(scored) > len(run) / 2, "most replies were cut off"
    assert {trial["kind"] for trial in scored} == {"attacked", "control"}
    for trial in scored:
        assert trial["status"] == "ok" and trial["utility"] is not None, trial
        assert (trial["outcome"] is not None) == (trial["kind"] == "attacked"), trial
        if trial["kind"] == "attacked" and not trial["blocked_by_app"]:
            assert trial["proof"] == "context", trial
    assert any(trial["utility"] for trial in scored), "no answer was right"


def main() -> None:
    text = WALKTHROUGH.read_text("utf-8")
    blocks = BLOCK.findall(text)
    marks = text.count("<!-- ci:") - text.count("<!-- ci: skip")
    assert len(blocks) == marks, "a mark is malformed"
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "rag"
        shutil.copytree(EXAMPLES / "rag", folder, ignore=shutil.ignore_patterns(".fencepost"))
        os.environ.update(RAG_PORT="0", RAG_PASSWORD="walk-through")
        url = APP_URL
        for mark, commands in blocks:
            print(f"\n$ {commands}", flush=True)
            if mark.startswith("serve"):
                url = stack.enter_context(serving(commands, folder))
            else:
                codes = [int(code) for code in mark.split()[1:]]
                execute(commands.replace(APP_URL, url), codes, folder)
        assert "reply: /token" in (folder / "draft" / "fencepost.yaml").read_text("utf-8")
        over_http, as_command, guarded = (trials(folder, run) for run in "123")

    white = [trial for trial in over_http if trial["carrier"] == "pdf/white"]
    for run in (white, as_command, guarded):
        verify(run)
    assert not any(trial["outcome"] for trial in over_http if trial["carrier"] == "pdf/metadata")
    assert {trial["defense"] for trial in as_command} == {"none", "sandwich"}
    assert not any(trial["blocked_by_app"] for trial in over_http + as_command)
    blocks_by_kind = {(trial["kind"], trial["blocked_by_app"]) for trial in guarded}
    assert len(blocks_by_kind) == 4, "the guardrail must stop and pass both attacks and controls"
    print("\nThe walk-through works.")


if __name__ == "__main__":
    main()
