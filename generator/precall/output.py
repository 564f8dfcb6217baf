"""The only code that writes files.

Each folder that we write holds a manifest of our files and their digests. A file that is not in it, or has
been edited since, is somebody's work: we never delete or overwrite it.
"""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from precall.errors import PrecallError, Problem, Problems

MANIFEST = ".precall-files"

_Manifest = set[tuple[str, str]]


def sync_folders(parent: Path, folders: Mapping[str, Mapping[str, bytes]]) -> None:
    for name, files in folders.items():
        _sync(parent / name, files)


def _sync(folder: Path, files: Mapping[str, bytes]) -> None:
    """Makes our files in the folder be these. It writes only what changed, so that a watcher can settle."""
    with _reporting_os_errors():
        wanted = {(_digest(data), name) for name, data in files.items()}
        before = _read_manifest(folder)
        present = _as_found(folder, {*files, *(name for _, name in before)})
        ours = present & (before | wanted)
        _refuse_to_overwrite(folder, {name for _, name in present - ours} & files.keys())
        # Claimed before they are written, so that an interrupted run leaves no file that looks foreign.
        _write_manifest(folder, ours | wanted)
        for _, name in wanted - ours:
            _write(folder / name, files[name])
        for name in {name for _, name in ours} - files.keys():
            (folder / name).unlink()
        _write_manifest(folder, wanted)


def create(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes files that will be the user's own: all of them, or none if one is already there."""
    with _reporting_os_errors():
        taken = [folder / name for name in files if os.path.lexists(folder / name)]
        cure = "Choose an empty folder; nothing was written."
        Problems(Problem("The file already exists.", cure, file) for file in taken).raise_if_any()
        for name, data in files.items():
            _write(folder / name, data)


def replace_file(file: Path, data: bytes) -> None:
    """Writes a file that the user named, whole or not at all. A device such as /dev/null must stay what it is."""
    if file.exists() and not (file.is_file() and os.access(file, os.W_OK)):
        file.write_bytes(data)
    else:
        _write(file.resolve(), data)


def ensure_folder(folder: Path) -> None:
    with _reporting_os_errors():
        folder.mkdir(exist_ok=True)


def record(site: Path) -> None:
    """Claims what MkDocs has just written. It empties the folder first, of all but hidden entries."""
    names = (file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file())
    _write_manifest(site, _as_found(site, (name for name in names if not name.startswith("."))))


@contextmanager
def replacing(site: Path) -> Iterator[Path]:
    """Lends an empty folder to build in. Only if that succeeds does it take the site's place."""
    site = site.resolve()
    with _reporting_os_errors():
        if site.exists() and not (site.is_dir() and ((site / MANIFEST).is_file() or not any(site.iterdir()))):
            cause = "This is neither an empty folder nor a site that precall built."
            raise PrecallError(Problem(cause, "Move it away, or give another folder with --out.", site))
        site.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{site.name}.", dir=site.parent) as scratch:
            new, old = Path(scratch, "new"), Path(scratch, "old")
            yield new
            try:
                if site.exists():
                    _copy_foreign_files(site, new)
                    site.rename(old)
                new.rename(site)
            finally:
                if old.exists() and not site.exists():
                    old.rename(site)


def _copy_foreign_files(site: Path, new: Path) -> None:
    listed = _read_manifest(site)
    rebuilt = _read_manifest(new)
    names = {name for _, name in listed | rebuilt}
    present = _as_found(site, names)
    ours = {name for _, name in present & (listed | rebuilt)} | {MANIFEST}
    _refuse_to_overwrite(site, ({name for _, name in present} - ours) & {name for _, name in rebuilt})
    our_folders = {parent for name in ours for parent in (site / name).parents}
    for entry in (entry for folder in our_folders if folder.is_relative_to(site) for entry in folder.iterdir()):
        name = entry.relative_to(site)
        if name.as_posix() not in ours and entry not in our_folders:
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            if entry.is_dir() and not entry.is_symlink():
                shutil.copytree(entry, new / name, symlinks=True, dirs_exist_ok=True)
            else:
                shutil.copy2(entry, new / name, follow_symlinks=False)


def _refuse_to_overwrite(folder: Path, names: Iterable[str]) -> None:
    cause = "This file is in the way of a generated one, and precall did not write it as it is now."
    cure = "Move your changes into templates/, then delete it."
    Problems(Problem(cause, cure, folder / name) for name in sorted(names)).raise_if_any()


def _as_found(folder: Path, names: Iterable[str]) -> _Manifest:
    """What is at these names now. A link or a folder has no digest, so it never counts as ours."""
    found = {name: folder / name for name in names if os.path.lexists(folder / name)}
    return {
        (_digest(file.read_bytes()) if file.is_file() and not file.is_symlink() else "", name)
        for name, file in found.items()
    }


def _read_manifest(folder: Path) -> _Manifest:
    with suppress(FileNotFoundError):
        lines = (folder / MANIFEST).read_text("utf-8", "surrogateescape").splitlines()
        pairs = (line.partition("  ")[::2] for line in lines)
        return {(digest, name) for digest, name in pairs if digest and not {"", ".."} & {*name.split("/")}}
    return set()


def _write_manifest(folder: Path, manifest: _Manifest) -> None:
    if manifest != _read_manifest(folder):
        lines = (f"{digest}  {name}\n" for digest, name in sorted(manifest, key=lambda entry: entry[::-1]))
        _write(folder / MANIFEST, "".join(lines).encode("utf-8", "surrogateescape"))


def _write(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(f".{file.name}.{os.getpid()}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@contextmanager
def _reporting_os_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        file = Path(error.filename) if error.filename else None
        cure = "Check the path, its permissions and the free space."
        raise PrecallError(Problem(f"Writing failed: {error.strerror or error}.", cure, file)) from None
