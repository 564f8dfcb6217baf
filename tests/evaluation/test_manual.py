"""The samples and tables in the manual's page on prediction files are true."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

import numpy as np
import pytest

import precall
from precall.evaluation.notices import Kind

PAGE = Path(__file__).parents[2] / "docs" / "manual" / "prediction-files.md"
TEXT = PAGE.read_text(encoding="utf-8")


def test_the_query_keeps_the_counts():
    random = np.random.default_rng(0)
    actual = random.integers(0, 2, 20_000)
    scores = random.beta(1 + actual, 2)
    with closing(sqlite3.connect(":memory:")) as database:
        database.create_function("FLOOR", 1, np.floor)  # not in every build of SQLite
        database.execute("CREATE TABLE predictions (actual, score)")
        database.executemany(
            "INSERT INTO predictions VALUES (?, ?)", zip(actual.tolist(), scores.tolist(), strict=True)
        )
        labels, rounded, counts = zip(*database.execute(re.search("```sql(.*?)```", TEXT, re.S)[1]), strict=True)

    whole = precall.evaluate(actual, score=scores, threshold=0.4321)
    grouped = precall.evaluate(labels, score=rounded, count=counts, threshold=0.4321)
    assert len(counts) < len(actual)
    assert grouped.counts == whole.counts
    assert grouped.metrics["roc_auc"].value == pytest.approx(whole.metrics["roc_auc"].value, abs=1e-4)


def test_every_notice_is_listed():
    manual = TEXT + PAGE.with_name("decisions.md").read_text(encoding="utf-8")
    assert [kind for kind in get_args(Kind) if f"`{kind}`" not in manual] == []
