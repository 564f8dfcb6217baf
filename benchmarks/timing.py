"""Measures whole processes, for both benchmarks."""

import compileall
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import precall


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    megabytes: float
    output: bytes


def run(*arguments: str) -> Run:
    """Runs Python with these arguments."""
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as child:
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(output.decode())
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Run(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes, output)


def compile_precall() -> None:
    """As pip did for the other libraries."""
    compileall.compile_dir(Path(precall.__file__).parent, quiet=1)


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)
