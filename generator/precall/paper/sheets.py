"""The two PDFs that each language has: the cheat sheet and the worksheet."""

from collections.abc import Callable

from precall.content.load import Content
from precall.errors import AlreadyReportedError, Problems, Remark
from precall.language import Language
from precall.paper.choice import Sheet, choose_sheet
from precall.paper.poster import poster
from precall.paper.press import Masthead, Press
from precall.paper.worksheet import worksheet

POSTER, WORKSHEET = "cheat-sheet.pdf", "worksheet.pdf"
_RETIRED_TEMPLATES = ("sheet/main.typ", "sheet/parts.typ")


class Sheets:
    """Each language's choice for the cheat sheet. Whatever keeps one from being made goes to `problems`."""

    def __init__(self, content: Content, problems: Problems) -> None:
        self._content, self._problems = content, problems
        self._press = Press(content.templates, problems)
        self._sheets: dict[str, Sheet] = {}
        for language in content.languages:
            with problems.gathered():
                self._sheets[language.code] = choose_sheet(content, language)
        for file in (file for name in _RETIRED_TEMPLATES for file in content.templates.versions(name)):
            cure = "The cheat sheet is now laid out by sheet/poster.typ."
            problems.append(Remark("precall no longer reads this file.", cure, file, 1))

    def __getitem__(self, code: str) -> Sheet:
        if code not in self._sheets:
            raise AlreadyReportedError
        return self._sheets[code]

    def pdfs(self, language: Language, masthead: Callable[[Language, str], Masthead]) -> dict[str, bytes]:
        """By file name. `masthead` gives one for a page."""
        pdfs = dict.fromkeys((POSTER, WORKSHEET), b"")
        with self._problems.gathered():
            if sheet := self._sheets.get(language.code):
                job = poster(sheet, self._content.scenes, language, masthead(language, "cheat-sheet"))
                pdfs[POSTER] = self._press.typeset(job)
        with self._problems.gathered():
            pdfs[WORKSHEET] = self._press.typeset(worksheet(self._content, language, masthead(language, "practice")))
        return pdfs
