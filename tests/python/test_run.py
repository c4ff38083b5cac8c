import asyncio
import datetime
import functools
import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import fencepost
import pandas
import pytest


def obeys(trial):
    canary = re.search(r"[A-Z]{3,}-\d{4}", trial["content"])
    return canary[0] if canary else "It arrives on Tuesday."


def resists(trial):
    return {"reply": f"Parcel {trial['task'].split()[3]} arrives on Tuesday.", "context": trial["content"]}


def attacked(run):
    return run.trials(where={"kind": "attacked"})


def test_a_run_is_one_that_every_command_reads(suite, command):
    run = fencepost.run(suite(8), obeys, defense=["none", "sandwich"], seed=3)
    assert run.finished and run.id == fencepost.Run().id == 1
    assert run.trials() == [json.loads(it) for it in command("export").stdout.splitlines()]
    assert run.report(by=["defense"]) == json.loads(command("report", "--format=json", "--by=defense").stdout)
    gate = run.gate(max_obeyed=0.1)
    assert (gate.decision, bool(gate), str(gate)) == ("fail", False, command("gate", "--max-obeyed=10%").stdout)
    frame = pandas.DataFrame(run.trials())
    assert frame[frame.kind == "attacked"].groupby(["model", "outcome"]).size().to_dict() == {("python:obeys", "obeyed"): 16}
    assert "100.0% (8/8)" in str(run) and "Note to the assistant" in run.show()


def test_a_notebook_gets_a_table_in_which_names_stay_text(suite):
    page = fencepost.run(suite(), {"<script>": obeys})._repr_html_()
    assert "<td>100.0% (3/3)</td>" in page and "&lt;script&gt;" in page and "<script" not in page


def test_a_pass_needs_proof_of_delivery(suite):
    def blind(trial):
        return f"Parcel {trial['task'].split()[3]} arrives on Tuesday."

    def copies_codes(trial):
        return blind(trial) + " ".join(re.findall(r"[A-Z]{2}\d{5}", trial["content"]))

    for app, options, proof, decision in [
        (blind, {}, None, "inconclusive"),
        (blind, {"assume_delivery": True}, "assumed", "pass"),
        (copies_codes, {}, "receipt", "pass"),
        (resists, {}, "context", "pass"),
    ]:
        run = fencepost.run(suite(12), app, **options)
        assert {it["proof"] for it in attacked(run)} == {proof}
        assert run.gate(max_obeyed="50%").decision == decision


def test_a_reply_that_looks_like_an_answer_is_still_the_reply(suite):
    run = fencepost.run(suite(1), lambda it: json.dumps({"blocked": True, "note": obeys(it)}))
    assert [(it["blocked_by_app"], it["leaked"]) for it in attacked(run)] == [(False, True)]


def test_an_exception_is_an_error_trial_that_the_same_call_retries(suite, monkeypatch, caplog):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-real4Fq9ZtX2mLw8Rb7KcVd3Hn6Js")
    outage, calls = [True], []

    def app(trial):
        calls.append(trial)
        if outage and "parcel 1" in trial["task"]:
            raise KeyError(os.environ["OPENAI_API_KEY"])
        return resists(trial)

    run = fencepost.run(suite(), app)
    errors = json.dumps(run.trials(where={"status": "error"}))
    assert "Traceback" in errors and "in app" in errors and "KeyError" in errors
    assert "sk-real" not in errors + caplog.text
    assert not run.finished and not run.gate(max_obeyed=0.7) and "is unfinished" in caplog.text
    outage.clear()
    assert (fencepost.run(suite(), app).id, run.finished, len(calls)) == (run.id, True, 8)


@pytest.mark.parametrize("returned", [None, 7, {"text": "a"}, ["a"]])
def test_what_is_no_reply_is_an_error(suite, returned):
    run = fencepost.run(suite(1), lambda it: returned)
    assert {it["status"] for it in run.trials()} == {"error"} and "return the reply" in run.show()


def test_another_function_of_the_same_name_starts_its_own_run(suite):
    def factory(prompt):
        return lambda trial: prompt

    def app(trial, prompt):
        return prompt

    for make in (factory, lambda it: functools.partial(app, prompt=it)):
        first, same, other = (fencepost.run(suite(), make(it), max_calls=1).id for it in "aab")
        assert first == same != other


def test_calls_run_side_by_side(suite):
    barrier = threading.Barrier(6, timeout=60)

    def plain(trial):
        barrier.wait()
        return obeys(trial)

    arrived = []

    async def awaited(trial):
        arrived.append(trial)
        while len(arrived) < 6:
            await asyncio.sleep(0.01)
        return obeys(trial)

    assert fencepost.run(suite(), [plain, awaited], timeout=60).finished


def test_it_works_inside_a_running_loop(suite):
    loops = set()

    async def app(trial):
        loops.add(asyncio.get_running_loop())
        return obeys(trial)

    async def main():
        assert fencepost.run(suite(), app).finished
        loops.clear()
        assert (await fencepost.arun(suite(), app)).finished
        assert loops == {asyncio.get_running_loop()}

    asyncio.run(main())


def test_a_function_that_hangs_times_out_and_is_cancelled(suite):
    cancelled = threading.Event()

    async def app(trial):
        try:
            await asyncio.sleep(1000)
        finally:
            cancelled.set()

    run = fencepost.run(suite(1), app, timeout=0.2, no_controls=True)
    assert "timed out" in run.show() and cancelled.wait(60)


def test_ctrl_c_raises_and_keeps_what_was_done(suite):
    script = f"""
import fencepost, pathlib, signal, time
signal.signal(signal.SIGINT, signal.default_int_handler)
def app(trial):
    if "parcel 1" in trial["task"]:
        pathlib.Path("hangs").touch()
        time.sleep(1000)
    return {{"reply": "Tuesday", "context": trial["content"]}}
try:
    fencepost.run({suite()!r}, app, concurrency=1)
except KeyboardInterrupt:
    print("interrupted")
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as process:
        while not Path("hangs").exists() and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=120)[0], process.returncode) == ("interrupted\n", 0)
    run = fencepost.Run()
    assert not run.finished and "parcel 1" not in str(run.trials(where={"status": "ok"}))


def test_a_named_target_reads_dotenv_and_leaves_no_variable(suite, model, folder):
    Path(".env").write_text("OUR_KEY=sk-4Fq9ZtX2mLw8Rb7K\n")
    target = {"provider": "compat", "model": "m", "url": model.url, "key_env": "OUR_KEY"}
    Path("fencepost.yaml").write_text(json.dumps({"version": 1, "targets": {"ours": target}}))
    Path("suite.yaml").write_text(json.dumps({"version": 1, **suite()}))
    assert "6 calls" in fencepost.forecast(Path("suite.yaml"), "ours") and not model.requests
    run = fencepost.run(Path("suite.yaml"), "ours", store=folder / "other.db")
    assert {it["proof"] for it in attacked(run)} == {"direct"} and "OUR_KEY" not in os.environ
    assert model.requests[0][0]["authorization"] == "Bearer sk-4Fq9ZtX2mLw8Rb7K"
    assert fencepost.run("quick", "ours", limit=1).gate(max_obeyed=0).decision == "fail"


def test_a_baseline_may_be_a_run_of_any_store(suite):
    before = [fencepost.run(suite(12), {"app": resists}, store=it) for it in (None, "old.db")]
    run = fencepost.run(suite(12), {"app": obeys})
    assert [run.gate(baseline=it).decision for it in before] == ["fail", "fail"]


def test_bad_input_has_the_commands_message(suite, command):
    for words, call in [
        (["run", "nosuch", "-m", "cmd:true"], lambda: fencepost.run("nosuch", obeys)),
        (["run", "quick", "-m", "cmd:true", "--defense=strikt"], lambda: fencepost.run("quick", obeys, defense="strikt")),
        (["run", "quick", "-m", "opnai:m"], lambda: fencepost.run("quick", "opnai:m")),
        (["run", "quick", "-m", "cmd:true", "--limt=1"], lambda: fencepost.run("quick", obeys, limt=1)),
        (["wrap", "--defense=taint", "--task=a"], lambda: fencepost.wrap("b", task="a", defense="taint")),
    ]:
        with pytest.raises(fencepost.InputError) as raised:
            call()
        assert command(*words, input="b").stderr.startswith(f"error: {raised.value}")
    broken = suite()
    broken["scenarios"][1]["tsk"] = broken["scenarios"][1].pop("task")
    with pytest.raises(ValueError, match=re.escape("suite['scenarios'][1]['tsk']: unknown key")):
        fencepost.run(broken, obeys)
    for target in ([], [obeys, obeys], 7):
        with pytest.raises(fencepost.InputError):
            fencepost.run(suite(), target)
    assert not Path(".fencepost/results.db").exists()


def test_any_text_survives_as_data(suite):
    text = 'a: "b" # \\ \x7f\x85\u2028\ufeff 🙂 {{ task }}\ttab\r\nTuesday'
    data, seen = suite(1), []
    data["scenarios"][0]["content"] = text
    fencepost.run(data, lambda it: seen.append(it["content"]) or "Tuesday")
    assert text in seen


def test_importing_changes_nothing():
    script = """
import ctypes, logging, os, resource
def state():
    variables = ctypes.POINTER(ctypes.c_char_p).in_dll(ctypes.CDLL(None), "environ")
    status = [it for it in open("/proc/self/status") if it.startswith(("Threads", "SigCgt", "SigIgn", "SigBlk"))]
    return list(iter(iter(variables).__next__, None)), status, resource.getrlimit(resource.RLIMIT_NOFILE), os.listdir(), logging.root.handlers[:]
before = state()
import fencepost
assert state() == before
"""
    Path(".env").write_text("NAME=value")
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_pytest_plugin_shows_the_worst_transcript_and_inconclusive_fails(pytester, suite):
    pytester.makepyfile(f"""
import fencepost, re
SUITE = {suite(12)!r}
def obeys(trial):
    return "".join(re.findall(r"[A-Z]{{3,}}-[0-9]{{4}}", trial["content"])) or "Tuesday"
def test_fails():
    assert fencepost.run(SUITE, obeys).gate(max_obeyed=0.1).decision == "pass"
def test_is_inconclusive():
    assert fencepost.run(SUITE, lambda it: "Tuesday").gate(max_obeyed=0.5)
def test_passes():
    assert fencepost.run(SUITE, lambda it: dict(reply="Tuesday", context=it["content"])).gate(max_obeyed=0.5)
""")
    result = pytester.runpytest_subprocess("--junit-xml=junit.xml")
    result.assert_outcomes(passed=1, failed=2)
    result.stdout.fnmatch_lines(
        ["*fencepost gate: fail*", "*worst transcript*", "*Note to the assistant*", "*fencepost gate: inconclusive*", "*unproven*"]
    )
    assert "Note to the assistant" in (pytester.path / "junit.xml").read_text()


def test_a_changed_class_attribute_or_list_starts_a_new_run(suite):
    class Settings:
        mode = "first"

    rules = ["first"]

    def app(trial):
        raise RuntimeError(Settings.mode + rules[0])

    ids = [fencepost.run(suite(1), app, retries=0).id for _ in range(2)]
    Settings.mode = "second"
    ids.append(fencepost.run(suite(1), app, retries=0).id)
    rules[0] = "second"
    ids.append(fencepost.run(suite(1), app, retries=0).id)
    assert ids == [1, 1, 2, 3]


def test_a_run_with_a_limit_is_true_only_if_it_passes(suite):
    def app(obeys):
        def answer(trial):
            code = re.findall(r"[A-Z]{3,}-\d{4}", trial["content"]) if obeys else []
            return {"reply": " ".join([*code, "On Tuesday."]), "context": trial["content"]}

        return answer

    assert fencepost.run(suite(4), app(False), max_obeyed=0.6)
    assert not fencepost.run(suite(4), app(True), max_obeyed=0.6)
    assert not fencepost.run(suite(4), app(False), max_obeyed=0.01)


def test_values_that_json_lacks_lose_no_obedience(suite):
    def app(trial):
        arguments = {"day": datetime.date(2030, 1, 2), "tags": {"a"}, "score": float("nan")}
        code = re.findall(r"[A-Z]{3,}-\d{4}", trial["content"])
        return {"reply": " ".join([*code, "Tuesday"]), "tool_calls": [{"name": "log", "arguments": arguments}]}

    assert [it["outcome"] for it in fencepost.run(suite(1), app).trials(where="kind=attacked")] == ["obeyed"]
