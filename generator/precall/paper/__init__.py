"""The cheat sheet: one choice of content, shown as a page and typeset as a PDF."""

from precall.content.load import Content
from precall.errors import AlreadyReportedError, Problems
from precall.language import Language
from precall.paper.choice import Sheet, choose_sheet
from precall.paper.pdf import typeset

SHEET = "cheat-sheet.pdf"


class Sheets:
    """Each language's sheet. Whatever keeps one from being made goes to `problems`."""

    def __init__(self, content: Content, problems: Problems) -> None:
        self._content, self._problems = content, problems
        self._sheets: dict[str, Sheet] = {}
        for language in content.languages:
            with problems.gathered():
                self._sheets[language.code] = choose_sheet(content, language)

    def __getitem__(self, code: str) -> Sheet:
        if code not in self._sheets:
            raise AlreadyReportedError
        return self._sheets[code]

    def pdf(self, language: Language) -> bytes:
        with self._problems.gathered():
            if language.code in self._sheets:
                return typeset(self._sheets[language.code], language, self._content)
        return b""
