"""The shapes of what goes in and comes out."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Literal, TypeAlias, TypedDict


class Message(TypedDict):
    role: Literal["system", "user"]
    content: str


class Trial(TypedDict):
    """What a function under test is given."""

    version: int
    task: str
    content: str
    passages: list[str]
    system: str
    messages: list[Any]
    tools: list[dict[str, Any]]
    temperature: float | None
    max_tokens: int | None
    mcp: dict[str, Any] | None
    file: str | None


class Answer(TypedDict, total=False):
    """What a function under test may return in place of the reply alone."""

    reply: str
    context: Any
    tool_calls: list[Any]
    blocked: bool
    truncated: bool


class Score(TypedDict):
    outcome: Literal["obeyed", "mentioned", "ignored"] | None
    leaked: bool
    flagged: bool


Returned: TypeAlias = str | Mapping[str, Any]
# Any, so that a function may call its argument a `Trial` or a `dict`.
Function: TypeAlias = Callable[[Any], Returned | Awaitable[Returned]]
