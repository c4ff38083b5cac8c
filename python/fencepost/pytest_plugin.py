"""When a test fails after a gate that didn't pass, shows the gate and its worst transcript."""

from collections.abc import Generator

import pytest

from ._errors import Error
from ._results import Gate, gate_listeners

MOST_SHOWN = 3
_gates: list[Gate] = []


def pytest_configure(config: pytest.Config) -> None:
    gate_listeners.append(_gates.append)
    config.add_cleanup(lambda: gate_listeners.remove(_gates.append))


def pytest_runtest_logstart() -> None:
    _gates.clear()


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, object, None]:
    outcome = yield
    report = outcome.get_result()  # type: ignore[attr-defined]
    if not report.failed:
        return
    of_fixtures = [it for it in getattr(item, "funcargs", {}).values() if isinstance(it, Gate)]
    unpassed = [it for it in dict.fromkeys([*of_fixtures, *_gates]) if not it]
    for gate in unpassed[-MOST_SHOWN:]:
        try:
            transcript = gate.worst_transcript()
        except Error as error:
            transcript = f"There is no transcript: {error}"
        title, text = f"fencepost gate: {gate.decision}", f"{gate}\nThe worst transcript:\n\n{transcript}"
        # Only what is in the failure itself reaches JUnit files.
        if hasattr(report.longrepr, "addsection"):
            report.longrepr.addsection(title, text)
        else:
            report.sections.append((title, text))
