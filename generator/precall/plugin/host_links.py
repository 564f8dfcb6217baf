"""Lets a host's pages and `nav` link into the subsite, with MkDocs' own checks and no change to its own pages."""

from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Link, Section
from mkdocs.structure.pages import Page

from precall.website import pages

_DISGUISE = "precall:"


class GuestFile(File):
    """A finished file. A page can also be linked to by its Markdown name, as MkDocs' users do."""

    @classmethod
    def under_each_name(
        cls, config: MkDocsConfig, path: str, content: bytes, page: pages.Page | None
    ) -> Iterator["GuestFile"]:
        for name in (path, path.removesuffix("html") + "md") if path.endswith(".html") else (path,):
            file = cls(name, None, config.site_dir, False, dest_uri=path, inclusion=InclusionLevel.NOT_IN_NAV)
            file.generated_by, file.content_bytes = "precall", content
            if page:
                Page(page.title, file, config).present_anchor_ids = {*page.skeleton.anchors}
            yield file

    def is_documentation_page(self) -> bool:
        return False


def as_links(nav: Any, files: Files, site_name: str) -> Any:
    """Disguises the entries that lead into the subsite as outside links, until `restore_links`.

    MkDocs would make pages of them, and so give the host's own pages other neighbours.
    """

    def disguised(entry: Any, *, titled: bool) -> Any:
        if isinstance(entry, list):
            return [disguised(each, titled=False) for each in entry]
        if isinstance(entry, dict):
            return {title: disguised(each, titled=True) for title, each in entry.items()}
        if isinstance(entry, str) and (file := _guest_file(entry, files)):
            url = _DISGUISE + urlsplit(entry)._replace(path=file.url).geturl()
            return url if titled else {file.page.title if file.page else site_name: url}
        return entry

    return disguised(nav, titled=False)


def restore_links(items: Iterable[StructureItem]) -> None:
    for item in items:
        if isinstance(item, Link):
            item.url = item.url.removeprefix(_DISGUISE)
        elif isinstance(item, Section):
            restore_links(item.children)


def _guest_file(entry: str, files: Files) -> File | None:
    address = urlsplit(entry)
    if address.scheme or address.netloc:
        return None
    found = (files.get_file_from_path(path) for path in (address.path, f"{address.path}/index.html"))
    return next((file for file in found if isinstance(file, GuestFile)), None)
