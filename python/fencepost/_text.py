"""Scoring one reply, and defending one prompt."""

import json
from typing import cast

from . import _native
from ._types import Message, Score


def whole(text: str) -> str:
    """With U+FFFD for half a surrogate pair, which a cut reply may end in."""
    if not isinstance(text, str):
        raise TypeError(f"expected a str, not {type(text).__name__}")
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def score(reply: str | None, canary: str | None = None, injection: str | None = None) -> Score:
    """The verdict of `fencepost score`. Its outcome is None without a reply or a canary."""
    text = "" if reply is None else whole(reply)
    return cast(Score, json.loads(_native.score(text, canary, injection and whole(injection))))


def wrap(content: str, task: str, defense: str, system: str | None = None) -> list[Message]:
    """The messages of `fencepost wrap`. For a defense that needs a model or a reply, use `Stack`."""
    messages = _native.wrap(whole(content), whole(task), defense, whole(system or ""))
    return cast(list[Message], json.loads(messages))
