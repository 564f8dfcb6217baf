"""The adapter to MkDocs: it has the site generated, then tells the theme each page's language and menu."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from precall import output
from precall.errors import PrecallError, Remark
from precall.project import Project
from precall.website.markdown_extension import PrecallExtension
from precall.website.site import Site, render_site

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

# One by one: pymdownx.extra and betterem would show the asterisks of **정밀도(precision)**는.
_EXTENSIONS = ("admonition", "attr_list", "md_in_html", "pymdownx.superfences", "pymdownx.highlight")
# Material's scripts fail from file:// and with storage blocked, and their search cannot read Korean. Ours
# replace them, as they do the icon and the sitemap; and our styles are published as one file.
_UNUSED = ("assets/javascripts/", "assets/images/favicon.png", "sitemap.xml", "styles/")
_DEFAULT_NAME = "precall"
_log = logging.getLogger("mkdocs.plugins.precall")


class PrecallPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    _project: Project
    _site: Site

    @property
    def remarks(self) -> list[Remark]:
        return self._site.remarks

    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        if config.theme.name != "material":
            raise PluginError("precall needs the Material theme. Set `theme: {name: material}` in mkdocs.yml.")
        self._project = Project(Path(config.config_file_path).parent, Path(config.docs_dir))
        first_of_material = 1 if config.theme.custom_dir else 0
        for layer in self._project.templates.layers:
            config.theme.dirs.insert(first_of_material, str(layer / "theme"))
        config.theme["font"] = False  # else Material calls out to Google
        config.theme.static_templates.clear()  # our 404 page and sitemap replace its own
        config.use_directory_urls = False  # so that addresses work from file:// too
        config.validation.links.anchors = logging.WARNING
        config.markdown_extensions += [name for name in _EXTENSIONS if name not in config.markdown_extensions]
        config.markdown_extensions.append(PrecallExtension())  # type: ignore[arg-type]
        return config

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        name = None if config.site_name == _DEFAULT_NAME else config.site_name
        try:
            self._site = render_site(self._project, config.site_url, name, config.theme.get("logo"))
            output.sync_folders(self._project.docs, self._site.docs)
        except PrecallError as error:
            raise PluginError(str(error)) from None
        for remark in self.remarks:
            _log.info("note: %s", remark)  # a warning would fail a strict build

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        def is_wanted(file: File) -> bool:
            from_theme = file.src_dir != config.docs_dir
            return not (from_theme and (file.src_uri.startswith(_UNUSED) or file.src_uri.endswith(".css.map")))

        self._claim = output.claiming(Path(config.site_dir))
        kept = Files([file for file in files if is_wanted(file)])
        taken = {file.dest_uri for file in kept}
        for path, content in self._site.extras.items():
            if path not in taken:
                kept.append(File.generated(config, path, content=content))
        return kept

    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> TemplateContext:
        frame = self._site.frames.of(page.file.dest_uri.removesuffix(".html"), str(page.title))
        config.theme["language"] = frame.language.code
        context["frame"] = frame  # type: ignore[typeddict-unknown-key]
        return context

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self._claim()

    def on_serve(
        self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Callable[[], None]
    ) -> "LiveReloadServer":
        def build_or_keep_last() -> None:
            # After a failed build, which has been logged, MkDocs would hold every request until the next good one.
            with suppress(Abort):
                builder()

        server.builder = build_or_keep_last
        # Were the generated pages watched, every edit would be built twice.
        server.unwatch(config.docs_dir)
        server.watch(config.docs_dir, recursive=False)
        by_hand = [path for path in self._project.docs.iterdir() if path.name not in self._site.docs and path.is_dir()]
        layers = self._project.templates.layers
        outside = [file for file in self._site.data_files if not any(map(file.is_relative_to, layers))]
        for path in (*by_hand, *layers, *outside):
            server.watch(os.fspath(path))
        return server
