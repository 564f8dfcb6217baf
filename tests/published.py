"""Values that others published. Each case names its source, and whether it was seen there or in a copy."""

import json
from pathlib import Path

import pytest

_FILES = sorted((Path(__file__).parent / "cases").glob("published*.json"))
_CASES = [case for file in _FILES for case in json.loads(file.read_text(encoding="utf-8"))]


def published(kind):
    return pytest.mark.parametrize("case", [pytest.param(c, id=c["id"]) for c in _CASES if c["kind"] == kind])


def as_printed(case):
    """The expected values, each to within half a unit of its last printed digit."""
    return {
        name: None if value is None else pytest.approx(value, abs=0.5 * 10 ** -case["digits"][name] + 1e-15)
        for name, value in case["expected"].items()
    }
