"""The adapter to MkDocs. precall is either the whole site, or a subsite in one folder of a host's."""

from typing import Any

from mkdocs.config import config_options
from mkdocs.config.base import Config, ConfigErrors, ConfigWarnings, ValidationError
from mkdocs.plugins import BasePlugin

from precall.errors import Remark
from precall.plugin.subsite import Subsite
from precall.plugin.whole_site import WholeSite


class _Folder(config_options.Type[str]):
    def run_validation(self, value: object) -> str:
        folder = super().run_validation(value).strip("/")
        if any(not part or part.startswith(".") or {*part} & {*"\\:?#"} for part in folder.split("/")):
            raise ValidationError(f"'{value}' is not a folder inside the site. Give a name such as 'metrics'.")
        return folder


class Options(Config):  # type: ignore[no-untyped-call]
    subsite = config_options.Optional(_Folder(str))


class PrecallPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    _role: WholeSite | Subsite

    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        """MkDocs looks for a plugin's `on_*` methods after this, so they can be those of the role that is asked for."""
        objections = super().load_config(options, config_file_path)
        self._role = Subsite(self.config.subsite) if self.config.subsite else WholeSite()
        vars(self).update({name: getattr(self._role, name) for name in dir(self._role) if name.startswith("on_")})
        return objections

    @property
    def remarks(self) -> list[Remark]:
        return self._role.remarks
