"""Notices on how the data was read, and on data that seems to ask another question than the one we answer."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from precall.evaluation.notices import FEWEST_TO_TELL, Notice
from precall.evaluation.one_model import answers_of
from precall.metrics import measure
from precall.predictions.checked import Predictions
from precall.predictions.labels import label_key, looks_like_number, means_missing
from precall.predictions.text import tidy

# These may be classes, but more often mark a missing value or a row of totals.
_UNKNOWN = re.compile(r"(?:[0-9]+:)?\?+|-100|-99+")
_FILLER = re.compile(
    r":?[-–—]+:?|\.|none|(?:grand |sub)?total|sum|계|합계|총계|총합계|소계|누계|전체|평균|전체평균",
)
# These are classes if the model predicts them too.
_UNLABELLED = re.compile(r"unk(?:nown)?|unlabell?ed|undefined|tbd|미상|미정|미확인|미판정|모름|알수없음")
_UNLABELLED_CODES = {-1, -9, 99, 255, 999, 9999}

_SPAN_TAG = re.compile(r"[BI](?:[-_].+)?")
_CHI_SQUARED_95 = 3.84


def about_data(predictions: Predictions) -> Iterator[Notice]:
    """Another question comes first, since it makes the rest moot."""
    options = predictions.options
    for name in options.repeated:
        if name in ("score", "predicted"):
            yield Notice("model_repeated", {"option": options.spell(name), "against": options.spell("against")})
        else:
            yield Notice("option_repeated", {"option": options.spell(name)})
    yield from _about_tags(predictions.labels.names)
    if predictions.predicted is not None and predictions.positive is not None:
        yield from _about_answers(predictions)
        if other := predictions.other_model:
            yield from (notice.about("against") for notice in _about_answers(other))
    yield from _about_layout(predictions)
    yield from _about_labels(predictions)
    if (skipped := predictions.skipped).rows:
        positives = {} if predictions.positive is None else {"positives": skipped.positives}
        if predictions.weights is None:
            yield Notice("skipped_rows", {"rows": skipped.rows, **positives})
        else:
            yield Notice("skipped_groups", {"rows": skipped.rows, "cases": skipped.cases, **positives})


def _about_tags(names: Sequence[str]) -> Iterator[Notice]:
    tags = tuple(filter(_SPAN_TAG.fullmatch, names))
    has_insides = any(tag.startswith("B") and f"I{tag[1:]}" in tags for tag in tags if len(tag) > 1 or "O" in names)
    if has_insides or ("O" in names and any(len(tag) > 1 for tag in tags)):
        yield Notice("span_tags", {"labels": tags})
    pieces = {name: {*filter(None, re.split(r" ?[,;|] ?", name))} for name in names}
    seen = Counter(piece for each in pieces.values() for piece in each)
    several = tuple(name for name in names if _has_several_tags(name, [seen[piece] for piece in pieces[name]], names))
    if several:
        yield Notice("several_tags", {"labels": several})


def _has_several_tags(name: str, times_seen: list[int], names: Sequence[str]) -> bool:
    """'Diabetes, type 1' is one label, since its pieces are not tags elsewhere."""
    if re.fullmatch(r"[\[{(].+[, ].+[\]})]", name) and re.search(r"['\"]|^\[[0-9, ]+\]$", name):
        return True
    if len(times_seen) > 1:
        return min(times_seen) > 1 or (", " not in name and any(piece in names for piece in re.split("[,;|]", name)))
    words = re.split("[/+& ]+", name)
    return len({*words}) > 1 and all(word in names for word in words)


def _about_answers(predictions: Predictions) -> Iterator[Notice]:
    counts = answers_of(predictions).counts()
    mcc, balanced = (measure(name, counts).value for name in ("mcc", "balanced_accuracy"))
    is_beyond_chance = mcc is not None and mcc < 0 and counts.total * mcc**2 > _CHI_SQUARED_95
    if counts.unflagged == 0:
        yield Notice("only_alerts")
    elif counts.tn == 0 and min(counts.tp, counts.fp) >= FEWEST_TO_TELL and counts.tp > counts.fn:
        yield Notice("no_true_negatives")
    elif is_beyond_chance or (balanced is not None and balanced < 0.25):
        yield Notice("inverted_labels", {"option": predictions.options.spell("predicted_positive")})


def _about_layout(predictions: Predictions) -> Iterator[Notice]:
    layout, labels = predictions.layout, predictions.labels

    def is_case(actual: str, output: str) -> bool:
        return labels.code(actual) is not None and (labels.code(output) is not None or looks_like_number(output))

    line = layout.header_line or 0
    if cases := sum(is_case(row["actual"], row.get("score") or row.get("predicted", "")) for row in layout.top):
        yield Notice("cases_left_out", {"line": line, "rows": cases})
    elif len(layout.top) > 1:
        yield Notice("header_line", {"line": line, "rows": len(layout.top) - 1})
    if layout.has_row_names:
        yield Notice("row_names")
    if layout.encoding:
        yield Notice("encoding", {"encoding": layout.encoding})
    if layout.sheet:
        yield Notice("sheet", {"sheet": (tidy(layout.sheet),)})
    if layout.parts:
        yield Notice("parts", {"files": layout.parts})


def _about_labels(predictions: Predictions) -> Iterator[Notice]:
    names, positive, options = predictions.labels.names, predictions.positive, predictions.options
    for label, spellings in predictions.labels.merged.items():
        yield Notice("merged_labels", {"label": label, "spellings": spellings})
    actual = {names[code] for code in predictions.spellings["actual"].values()}
    answers = [item for role in options.label_roles[1:] for item in predictions.spellings[role].items()]
    predicted = {names[code] for _, code in answers}
    joined = [tidy(spelling) for spelling, _ in answers] if options.predicted_positive is not None else []
    if placeholders := (*_placeholders(names, predicted), *_placeholders([*dict.fromkeys(joined)], {*joined})):
        yield Notice("placeholder_labels", {"labels": placeholders})
    if joined:
        yield Notice(
            "joined_labels", {"labels": (tidy(options.predicted_positive or ""),), "positive": (positive or "",)}
        )
    elif len(names) > 2 and predicted - actual:  # a small sample may well have only one of two labels in a column
        yield Notice("stray_predictions", {"labels": tuple(name for name in names if name in predicted - actual)})
    if positive is not None and len(negatives := tuple(name for name in names if name != positive)) > 1:
        yield Notice("several_negatives", {"labels": negatives})


def _placeholders(names: Sequence[str], predicted: set[str]) -> Iterator[str]:
    """Labels that may not be classes at all: a dash beside two others, -100, or any text among 0s and 1s."""
    keys = {name: label_key(name) for name in names}
    numbers = {int(key) for key in keys.values() if re.fullmatch("-?[0-9]{1,30}", key)}
    small = numbers - _UNLABELLED_CODES
    odd_codes = {str(code) for code in numbers - small} if small and 0 <= min(small) <= 1 and max(small) < 90 else ()
    for name, key in keys.items():
        is_text_among_bits = numbers in ({0, 1}, {-1, 1}) and key not in ("0", "1", "-1")
        is_unlabelled = name not in predicted and (key in odd_codes or _UNLABELLED.fullmatch(key))
        is_error = name.startswith("#") and means_missing(name)
        is_spare = len(names) > 2 and (is_text_among_bits or is_unlabelled or _FILLER.fullmatch(key))
        if is_spare or is_error or _UNKNOWN.fullmatch(key):
            yield name
