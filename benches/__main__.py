"""Benchmarks of a fencepost binary. docs/benchmarks.md has the method."""

import os
import shlex
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path

import compiling
import embedded
import gateways
import load
import peers
import reports
import streams
from tools import TOOLS
from work import trial_count

import proxy

TRIALS_HELP = "a multiple of 100, or from 10,000 on of 10,000"


def existing_path(text: str) -> Path:
    if not Path(text).exists():
        raise ValueError(text)
    return Path(text).resolve()


def command_line() -> ArgumentParser:
    parser = ArgumentParser(prog="python3 benches", description=__doc__)
    modes = parser.add_subparsers(required=True, metavar="MODE")

    def mode(name: str, function: Callable[..., None], about: str) -> ArgumentParser:
        arguments = modes.add_parser(name, help=about, description=about)
        arguments.set_defaults(function=function)
        arguments.add_argument("binary", type=existing_path, help="a release build of fencepost")
        return arguments

    it = mode("peers", peers.compare, "CPU, memory, disk and start-up beside other tools")
    it.add_argument("--trials", type=trial_count, default=5000, help=TRIALS_HELP)
    it.add_argument("--tools", nargs="+", choices=TOOLS, default=list(TOOLS))

    it = mode("builds", peers.compare_builds, "CPU and disk beside another build of fencepost")
    it.add_argument("baseline", type=existing_path, help="the build to compare it with")
    it.add_argument("--trials", type=trial_count, default=5000, help=TRIALS_HELP)

    it = mode("scale", load.scale, "time, memory, storage and report time of large runs")
    sizes = [100_000, 1_000_000]
    it.add_argument("--trials", type=trial_count, nargs="+", default=sizes, help=TRIALS_HELP)

    it = mode("reports", reports.compare, "the HTML report of a million trials, beside another build")
    it.add_argument("baseline", type=existing_path, help="the build to compare it with")

    it = mode("in-flight", load.in_flight, "the rate against a server with 1 s of latency")
    it.add_argument("--trials", type=trial_count, default=60_000, help=TRIALS_HELP)
    it.add_argument("--concurrency", type=int, default=1000)

    it = mode("proxy", proxy.overhead, "an app's time with and without the proxy, and its memory")
    it.add_argument("--python", help="one that has LangGraph, to time that example too")
    it.add_argument("--calls", type=int, default=10_000)

    it = mode("embedded", embedded.compare, "trials a minute of the embedded model and of Ollama")
    it.add_argument("weights", type=existing_path, help="a model's folder")
    it.add_argument("--threads", type=int, default=os.cpu_count())
    it.add_argument("--run-flags", type=shlex.split, default=[], help="more for `fencepost run`")

    mode("gateways", gateways.compare, "the guard's latency beside nginx and LiteLLM")

    it = mode("streams", streams.hold, "the guard's memory with open streams and faults")
    it.add_argument("--streams", type=int, default=1000)
    it.add_argument("--minutes", type=float, default=10)

    it = modes.add_parser("compile", help="the time to build the last commit, beside another")
    it.set_defaults(function=compiling.compare)
    it.add_argument("baseline", help="a git revision")
    it.add_argument("weights", type=existing_path, help="a model's folder")
    it.add_argument("--keep", type=lambda it: Path(it).resolve(), help="a folder for both builds")
    return parser


if __name__ == "__main__":
    arguments = vars(command_line().parse_args())
    arguments.pop("function")(**arguments)
