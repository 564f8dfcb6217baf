"""The threshold rule, from options as a user gave them."""

from collections.abc import Callable, Mapping

from precall.errors import PrecallError, Problem
from precall.metrics.thresholds import RULE_KINDS, Rule


def rule_from(options: Mapping[str, float | None], spell: Callable[[str], str]) -> Rule | None:
    """At most one rule may be given. An option that is None or False, or is not a rule, is passed over."""
    given = [kind for kind in RULE_KINDS if options.get(kind) is not None and options[kind] is not False]
    if not given:
        return None
    if len(given) > 1:
        raise PrecallError(Problem(f"{' and '.join(map(spell, given))} each set the threshold.", "Give only one."))
    kind = given[0]
    try:
        return Rule(kind, None if kind == "best_f1" else options[kind])
    except ValueError as error:
        raise PrecallError(Problem(spell(kind) + str(error).removeprefix(kind))) from None
