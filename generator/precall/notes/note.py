"""The decision note: the answer first, then the evidence."""

from precall.evaluation import BinaryEvaluation, Evaluation
from precall.language import Language, load_language
from precall.notes.binary import BinaryNote
from precall.notes.blocks import Block
from precall.notes.multiclass import MulticlassNote
from precall.notes.words import Words


def decision_note(evaluation: Evaluation, language: Language) -> list[Block]:
    if isinstance(evaluation, BinaryEvaluation):
        return list(BinaryNote(evaluation, Words(language)).blocks())
    return list(MulticlassNote(evaluation, Words(language)).blocks())


def warnings_of(evaluation: Evaluation, lang: str) -> list[str]:
    """The note's warnings alone, for a caller that shows no note. The strings are loaded only if there are any."""
    warnings = [notice for notice in evaluation.notices if notice.is_warning]
    return list(map(Words(load_language(lang)).notice, warnings)) if warnings else []
