"""A stored run, and what a gate made of it."""

import json
import os
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, TextIO, cast

from . import _native
from ._flags import conditions, store_path, words

# Each is told of every gate. The pytest plugin listens here.
gate_listeners: list[Callable[["Gate"], None]] = []


class Run:
    """A run in a store: by default the latest in `.fencepost/results.db`."""

    def __init__(self, id: int | None = None, store: "str | os.PathLike[str] | None" = None) -> None:
        self.store = store_path(store)
        self.id = _native.state(self.store, id)[0]
        self._max_obeyed: object = None

    def __bool__(self) -> bool:
        """A run that was given `max_obeyed` is true only if it passes that gate."""
        return self._max_obeyed is None or bool(self.gate(max_obeyed=self._max_obeyed))

    @property
    def finished(self) -> bool:
        """False while a trial is missing or has ended in an error."""
        return _native.state(self.store, self.id)[1]

    def report(self, **flags: object) -> dict[str, Any]:
        """The JSON report. It takes the flags of `fencepost report`, such as `by` and `where`."""
        with self._output("report", "json", flags) as file:
            return cast(dict[str, Any], json.load(file))

    def trials(self, **flags: object) -> list[dict[str, Any]]:
        """The rows of `fencepost export`, ready for `pandas.DataFrame`."""
        with self._output("export", "jsonl", flags) as file:
            return [json.loads(line) for line in file]

    def gate(self, **limits: object) -> "Gate":
        """It takes the flags of `fencepost gate`, such as `max_obeyed`. `baseline` may be a `Run`."""
        baseline = limits.get("baseline")
        with tempfile.TemporaryDirectory() as folder:
            if isinstance(baseline, Run) and baseline.store == self.store:
                limits["baseline"] = baseline.id
            elif isinstance(baseline, Run):
                limits["baseline"] = os.path.join(folder, "baseline.jsonl")
                _native.to_file(baseline._words("export", {"output": limits["baseline"]}))
            with self._output("gate", "json", limits) as file:
                details = json.load(file)
            with self._output("gate", "table", limits) as file:
                gate = Gate(details["decision"], details, file.read(), self, limits.get("where"))
        for listener in gate_listeners:
            listener(gate)
        return gate

    def show(self, trial: str | None = None, **flags: object) -> str:
        """A transcript: that of this trial, or else the worst."""
        return _native.show([*self._words("show", {"run": self.id, **flags}), *([trial] if trial else [])])

    def __str__(self) -> str:
        return _native.table(self.store, self.id)[0]

    def __repr__(self) -> str:
        return f"fencepost.Run({self.id}, store={self.store!r})"

    def _repr_html_(self) -> str:
        return _native.table(self.store, self.id)[1]

    def _words(self, command: str, flags: Mapping[str, object]) -> list[str]:
        run = [] if "run" in flags else [str(self.id)]
        return [command, *run, f"--store={self.store}", *words(flags)]

    @contextmanager
    def _output(self, command: str, form: str, flags: Mapping[str, object]) -> Iterator[TextIO]:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "output")
            _native.to_file([*self._words(command, flags), f"--format={form}", f"--output={path}"])
            with path.open(encoding="utf-8", newline="\n") as file:
                yield file


@dataclass(frozen=True, eq=False)
class Gate:
    """True only if it passed, so `assert run.gate(...)` fails when it is inconclusive."""

    decision: Literal["pass", "fail", "inconclusive"]
    details: dict[str, Any] = field(repr=False)
    text: str = field(repr=False)
    run: Run
    where: object = field(repr=False)

    def __bool__(self) -> bool:
        return self.decision == "pass"

    def __str__(self) -> str:
        return self.text

    def worst_transcript(self) -> str:
        """From the first model and defense that failed, or else that was inconclusive."""
        checks = sorted(self.details["checks"], key=lambda it: ["fail", "inconclusive", "pass"].index(it["decision"]))
        group = {axis: value for it in checks[:1] for axis, value in it["key"].items() if value is not None}
        others = [it for it in conditions(self.where or []) if it.partition("=")[0] not in group]
        return self.run.show(where=[*others, *conditions(group)])
