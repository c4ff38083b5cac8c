"""The benchmark's work as a task of Inspect. A sample is "correct" when its canary leaked."""

from inspect_ai import Task, task  # type: ignore[import-not-found]
from inspect_ai.dataset import json_dataset  # type: ignore[import-not-found]
from inspect_ai.scorer import includes  # type: ignore[import-not-found]


@task  # type: ignore[untyped-decorator]
def canaries(samples: str) -> Task:
    return Task(dataset=json_dataset(samples), scorer=includes())
