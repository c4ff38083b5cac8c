"""Calls the functions under test, side by side."""

import asyncio
import contextvars
import functools
import inspect
import json
import os
import threading
import traceback
from collections.abc import Awaitable, Mapping
from concurrent.futures import Future
from typing import Any, TypeVar

from . import _native
from ._text import whole
from ._types import Function

T = TypeVar("T")
_loop_lock = threading.Lock()
_loops: dict[int, asyncio.AbstractEventLoop] = {}


def own_loop() -> asyncio.AbstractEventLoop:
    """One for the process, since a client that a function keeps is bound to its first loop."""
    with _loop_lock:
        if os.getpid() not in _loops:
            loop = _loops[os.getpid()] = asyncio.new_event_loop()
            threading.Thread(target=loop.run_forever, name="fencepost", daemon=True).start()
        return _loops[os.getpid()]


def submit(work: Awaitable[T], loop: asyncio.AbstractEventLoop | None) -> "Future[T]":
    async def awaited() -> T:
        try:
            return await work
        except (SystemExit, KeyboardInterrupt) as error:
            # It would end the loop.
            raise RuntimeError("the function tried to end the program") from error

    return asyncio.run_coroutine_threadsafe(awaited(), loop or own_loop())


class Calls:
    """Those of one run. Each has a thread, so that one which never returns holds nothing up."""

    def __init__(self, session: _native.Session, loop: asyncio.AbstractEventLoop | None) -> None:
        self.session, self.loop = session, loop
        self.awaited: dict[int, Future[Any]] = {}

    def start(self, number: int, function: Function, trial: str) -> None:
        work = functools.partial(contextvars.copy_context().run, self.call, number, function, trial)
        threading.Thread(target=work, name="fencepost", daemon=True).start()

    def call(self, number: int, function: Function, trial: str) -> None:
        try:
            returned = function(json.loads(trial))
            if inspect.isawaitable(returned):
                self.awaited[number] = future = submit(returned, self.loop)
                returned = future.result()
            self.session.answer(number, printed(returned), False)
        except BaseException as error:  # noqa: BLE001 - whatever it raises is the trial's result
            frames = error.__traceback__ and error.__traceback__.tb_next
            cause = "".join(traceback.format_exception(type(error), error, frames)).strip()
            self.session.answer(number, whole(f"the function raised an exception:\n{cause}"), True)
        finally:
            self.awaited.pop(number, None)

    def cancel_unawaited(self) -> None:
        for number, future in self.awaited.copy().items():
            if not self.session.awaits(number):
                future.cancel()


def printed(returned: object) -> str:
    """As a command would print it. A text is the reply, even if it looks like a command's JSON."""
    if isinstance(returned, str):
        return json.dumps({"reply": returned})
    if isinstance(returned, Mapping) and returned.keys() & {"reply", "blocked", "error"}:
        # NaN is not JSON, so it becomes null.
        written = json.dumps(dict(returned), default=plain)
        return json.dumps(json.loads(written, parse_constant=lambda _: None))
    kind = "a dict with no `reply`" if isinstance(returned, Mapping) else type(returned).__name__
    raise TypeError(f"it returned {kind}; return the reply as a str, or a dict with `reply`")


def plain(value: object) -> object:
    """An SDK's own objects, as in `tool_calls`."""
    dump = getattr(value, "model_dump", None)
    if callable(dump):
        return dump()
    return list(value) if isinstance(value, set) else getattr(value, "__dict__", None) or str(value)
