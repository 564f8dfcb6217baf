"""Keeps compiled templates between builds, as Python keeps its modules. Compiling is a fifth of a build."""

import pickle
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket

from precall.website import templating


def template_cache() -> jinja2.BytecodeCache | None:
    """In Jinja's own folder below the temporary one. None unless that can be made, and for this user alone."""
    with suppress(OSError, RuntimeError):
        return _Cache()
    return None


class _Cache(jinja2.FileSystemBytecodeCache):
    """An entry that cannot be read or written only costs time."""

    def __init__(self) -> None:
        super().__init__(pattern="precall-%s.cache")
        # The compiled code also depends on Jinja, and on the settings and filters that we give it.
        modules = sorted(Path(templating.__file__).parent.glob("*.py"))
        self._compiler = sha256(b"".join([jinja2.__version__.encode(), *map(Path.read_bytes, modules)])).hexdigest()

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(self._compiler + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)
