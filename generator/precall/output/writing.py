"""Writes that happen whole or not at all, and leave owners and permissions as they were."""

import os
import secrets
import shutil
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

Content = bytes | Path


def bytes_of(content: Content) -> bytes:
    return content.read_bytes() if isinstance(content, Path) else content


def replace_file(file: Path, data: bytes) -> None:
    """Writes a file that the user named. A device such as /dev/null must stay what it is."""
    if file.exists() and not (file.is_file() and os.access(file, os.W_OK)):
        file.write_bytes(data)
        return
    file = Path(os.path.realpath(file))
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = _scratch_in(file.parent)
    try:
        _write_successor(partial, data, of=file)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


def change_files(folder: Path, changes: Mapping[str, Content | None]) -> None:
    """Makes every change, in order, or none. None deletes a file.

    The folder itself stays: it may be a mount point, a shell's working folder, or one with rights of its own. New
    files are staged inside it, by plain `mkdir`, so that they inherit its group and access list.
    """
    stage = _scratch_in(folder)
    moves = []
    try:
        stage.mkdir(parents=True)
        for number, (name, content) in enumerate(changes.items()):
            file, old, new = folder / name, stage / f"{number}.old", stage / f"{number}.new"
            if os.path.lexists(file):
                moves.append((file, old))
            if content is not None:
                _write_successor(new, bytes_of(content), of=file)
                moves.append((new, file))
        _move_all(moves)
    except OSError as error:
        if not error.filename or Path(error.filename).is_relative_to(stage):
            error.filename = error.filename2 or folder
        raise
    finally:
        shutil.rmtree(stage, ignore_errors=True)
    for name in (name for name, content in changes.items() if content is None):
        with suppress(OSError):  # it stops at the first folder that still holds something
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()


def _move_all(moves: Sequence[tuple[Path, Path]]) -> None:
    begun = []
    try:
        for source, target in moves:
            begun.append((source, target))
            target.parent.mkdir(parents=True, exist_ok=True)
            source.rename(target)
    except BaseException:
        for source, target in reversed(begun):
            if not os.path.lexists(source):
                target.rename(source)
        raise


def _write_successor(new: Path, data: bytes, *, of: Path) -> None:
    with new.open("xb") as stream:
        if of.is_file() and sys.platform != "win32":
            status = of.stat()
            with suppress(OSError):  # only root may give a file away, and some file systems have no owners
                os.chown(new, -1, status.st_gid)
                os.chown(new, status.st_uid, -1)
            with suppress(OSError):
                shutil.copymode(of, new)
        stream.write(data)


def _scratch_in(folder: Path) -> Path:
    return folder / f".precall-partial-{secrets.token_hex(4)}"
