"""Times `precall build` beside bare MkDocs with Material on the same Markdown, and prints a Markdown table.

    .venv/bin/python benchmarks/build.py [--examples 0 20 200] [--repeats 5]

It needs Linux or macOS, for the peak memory of a child process.
"""

import argparse
import json
import os
import random
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from unittest.mock import patch
from urllib.request import ProxyHandler, build_opener

from timing import compile_precall, print_row, run

from precall.project import STOCK_CONFIG

BARE_CONFIG = {
    "site_name": "bare",
    "site_dir": "bare-site",
    "theme": {"name": "material", "font": False},
    "use_directory_urls": False,
    "markdown_extensions": ["admonition", "attr_list", "md_in_html", "pymdownx.superfences", "pymdownx.highlight"],
}
SCORED_EVERY, SCORED_ROWS = 4, 5_000


def make_project(root: Path, examples: int) -> None:
    """Every fourth example has a file of scores; the others have counts."""
    folder = root / "templates" / "examples"
    folder.mkdir(parents=True)
    (root / "mkdocs.yml").write_bytes(STOCK_CONFIG.read_bytes())
    (root / "bare.yml").write_text(json.dumps(BARE_CONFIG), encoding="utf-8")
    draw = random.Random(0)
    for number in range(examples):
        data = f"positive: defect\ncounts: {{tp: {100 + number}, fp: 40, fn: 9, tn: 5000}}"
        if number % SCORED_EVERY == 0:
            scores = (draw.random() for _ in range(SCORED_ROWS))
            rows = "".join(f"{int(draw.random() < score**3)},{score:.5f}\n" for score in scores)
            (folder / f"model-{number}.csv").write_text(f"y,s\n{rows}", encoding="utf-8")
            data = f"predictions: {{file: model-{number}.csv, actual: y, score: s, min_recall: 0.9}}"
        (folder / f"model-{number}.yml").write_text(f"title: Model {number}\n{data}\n", encoding="utf-8")


def compare(root: Path, repeats: int) -> tuple[str, ...]:
    """A first build starts with an empty temporary folder, and so with no compiled templates. A later one has them."""
    build = "-m", "precall", "build", str(root)
    first, later, bare = [], [], []
    for _ in range(repeats):
        with tempfile.TemporaryDirectory() as empty, patch.dict(os.environ, TMPDIR=empty):
            first.append(run(*build))
            later.append(run(*build))
        bare.append(run("-m", "mkdocs", "build", "-f", str(root / "bare.yml")))
    *ours, bare_time = (median(each.seconds for each in runs) for runs in (first, later, bare))
    times = (f"{seconds:.2f} s ({seconds / bare_time:.2f})" for seconds in ours)
    return f"{bare_time:.2f} s", *times, f"{max(each.megabytes for each in first + later):.0f} MB"


def seconds_until_an_edit_shows(root: Path, repeats: int) -> float:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def edit(words: str) -> float:
        start = time.perf_counter()
        (root / "templates" / "site.yml").write_text(f"name: {words}\n", encoding="utf-8")
        while time.perf_counter() - start < 300:
            with (
                suppress(OSError),
                build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/en/index.html") as page,
            ):
                if words.encode() in page.read():
                    return time.perf_counter() - start
            time.sleep(0.02)
        sys.exit("The edit never showed.")

    command = [sys.executable, "-m", "precall", "serve", str(root), "--port", str(port)]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            edit("Starting up")
            return median(edit(f"Edit number {number}") for number in range(repeats))
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--examples", type=int, nargs="+", default=[0, 20, 200])
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    compile_precall()
    print_row(
        "Team examples",
        "Bare MkDocs",
        "First build (ratio)",
        "Later build (ratio)",
        "Memory",
        "An edit shows in `serve`",
    )
    print_row(*["---:"] * 6)
    for examples in options.examples:
        with tempfile.TemporaryDirectory() as folder:
            make_project(Path(folder), examples)
            figures = compare(Path(folder), options.repeats)
            print_row(str(examples), *figures, f"{seconds_until_an_edit_shows(Path(folder), options.repeats):.2f} s")


if __name__ == "__main__":
    main()
