"""The samples and tables in the manual's page on prediction files are true."""

import re
from pathlib import Path
from typing import get_args

import duckdb
import numpy as np
import pandas as pd
import pytest

from precall import Sweep
from precall.evaluation import evaluate_file
from precall.evaluation.notices import Kind
from precall.predictions import Request

PAGE = Path(__file__).parents[2] / "docs" / "manual" / "prediction-files.md"
TEXT = PAGE.read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", ["DOUBLE", "FLOAT"])
def test_the_query_keeps_the_counts_at_every_threshold_with_four_decimals(tmp_path, kind):
    random = np.random.default_rng(0)
    scores = np.concatenate([np.arange(10_001) / 10_000, random.random(20_000).round(6)])
    actual = random.random(len(scores)) < scores
    with duckdb.connect() as database:
        database.register("cases", pd.DataFrame({"actual": actual, "score": scores}))
        database.execute(f"CREATE TABLE predictions AS SELECT actual, score::{kind} AS score FROM cases")
        database.sql(re.search("```sql(.*?)```", TEXT, re.S)[1]).write_csv(str(tmp_path / "grouped.csv"))

    grouped = evaluate_file(Request(tmp_path / "grouped.csv", actual="actual", score="score", count="n")).sweep
    whole, thresholds = Sweep.of(actual, scores), np.arange(10_001) / 10_000
    assert len(grouped.curve().thresholds) == 10_001
    assert (grouped.positives.at_least(thresholds) == whole.positives.at_least(thresholds)).all()
    assert (grouped.negatives.at_least(thresholds) == whole.negatives.at_least(thresholds)).all()
    assert grouped.roc_auc.value == pytest.approx(whole.roc_auc.value, abs=1e-4)


def test_every_notice_is_listed():
    manual = TEXT + PAGE.with_name("decisions.md").read_text(encoding="utf-8")
    kinds = get_args(Kind)
    assert {"merged_labels", "skipped_rows"} <= {*kinds}
    assert [kind for kind in kinds if f"`{kind}`" not in manual] == []
