"""Seeded predictions of two models on three lines. The new one is better, except on line c."""

import shutil
import warnings

import numpy as np

import precall
from precall.project import STOCK_TEMPLATES

STARTER = STOCK_TEMPLATES / "starter" / "templates" / "examples"


def columns(seed=0, rows=1500):
    random = np.random.default_rng(seed)
    actual, line = random.random(rows) < 0.3, random.choice([*"abc"], rows, p=[0.45, 0.43, 0.12])
    shared, new, old = random.normal(size=(3, rows))
    logits = shared + new + actual * np.where(line == "c", 0.8, 5.5), shared + old + actual * 3
    score, against = np.round(1 / (1 + np.exp(2 - np.array(logits))), 3)
    return {"actual": actual.astype(int), "score": score, "against": against, "by": line}


def without(given, *names):
    return {name: column for name, column in given.items() if name not in names}


def quietly(**arguments):
    with warnings.catch_warnings(action="ignore", category=precall.PrecallWarning):
        return precall.evaluate(**arguments)


def add_starter_comparison(project):
    for file in STARTER.glob("new-model*"):
        (folder := project.root / "templates" / "examples").mkdir(parents=True, exist_ok=True)
        shutil.copy(file, folder)
