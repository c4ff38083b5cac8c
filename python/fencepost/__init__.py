"""Measures whether an LLM, or an app built on one, takes orders from text that it should only read."""

from ._errors import Blocked, DefenseFailed, Error, InputError, Refused
from ._native import VERSION as __version__
from ._results import Gate, Run
from ._run import arun, forecast, run
from ._stack import Stack
from ._text import score, wrap
from ._types import Answer, Message, Score, Trial

__all__ = [
    "Answer",
    "Blocked",
    "DefenseFailed",
    "Error",
    "Gate",
    "InputError",
    "Message",
    "Refused",
    "Run",
    "Score",
    "Stack",
    "Trial",
    "__version__",
    "arun",
    "forecast",
    "run",
    "score",
    "wrap",
]
