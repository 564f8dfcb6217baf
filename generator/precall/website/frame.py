"""What surrounds a page: its language, the site's name, the menu and the way to its neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass

from precall.content.load import Content
from precall.language import Language
from precall.website.navigation import Group, navigation
from precall.website.pages import Page

_STOCK_LOGO = "logo.svg"


@dataclass(frozen=True)
class Frame:
    """The theme's `frame`. `name` is the page's address below its language's folder, with no ending."""

    site: "Frames"
    language: Language
    name: str
    title: str
    description: str = ""
    layout: str = "article"
    previous: Page | None = None
    next: Page | None = None

    @property
    def site_name(self) -> str:
        return self.site.name(self.language)

    @property
    def menu(self) -> list[Group]:
        return self.site.menus[self.language.code]


class Frames:
    def __init__(
        self, content: Content, pages: Sequence[Page], url: str | None, name: str | None, logo: str | None
    ) -> None:
        self.languages = content.languages
        self.url = url
        self.logo = content.settings.logo or logo or _STOCK_LOGO
        self.menus = {language.code: navigation(content, pages, language) for language in self.languages}
        self._names = content.settings.name, name
        self.by_path: dict[str, Frame] = {}
        for language in self.languages:
            order = [page for group in self.menus[language.code] for page in group.pages]
            for previous, page, following in zip([None, *order], order, [*order[1:], None], strict=False):
                self.by_path[page.path] = Frame(
                    self, language, page.name, page.title, page.description, page.front.layout, previous, following
                )

    def name(self, language: Language) -> str:
        own, engines = self._names
        return own.get(language.code) if own else engines or language.say("site.name")

    def of(self, path: str, title: str) -> Frame:
        """A page that somebody put in `docs/` by hand gets a frame too, with no place in the menu."""
        language = next((each for each in self.languages if path.startswith(f"{each.code}/")), self.languages[0])
        return self.by_path.get(path) or Frame(self, language, "", title)
