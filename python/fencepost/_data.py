"""A suite or a policy as Python data, with errors that name the key and not a line of JSON."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping

from ._errors import InputError
from ._text import whole

MOST_DEPTH = 64


class Data:
    def __init__(self, name: str, value: Mapping[str, object]) -> None:
        self.name = name
        lines = list(written({"version": 1, **value}, name, "", 0))
        self.places = [place for place, _ in lines]
        self.text = "\n".join(line for _, line in lines)

    def placed(self, error: InputError) -> InputError:
        def place(found: re.Match[str]) -> str:
            return self.places[min(int(found[1]), len(self.places)) - 1]

        return InputError(re.sub(rf"(?<![\w./]){self.name}:(\d+):\d+", place, str(error)))


def written(value: object, place: str, key: str, depth: int) -> Iterator[tuple[str, str]]:
    """Lines of YAML, each with the place of its value."""
    end = "," if depth else ""
    if depth > MOST_DEPTH:
        raise InputError(f"{place[:200]}: over the limit of {MOST_DEPTH} levels")
    if isinstance(value, Mapping):
        yield place, key + "{"
        for name, it in value.items():
            yield from written(it, f"{place}[{name!r}]", scalar(str(name)) + ": ", depth + 1)
        yield place, "}" + end
    elif isinstance(value, (str, int, float, os.PathLike)) or value is None:
        yield place, key + scalar(value) + end
    elif isinstance(value, Iterable) and not isinstance(value, bytes):
        yield place, key + "["
        for index, it in enumerate(value):
            yield from written(it, f"{place}[{index}]", "", depth + 1)
        yield place, "]" + end
    else:
        raise InputError(f"{place}: a {type(value).__name__} can't go here; use text, numbers, lists and dicts")


def scalar(value: object) -> str:
    """pandas marks an empty cell with NaN."""
    if isinstance(value, (str, os.PathLike)):
        text = json.dumps(whole(os.fspath(value)), ensure_ascii=False)
        # YAML takes these only as escapes.
        return re.sub("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]", lambda it: f"\\u{ord(it[0]):04x}", text)
    return json.dumps(value).replace("NaN", "null")
