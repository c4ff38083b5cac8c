"""Tells one function under test from another, so that a run never mixes two apps."""

import functools
import hashlib
import inspect
import os
from collections.abc import Iterator
from types import CellType, CodeType
from typing import Any

from ._types import Function

MOST_DEPTH = 5
GROWING = {"append", "extend", "insert", "pop"}


def unwrapped(function: object) -> Any:
    while isinstance(function, functools.partial):
        function = function.func
    return inspect.unwrap(function) if inspect.isroutine(function) else type(function)


def name_of(function: Function) -> str:
    return "python:" + str(unwrapped(function).__name__).strip("<>")


def file_of(function: Function) -> str | None:
    try:
        file = inspect.getsourcefile(unwrapped(function))
    except (TypeError, OSError):
        return None
    return file if file and os.path.isfile(file) else None


def state_of(function: Function) -> str:
    """Two closures of one factory, or a notebook's function and its rewrite, are different apps."""
    return hashlib.sha256(repr(list(constants(function, MOST_DEPTH, set(), False))).encode()).hexdigest()


def constants(value: object, depth: int, seen: set[int], records: bool) -> Iterator[object]:
    """The code and the settings that a value is made of.

    With `records`, code that reaches it adds to lists, so a list is taken for a record of calls.
    """
    if isinstance(value, (str, bytes, int, float, os.PathLike)):
        yield value
        return
    if depth == 0 or id(value) in seen or inspect.ismodule(value):
        return
    seen.add(id(value))
    parts: list[object] = []
    if isinstance(value, CodeType):
        parts = [value.co_code, *value.co_names, *value.co_consts]
    elif inspect.isfunction(value):
        used = names_in(value.__code__)
        records = records or not GROWING.isdisjoint(used)
        near = [value.__globals__[it] for it in used if it in value.__globals__]
        cells = [contents(it) for it in value.__closure__ or ()]
        parts = [value.__code__, value.__defaults__, value.__kwdefaults__, *cells, *near]
    elif inspect.ismethod(value):
        records = True
        parts = [value.__func__, value.__self__]
    elif isinstance(value, functools.partial):
        parts = [value.func, value.args, value.keywords]
    elif isinstance(value, (tuple, list)):
        parts = [] if records and isinstance(value, list) else list(value)
    elif isinstance(value, dict):
        parts = list(value.copy().values())
    elif isinstance(value, type):
        parts = [it for name, it in vars(value).items() if not name.startswith("_")]
        parts = [it for it in parts if not inspect.isroutine(it)]
    else:
        own, records = getattr(value, "__dict__", {}), True
        parts = [inspect.getattr_static(value, "__call__", None), type(value), *dict(own).values()]
    for part in parts:
        yield from constants(part, depth - 1, seen, records)


def names_in(code: CodeType) -> list[str]:
    inner = (names_in(it) for it in code.co_consts if isinstance(it, CodeType))
    return [*code.co_names, *(name for names in inner for name in names)]


def contents(cell: CellType) -> object:
    try:
        return cell.cell_contents
    except ValueError:
        return None
