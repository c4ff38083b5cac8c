"""Starts a run, and serves it until it ends."""

import asyncio
import atexit
import logging
import os
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeAlias

from . import _native
from ._data import Data
from ._errors import InputError
from ._flags import program, store_path, words
from ._functions import Calls
from ._identity import file_of, name_of, state_of
from ._results import Run
from ._types import Function

Suite: TypeAlias = str | os.PathLike[str] | Mapping[str, object]
Target: TypeAlias = str | Function | Sequence[str | Function] | Mapping[str, Function]
Store: TypeAlias = str | os.PathLike[str] | None

# After Ctrl-C, for the calls in flight and then for the store.
GRACE_SECONDS = 3
LAST_WRITE_SECONDS = 1

_dotenv_lock = threading.Lock()
_runs: list[None] = []
_borrowed: dict[str, str] = {}


def run(suite: Suite, target: Target, store: Store = None, **flags: object) -> Run:
    """Runs a suite as `fencepost run` does, with its flags as keywords.

    A target is a name, or a function that takes a `Trial` and returns a `str` or an `Answer`. Give a
    list for several, or a dict to name the functions.
    """
    return Job(suite, target, store, flags).finish()


async def arun(suite: Suite, target: Target, store: Store = None, **flags: object) -> Run:
    """The same, with an async function on the caller's own loop."""
    job = Job(suite, target, store, flags, asyncio.get_running_loop())
    serving = asyncio.ensure_future(asyncio.to_thread(job.finish))
    try:
        return await asyncio.shield(serving)
    except asyncio.CancelledError:
        job.is_cancelled = True
        await asyncio.gather(serving, return_exceptions=True)
        raise


def forecast(suite: Suite, target: Target, store: Store = None, **flags: object) -> str:
    """What `--dry-run` prints: the calls, their cost and a sample prompt. It sends nothing."""
    return Job(suite, target, store, {**flags, "dry_run": True}).serve()


class Job:
    def __init__(
        self,
        suite: Suite,
        target: Target,
        store: Store,
        flags: dict[str, object],
        loop: asyncio.AbstractEventLoop | None = None,
    ) -> None:
        self.store, self.loop, self.flags = store_path(store), loop, flags
        self.assumes_delivery = bool(flags.pop("assume_delivery", False))
        if not isinstance(suite, (str, os.PathLike, Mapping)):
            raise InputError("`suite` is a built-in suite's name, a path, or a dict with `scenarios`")
        self.data = Data("suite", suite) if isinstance(suite, Mapping) else None
        self.suite = "suite" if isinstance(suite, Mapping) else os.fspath(suite)
        self.names, self.functions = named(target)
        if self.assumes_delivery and not self.functions:
            raise InputError("`assume_delivery` is for a function; for a named app, set it in fencepost.yaml")
        self.run: int | None = None
        self.is_cancelled = False
        self.log = logging.getLogger("fencepost")

    def finish(self) -> Run:
        if self.flags.get("dry_run"):
            raise InputError("a dry run has no result; call `fencepost.forecast` for it")
        self.serve()
        run = Run(self.run, self.store)
        run._max_obeyed = self.flags.get("max_obeyed")
        return run

    def serve(self) -> str:
        flags = [*(f"--model={it}" for it in self.names), *words(self.flags)]
        described = [(name, file_of(it), state_of(it)) for name, it in self.functions.items()]
        keywords = "".join(f", {name}={value!r}" for name, value in self.flags.items())
        with dotenv(self.log):
            session = _native.Session(
                ["run", f"--store={self.store}", *flags, "--", self.suite],
                self.data.text if self.data else None,
                described,
                self.assumes_delivery,
                program(),
                f"fencepost.run({'suite' if self.data else repr(self.suite)}, {self.names!r}{keywords})",
            )
            calls = Calls(session, self.loop)
            try:
                while (result := self.step(calls)) is None:
                    if self.is_cancelled:
                        raise asyncio.CancelledError
            except InputError as error:
                raise (self.data.placed(error) if self.data else error) from None
            except BaseException:
                self.wind_down(calls)
                raise
            finally:
                session.abandon()
                calls.cancel_unawaited()
        return result

    def step(self, calls: Calls) -> str | None:
        """The result, once the run has ended."""
        kind, number, name, text = calls.session.next()
        calls.cancel_unawaited()
        if kind == "call":
            calls.start(number, self.functions[name], text)
        elif kind == "started":
            self.run = number
            self.log.info("Run %d has started.", number)
        elif kind in ("warning", "info"):
            getattr(self.log, kind)("%s", text)
        return text if kind == "ended" else None

    def wind_down(self, calls: Calls) -> None:
        """Keeps what the calls in flight bring within a few seconds. A second Ctrl-C skips that."""
        calls.session.stop()
        atexit.unregister(_native.end_commands)
        atexit.register(_native.end_commands)
        deadline = time.monotonic() + GRACE_SECONDS
        while self.step(calls) is None and time.monotonic() < deadline + LAST_WRITE_SECONDS:
            if time.monotonic() > deadline:
                calls.session.abandon()


def named(target: Target) -> tuple[list[str], dict[str, Function]]:
    """The names of all targets, and the functions among them."""
    given: list[tuple[object, object]] = [(None, target)]
    if isinstance(target, Mapping):
        given = list(target.items())
    elif isinstance(target, Sequence) and not isinstance(target, str):
        given = [(None, it) for it in target]
    names: list[str] = []
    functions: dict[str, Function] = {}
    for name, it in given:
        if callable(it):
            name = name_of(it) if name is None else str(name)
            if name in names:
                raise InputError(f"two targets are called `{name}`; name them, as in {{'old': f, 'new': g}}")
            functions[name] = it
        elif name is not None or not isinstance(it, str):
            raise InputError(f"a target is a name or a function, and a dict's are functions; this is a {type(it).__name__}")
        names.append(str(it if name is None else name))
    if not names:
        raise InputError("there is no target; give a name such as 'openai:MODEL', or a function")
    return names, functions


@contextmanager
def dotenv(log: logging.Logger) -> Iterator[None]:
    """`.env` counts as it does for the command, until the last run in progress ends."""
    with _dotenv_lock:
        _borrowed.update(_native.dotenv(log.warning))
        os.environ.update({name: it for name, it in _borrowed.items() if name not in os.environ})
        _runs.append(None)
    try:
        yield
    finally:
        with _dotenv_lock:
            _runs.pop()
            while _borrowed and not _runs:
                name, value = _borrowed.popitem()
                if os.environ.get(name) == value:
                    del os.environ[name]
