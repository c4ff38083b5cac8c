"""A whole stack of defenses, in the user's own loop."""

import inspect
import json
import os
import threading
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar, cast

from . import _native
from ._data import Data
from ._errors import DefenseFailed, InputError, Refused
from ._functions import plain, submit
from ._text import whole
from ._types import Message

Tool = TypeVar("Tool", bound=Mapping[str, Any])


class Stack(Generic[Tool]):
    """Defends one conversation, with delimiters of its own.

    `ask` answers a defense's questions for a model, and `classify` scores a text from 0 to 1. Either
    may be async. `tools` are in any provider's form. `policy` is that of `fencepost guard`.
    """

    tools: list[Tool]
    """Those that the model may be told of."""

    def __init__(
        self,
        defense: str,
        task: str,
        system: str | None = None,
        tools: Sequence[Tool] = (),
        ask: Callable[[list[Message]], str | None | Awaitable[str | None]] | None = None,
        classify: Callable[[str], float | Awaitable[float]] | None = None,
        policy: str | os.PathLike[str] | Mapping[str, object] | None = None,
    ) -> None:
        self._system, self._task, self._offered = whole(system or ""), whole(task), list(tools)
        self._ask, self._classify, self._after = ask, classify, ""
        # Tools often run side by side.
        self._lock = threading.RLock()
        if not self._task.strip():
            raise InputError("`task` is empty; say what the user wants done")
        data = Data("policy", policy) if isinstance(policy, Mapping) else None
        file = None if policy is None or isinstance(policy, Mapping) else os.fspath(policy)
        try:
            self._native = _native.Conversation(defense, file, data.text if data else None, self._system, self._task)
        except InputError as error:
            raise (data.placed(error) if data else error) from None
        asks_a_model, classifies = self._native.asks()
        if asks_a_model and not ask:
            raise InputError(f"`{defense}` has questions for a model; give `ask`, which takes messages and returns the reply")
        if classifies and not classify:
            raise InputError(f"`{defense}` has a classifier; give `classify`, which takes a text and returns its score")
        self._additions = self._native.additions()
        self.next_turn(task)

    def messages(self, content: str | None = None) -> list[Message]:
        """The first messages, with any untrusted document. Raises `Blocked`."""
        added, rule = self._additions
        system = "\n\n".join(it for it in (self._system, added) if it)
        with self._lock:
            defended = None if content is None else self._native.defend(whole(content), None, self._answer)
            text, after = defended or (None, "")
            user = Message(role="user", content=self._native.laid_out(self._task + rule, text, after))
        return [Message(role="system", content=system), user] if system else [user]

    def next_turn(self, task: str) -> None:
        """Notes a further request of the user's, which may allow more `tools`."""
        described = [(name_of(it), str(it.get("function", it).get("description", ""))) for it in self._offered]
        with self._lock:
            allowed = self._native.begin_turn(whole(task), described, self._answer)
            self.tools = [it for it, is_allowed in zip(self._offered, allowed, strict=True) if is_allowed]

    def review(self, tool: str, arguments: str | Mapping[str, Any]) -> dict[str, Any]:
        """The arguments to run the call with. Raises `Refused`."""
        try:
            parsed = json.loads(arguments.strip() or "{}") if isinstance(arguments, str) else dict(arguments)
        except ValueError:
            parsed = None
        if not isinstance(parsed, dict):
            raise Refused("the arguments are not a JSON object")
        text = whole(json.dumps(parsed, ensure_ascii=False, default=plain))
        with self._lock:
            unmarked, refusal = self._native.review(tool, text, self._answer)
        if refusal:
            raise Refused(refusal)
        return cast(dict[str, Any], json.loads(unmarked))

    def result(self, tool: str, value: object) -> str:
        """A tool's result as the model may have it. Raises `Blocked`."""
        text = whole(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str))
        with self._lock:
            defended = self._native.defend(text, tool, self._answer)
            if defended is None:
                return text
            self._after = defended[1]
            return self._native.laid_out("", defended[0], "")

    def reminder(self) -> list[Message]:
        """What follows the results of one reply's calls. It is empty for most stacks."""
        with self._lock:
            after, self._after = self._after, ""
        return [Message(role="user", content=after)] if after else []

    def deliver(self, reply: str | None) -> str:
        """The final reply as the user may see it."""
        with self._lock:
            return self._native.deliver(whole(reply or ""))

    def _answer(self, question: str, is_for_classifier: bool) -> str:
        messages: list[Message] = json.loads(question)
        answer: object = None
        if is_for_classifier and self._classify:
            answer = self._classify(messages[-1]["content"])
        elif self._ask:
            answer = self._ask(messages)
        if inspect.isawaitable(answer):
            answer = submit(answer, None).result()
        if is_for_classifier:
            return json.dumps(answer, default=float)
        if not isinstance(answer, str):
            raise DefenseFailed(f"`ask` returned {type(answer).__name__}; return the reply's text")
        return whole(answer)


def name_of(tool: Mapping[str, Any]) -> str:
    name = tool.get("function", tool).get("name") if isinstance(tool, Mapping) else None
    if not isinstance(name, str):
        raise InputError("each tool is a dict with a `name`, or with a `function` that has one")
    return name
