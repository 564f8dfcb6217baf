"""`site.yml`: what the site is called, how it is arranged, and which pages have moved."""

from pydantic import Field

from precall.documents.schema import Model, Name, Text, validate
from precall.documents.yaml_file import KeyPath, YamlFile, read_yaml
from precall.errors import Problem
from precall.project import Templates


class _SiteFile(Model):
    name: Text | None = None
    logo: str | None = None
    sheet_example: Name | None = None
    sheet_table: list[Name] = Field(default_factory=list, min_length=1)
    languages: list[str] = Field(default_factory=list, min_length=1)
    navigation: dict[Name, list[Name]] = Field(default_factory=dict)
    moved: dict[Name, Name] = Field(default_factory=dict)


class Settings:
    """precall's settings with a team's laid over them: key by key, and group by group in the navigation."""

    def __init__(self, templates: Templates) -> None:
        self._documents = [read_yaml(file) for file in reversed(templates.versions("site.yml"))]
        layers = [validate(_SiteFile, document) for document in self._documents]
        self.name = next((layer.name for layer in layers if layer.name), None)
        self.logo = next((layer.logo for layer in layers if layer.logo), None)
        self.sheet_example = next(layer.sheet_example for layer in layers if layer.sheet_example)
        self.sheet_table = next(layer.sheet_table for layer in layers if layer.sheet_table)
        self.languages = next(list(dict.fromkeys(layer.languages)) for layer in layers if layer.languages)
        self.navigation = {group: names for layer in reversed(layers) for group, names in layer.navigation.items()}
        self.moved = {old: new for layer in reversed(layers) for old, new in layer.moved.items()}

    def problem(self, path: KeyPath, cause: str, cure: str) -> Problem:
        """A problem at a key, in the file that had the last word on it."""
        return self._source(path).problem(path, cause, cure)

    def _source(self, path: KeyPath) -> YamlFile:
        return next((document for document in self._documents if path in document.lines), self._documents[0])
