"""Decides which class is positive, and refuses two columns whose labels cannot be meant to match."""

import numpy as np

from precall.predictions.checked import Predictions
from precall.predictions.labels import Codes, label_key, looks_like_score
from precall.predictions.text import listed, quoted


def positive_label(predictions: Predictions, asked: str | None) -> str | None:
    """The positive class by the name that the data gives it. None if there are many classes and none is singled out."""
    labels, origin = predictions.labels, predictions.origin
    if asked is None and not labels.are_conventional:
        if predictions.predicted is not None and len(labels.names) > 2:
            return None
        cause = f"It is not clear which label is positive: {listed(labels.names)}."
        raise origin.error(cause, f"Name the one that you are looking for with {origin.spell('positive')}.")
    wanted = "1" if asked is None else asked
    if (code := labels.code(wanted)) is not None:
        return labels.names[code]
    if labels.are_conventional and label_key(wanted) == "1":
        return wanted  # a sample with no positive in it
    cause = f"No row has the label {quoted(wanted)}."
    cure = f"The labels are {listed(labels.names)}. Correct {origin.spell('positive')} if it is misspelt"
    raise origin.error(cause, f"{cure}; if not, add some positive cases, since none can be missed without them.")


def stray_predictions(predictions: Predictions) -> list[str]:
    """The labels that are predicted but never actual, if they could be honest mistakes of the model."""
    if predictions.predicted is None:
        return []
    origin = predictions.origin
    actual, predicted = (_present(codes, predictions) for codes in (predictions.actual, predictions.predicted))
    strays = sorted(set(predicted) - set(actual), key=predicted.index)
    actual_name, predicted_name = quoted(origin.names["actual"]), quoted(origin.names["predicted"])
    if any(map(looks_like_score, strays)) and not any(map(looks_like_score, actual)):
        cause = f"{predicted_name} seems to hold scores, not labels: {listed(strays, most=3)}."
        raise origin.error(cause, f"Give the column as {origin.spell('score')}.")
    if len(predictions.labels.names) <= 2:
        return []  # a small sample may well have only one of two labels in a column
    if strays == predicted:
        cause = f"No label is in both columns: {actual_name} has {listed(actual, most=5)}"
        raise origin.error(
            f"{cause}, but {predicted_name} has {listed(predicted, most=5)}.", "Use the same labels in both."
        )
    return strays


def _present(codes: Codes, predictions: Predictions) -> list[str]:
    return [predictions.labels.names[code] for code in np.flatnonzero(np.bincount(codes))]
