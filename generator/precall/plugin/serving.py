"""What `serve` watches, and what it shows while a build fails."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from mkdocs.exceptions import Abort

from precall.project import Project
from precall.website.site import Site

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer


def follow_sources(server: "LiveReloadServer", builder: Callable[[], None], project: Project, site: Site) -> None:
    def build_or_keep_last() -> None:
        # After a failed build, which has been logged, MkDocs would hold every request until the next good one.
        with suppress(Abort):
            builder()

    server.builder = build_or_keep_last
    layers = project.templates.layers
    outside = [file for file in site.data_files if not any(map(file.is_relative_to, layers))]
    for path in filter(None, (*layers, *outside, project.custom_dir)):
        server.watch(os.fspath(path))


def unwatch_generated_pages(server: "LiveReloadServer", project: Project, site: Site) -> None:
    """Were they watched, every edit would be built twice. Those beside them, written by hand, are watched singly."""
    server.unwatch(os.fspath(project.docs))
    server.watch(os.fspath(project.docs), recursive=False)
    by_hand = [path for path in project.docs.iterdir() if path.name not in site.docs and path.is_dir()]
    for code, generated in site.docs.items():
        folder = project.docs / code
        by_hand += (file for file in folder.rglob("*.md") if file.relative_to(folder).as_posix() not in generated)
    for path in by_hand:
        server.watch(os.fspath(path))
