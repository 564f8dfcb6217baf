"""Finds the note for a result's kind. Nothing else among the notes asks what kind a result is."""

from collections.abc import Mapping
from typing import Any

from precall.evaluation import ClassResult, LabelResult, Result, ScoreResult
from precall.language import Language, load_language
from precall.notes.blocks import Block
from precall.notes.classes import ClassNote
from precall.notes.data import Data, notice_data
from precall.notes.note import Note
from precall.notes.scores import ScoreNote
from precall.notes.two_class import LabelNote
from precall.notes.words import Words

_NOTES: Mapping[type[Result], type[Note[Any]]] = {
    LabelResult: LabelNote,
    ScoreResult: ScoreNote,
    ClassResult: ClassNote,
}


def decision_note(result: Result, language: Language) -> list[Block]:
    return list(_NOTES[type(result)](result, Words(language)).blocks())


def to_data(result: Result) -> Data:
    figures = _NOTES[type(result)].data(result)
    return {"rows": result.rows, **figures, "notices": list(map(notice_data, result.notices))}


def warnings_of(result: Result, lang: str) -> list[str]:
    """The note's warnings alone, for a caller that shows no note. The strings are loaded only if there are any."""
    warnings = [notice for notice in result.notices if notice.is_warning]
    return list(map(Words(load_language(lang)).notice, warnings)) if warnings else []
