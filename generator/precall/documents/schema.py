"""Checks a YAML file against a model, and words each failure for the person who wrote the file."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, PlainValidator, ValidationError
from pydantic_core import ErrorDetails

from precall.documents import FALLBACK_LANGUAGE
from precall.documents.yaml_file import KeyPath, YamlFile
from precall.errors import Problem, Problems, suggest

MAX_COUNT = 10**15
NAME = re.compile(r"[a-z0-9]+(?:[-_][a-z0-9]+)*")


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


@dataclass(frozen=True)
class Wordings:
    """A text in one language or several. A reader whose language is missing gets English, or else the first."""

    by_language: Mapping[str, str]

    def get(self, language: str = "") -> str:
        """With no language, the first."""
        wanted = (language, FALLBACK_LANGUAGE) if language else ()
        return next(self.by_language[code] for code in (*wanted, *self.by_language) if code in self.by_language)


def _wordings(node: object) -> Wordings:
    given = {"": node} if isinstance(node, str) else node
    if not isinstance(given, dict) or not all(isinstance(text, str) for text in given.values()):
        raise ValueError("must be text, or {ko: …, en: …}. Put quotes around text that starts with a bracket.")
    for code in given:
        if not isinstance(node, str) and not re.fullmatch(r"[a-z]{2}(-[A-Za-z]{2,4})?", code):
            raise ValueError(f"has '{code}' where a language code belongs. Put quotes around text with a comma.")
    texts = {code: text.strip() for code, text in given.items() if text.strip()}
    if not texts:
        raise ValueError("is empty. Fill it in, or remove it if it is optional.")
    return Wordings(texts)


def _count(node: object) -> int:
    if not isinstance(node, str) or not re.fullmatch(r"[0-9]{1,16}|[1-9][0-9]{0,2}(,[0-9]{3}){1,5}", node):
        raise ValueError(f"is '{node}', but a count is a whole number, zero or more. Give the number of cases.")
    if (count := int(node.replace(",", ""))) > MAX_COUNT:
        raise ValueError(f"is over the limit of {MAX_COUNT:,}. Check the count.")
    return count


def _name(node: object) -> str:
    if not isinstance(node, str) or not all(NAME.fullmatch(part) for part in node.split("/")):
        raise ValueError(f"is '{node}'. Use lower-case ASCII letters, digits and hyphens, with no file ending.")
    return node


Text = Annotated[Wordings, PlainValidator(_wordings)]
Count = Annotated[int, PlainValidator(_count)]
Name = Annotated[str, PlainValidator(_name)]

_M = TypeVar("_M", bound=Model)


def validate(model: type[_M], document: YamlFile) -> _M:
    problems = Problems(document.repeats)
    try:
        valid = model.model_validate(document.data)
    except ValidationError as error:
        problems += (_explain(details, model, document) for details in error.errors())
    problems.sort(key=lambda problem: problem.line or 0)
    problems.raise_if_any()
    return valid


def _explain(details: ErrorDetails, model: type[Model], document: YamlFile) -> Problem:
    path = details["loc"]
    key = ".".join(map(str, path))
    match details["type"]:
        case "extra_forbidden" if re.fullmatch(r"[0-9]{3}", str(path[-1])):
            return document.problem(path, "A comma inside { } ends the value.", "Write 1234, not 1,234.")
        case "extra_forbidden":
            return document.problem(path, f"The key '{key}' is unknown.", suggest(str(path[-1]), _keys(model, path)))
        case "missing":
            return document.problem(path, f"The key '{key}' is missing.", "Add it.")
        case "value_error":
            subject = f"'{key}'" if key else "The file"
            return document.problem(path, f"{subject} {details['ctx']['error']}")
        case "model_type" | "dict_type":
            return document.problem(path, f"'{key}' must hold `key: value` pairs.", "Indent them below it.")
    return document.problem(path, f"'{key}' is '{details['input']}'.", f"{details['msg']}.")


def _keys(model: type[Model], path: KeyPath) -> list[str]:
    """The keys that are allowed beside the last one of this path."""
    for key in path[:-1]:
        if key in model.model_fields:
            model = _inner_model(model.model_fields[str(key)].annotation) or model
    return list(model.model_fields)


def _inner_model(annotation: Any) -> type[Model] | None:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return annotation
    return next(filter(None, map(_inner_model, get_args(annotation))), None)
