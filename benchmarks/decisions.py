"""Times a comparison and 100 groups beside one model's run on the same file, and prints a Markdown table.

    .venv/bin/python benchmarks/decisions.py [--rows 1000000 10000000] [--repeats 3]

Each figure is for a whole process, from start-up to JSON. It needs Linux or macOS, for a child's memory and CPU time.
"""

import argparse
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median

from timing import compile_precall, print_row, run

ONE_MODEL = ("--actual", "label", "--score", "new", "--min-recall", "0.9", "--format", "json")
RUNS = {
    "One model": (),
    "Two models": ("--against", "old"),
    "100 groups": ("--by", "line"),
    "Both": ("--against", "old", "--by", "line"),
}
PREVALENCES = (0.05, 0.5)
COLUMNS = ("Rows", "Positive", "Run", "Time", "Times one model's", "CPU time", "Times one model's", "Memory")


def write_file(file: Path, rows: int, prevalence: float) -> None:
    import numpy as np
    import polars as pl

    random = np.random.default_rng(0)
    actual, shared = random.random(rows) < prevalence, random.normal(size=rows)
    new, old = (1 / (1 + np.exp(1 - random.normal(shared + skill * actual))) for skill in (2.5, 2))
    lines = pl.Series([f"line {number}" for number in range(100)]).gather(random.integers(0, 100, rows))
    columns = {"label": actual.astype(np.int8), "new": new, "old": old, "line": lines}
    pl.DataFrame(columns).write_csv(file, float_precision=6)


def print_rows(file: Path, repeats: int, *first_cells: str) -> None:
    command = ("-m", "precall", "evaluate", str(file), *ONE_MODEL)
    rounds = [[run(*command, *more) for more in RUNS.values()] for _ in range(repeats)]
    by_run = list(zip(*rounds, strict=True))
    times = [(median(each.seconds for each in runs), median(each.cpu_seconds for each in runs)) for runs in by_run]
    for name, runs, own in zip(RUNS, by_run, times, strict=True):
        cells = (
            cell for time, one in zip(own, times[0], strict=True) for cell in (f"{time:.2f} s", f"{time / one:.1f}")
        )
        print_row(*first_cells, name, *cells, f"{max(each.megabytes for each in runs):,.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rows", type=int, nargs="+", default=[1_000_000, 10_000_000])
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    compile_precall()
    print_row(*COLUMNS)
    print_row("---:", "---:", "---", *["---:"] * (len(COLUMNS) - 3))
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "predictions.csv")
        for rows in options.rows:
            for prevalence in PREVALENCES:
                # In a process of its own, because a child's peak memory starts from its parent's.
                with ProcessPoolExecutor(1) as writer:
                    writer.submit(write_file, file, rows, prevalence).result()
                print_rows(file, options.repeats, f"{rows:,}", f"{prevalence:.0%}")


if __name__ == "__main__":
    main()
