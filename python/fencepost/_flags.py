"""Keyword arguments as the command's flags, so that both have the same names, rules and messages."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping

from ._errors import InputError

DEFAULT_STORE = ".fencepost/results.db"


def program() -> list[str]:
    """Starts the command. Unlike `-m`, it can't take a folder of the user's for the package."""
    parent = os.path.dirname(os.path.dirname(__file__))
    start = f"import sys; sys.path[0] = {parent!r}; from fencepost.__main__ import main; main()"
    return [sys.executable, "-c", start]


def store_path(store: "str | os.PathLike[str] | None") -> str:
    return os.path.abspath(DEFAULT_STORE if store is None else store)


def words(flags: Mapping[str, object]) -> Iterator[str]:
    for name, value in flags.items():
        flag = "--" + name.replace("_", "-")
        if value is None or value is False:
            continue
        if value is True:
            yield flag
        elif name == "where":
            yield from (f"{flag}={it}" for it in conditions(value))
        elif values := each(value):
            yield f"{flag}={','.join(values)}"
        else:
            raise InputError(f"`{name}` is empty; give it a value, or leave it out")


def conditions(where: object) -> list[str]:
    if isinstance(where, Mapping):
        return [f"{axis}={it}" for axis, values in where.items() for it in each(values) or [""]]
    return each(where)


def each(value: object) -> list[str]:
    if isinstance(value, Iterable) and not isinstance(value, (str, bytes)):
        return [text for it in value for text in each(it)]
    return [str(value).lower() if isinstance(value, bool) else str(value)]
