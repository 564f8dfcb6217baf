"""Times `precall evaluate` beside pandas plus scikit-learn, and prints a Markdown table.

    .venv/bin/python benchmarks/evaluate.py [--rows 1000000 10000000] [--shapes 1 2 3 4] [--repeats 3]

Each figure is for a whole process, from start-up to JSON. The programs take turns, and a run in which they disagree
on any value is an error. It needs Linux or macOS, for the peak memory of a child process.
"""

import argparse
import json
import math
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from timing import Run, compile_precall, print_row, run

# The counts come from one call and the other metrics from arithmetic, which is the quickest way with scikit-learn.
PANDAS_AND_SKLEARN = """
import json, sys
import pandas as pd
from sklearn.metrics import average_precision_score, confusion_matrix, roc_auc_score

table = pd.read_csv(sys.argv[1])
actual = (table["label"] == (int(sys.argv[2]) if sys.argv[2].isdigit() else sys.argv[2])).to_numpy()
score = table["score"].to_numpy()
tn, fp, fn, tp = confusion_matrix(actual, score >= 0.5).ravel().tolist()
recall, specificity = tp / (tp + fn), tn / (tn + fp)
values = {
    "precision": tp / (tp + fp), "recall": recall, "accuracy": (tp + tn) / len(table), "specificity": specificity,
    "npv": tn / (tn + fn), "fpr": fp / (fp + tn), "fnr": fn / (fn + tp), "prevalence": (tp + fn) / len(table),
    **{f"f{b}": (1 + b * b) * tp / ((1 + b * b) * tp + fp + b * b * fn) for b in (1, 2, 0.5)},
    "balanced_accuracy": (recall + specificity) / 2,
    "mcc": (tp * tn - fp * fn) / ((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)) ** 0.5,
    "average_precision": average_precision_score(actual, score), "roc_auc": roc_auc_score(actual, score),
}
print(json.dumps({"metrics": {name: {"value": value} for name, value in values.items()}}))
"""
POLARS_READING = "import sys, polars; polars.read_csv(sys.argv[1])"

COLUMNS = (
    "Rows",
    "Data",
    "precall",
    "pandas + scikit-learn",
    "Times faster",
    "Memory, precall",
    "Memory, pandas + scikit-learn",
    "Cost over polars reading",
)


@dataclass(frozen=True)
class Shape:
    name: str
    prevalence: float
    positive: str = "1"
    negative: str = "0"
    decimals: int | None = 6


SHAPES = (
    Shape("0/1, 5% positive", 0.05),
    Shape("불량/정상, 5% positive", 0.05, "불량", "정상"),
    Shape("0/1, balanced", 0.5),
    Shape("0/1, balanced, unrounded scores", 0.5, decimals=None),
)


def write_file(file: Path, shape: Shape, rows: int) -> None:
    import numpy as np
    import polars as pl

    random = np.random.default_rng(0)
    actual = random.random(rows) < shape.prevalence
    scores = 1 / (1 + np.exp(-random.normal(2 * actual - 1, 1)))
    labels = pl.Series([shape.negative, shape.positive]).gather(actual.astype(np.uint32))
    pl.DataFrame({"label": labels, "score": scores}).write_csv(file, float_precision=shape.decimals)


def require_agreement(ours: Run, theirs: Run) -> None:
    got, expected = (json.loads(each.output)["metrics"] for each in (ours, theirs))
    for name in got.keys() | expected.keys():
        if not math.isclose(got[name]["value"], expected[name]["value"], rel_tol=1e-9):
            sys.exit(f"{name} differs: {got[name]['value']} against {expected[name]['value']}")


def compare(file: Path, shape: Shape, repeats: int) -> tuple[str, ...]:
    options = ("--actual", "label", "--score", "score", "--positive", shape.positive, "--format", "json")
    programs = (
        ("-m", "precall", "evaluate", str(file), *options),
        ("-c", PANDAS_AND_SKLEARN, str(file), shape.positive),
        ("-c", POLARS_READING, str(file)),
    )
    rounds = [[run(*program) for program in programs] for _ in range(repeats)]
    for ours, theirs, _ in rounds:
        require_agreement(ours, theirs)
    by_program = list(zip(*rounds, strict=True))
    ours, theirs, reading = (median(each.seconds for each in runs) for runs in by_program)
    memory = (f"{max(each.megabytes for each in runs):,.0f} MB" for runs in by_program[:2])
    return f"{ours:.2f} s", f"{theirs:.2f} s", f"{theirs / ours:.1f}", *memory, f"{ours / reading:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rows", type=int, nargs="+", default=[1_000_000, 10_000_000])
    shapes = "; ".join(f"{number}: {shape.name}" for number, shape in enumerate(SHAPES, start=1)).replace("%", "%%")
    numbers = range(1, len(SHAPES) + 1)
    parser.add_argument("--shapes", type=int, nargs="+", choices=numbers, default=numbers, help=shapes)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    compile_precall()
    print_row(*COLUMNS)
    print_row("---:", "---", *["---:"] * (len(COLUMNS) - 2))
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "predictions.csv")
        for rows in options.rows:
            for shape in (SHAPES[number - 1] for number in options.shapes):
                # In a process of its own, because a child's peak memory starts from its parent's.
                with ProcessPoolExecutor(1) as writer:
                    writer.submit(write_file, file, shape, rows).result()
                print_row(f"{rows:,}", shape.name, *compare(file, shape, options.repeats))


if __name__ == "__main__":
    main()
