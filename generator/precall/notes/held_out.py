"""What a note says of a threshold that was chosen on other data."""

from collections.abc import Iterator

from precall.evaluation import ScoreResult
from precall.metrics import Proportion
from precall.notes.words import Words, as_typed_percent


def tuning_source(result: ScoreResult, words: Words) -> str:
    assert result.tuning is not None
    key = "tuning.file" if result.tuning_file else "tuning.data"
    return words.say(key, file=result.tuning_file, rows=result.tuning.rows)


def where_tuned(result: ScoreResult, words: Words) -> str:
    assert result.tuning is not None
    assert result.choice is not None
    there = {name: words.cell(result.tuning.metrics[name]) for name in ("recall", "precision")}
    rule = words.rule_name(result.choice)
    return words.say("tuning.chosen", source=tuning_source(result, words), rule=rule, **there)


def how_it_held(result: ScoreResult, words: Words) -> Iterator[str]:
    """A floor that did not hold is a finding instead, and data that chose the threshold proves nothing."""
    floor, rule = result.floor, result.rule
    if rule and rule.kind == "max_flagged":
        yield words.say("tuning.capacity", value=rule.value)
    if floor and result.floor_held and not result.is_tuned_on_itself:
        value = result.metrics[floor.metric]
        assert isinstance(value, Proportion)
        figures = {"floor": as_typed_percent(floor.share), "value": value, "interval": value.interval}
        held = words.say("tuning.held", metric=words.metric(floor.metric), **figures)
        yield f"{held} {words.say('tuning.surely' if value.interval.low >= floor.share else 'tuning.narrowly')}"
