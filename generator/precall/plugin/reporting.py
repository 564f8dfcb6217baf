"""Our problems and notes, in the forms that MkDocs prints."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from mkdocs.exceptions import PluginError

from precall.errors import PrecallError, Remark, reporting_os_errors

_log = logging.getLogger("mkdocs.plugins.precall")


@contextmanager
def as_plugin_errors() -> Iterator[None]:
    try:
        with reporting_os_errors():
            yield
    except PrecallError as error:
        raise PluginError(str(error)) from None


def log_notes(remarks: Iterable[Remark]) -> None:
    for remark in remarks:
        _log.info("note: %s", remark)  # a warning would fail a strict build
