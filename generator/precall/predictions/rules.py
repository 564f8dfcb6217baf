"""The threshold rule, from options as a user gave them."""

from typing import TYPE_CHECKING

from precall.metrics.thresholds import RULE_KINDS, Rule, RuleKind

if TYPE_CHECKING:
    from precall.predictions.options import Options


def rule_of(options: "Options") -> Rule | None:
    """At most one rule may be given."""
    given = [kind for kind in RULE_KINDS if getattr(options, kind) is not None and getattr(options, kind) is not False]
    if len(given) > 1:
        raise options.error("two_rules", first=options.spell(given[0]), second=options.spell(given[1]))
    return rule_from(options, given[0], given[0]) if given else None


def rule_from(options: "Options", option: str, kind: RuleKind) -> Rule:
    value = None if kind == "best_f1" else getattr(options, option)
    try:
        return Rule(kind, value)
    except ValueError:
        wanted = options.say(f"takes.{kind}")
        raise options.error("bad_rule", rule=options.spell(option), wanted=wanted, value=repr(value)) from None
