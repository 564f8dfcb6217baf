"""We never delete or overwrite a file that we did not write."""

import errno
import os
import sys
from pathlib import Path

import pytest

from precall import PrecallError, output
from tests.harness import snapshot


def sync(folder, files):
    output.sync_folders(folder.parent, {folder.name: files})


def contents(folder):
    return {name: data for name, data in snapshot(folder).items() if name != output.MANIFEST}


def publish(site, files):
    with output.replacing(site) as scratch:
        output.create(scratch, files)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "out"


@pytest.mark.parametrize("write", [sync, publish])
class TestBothWaysOfWriting:
    def test_our_old_files_go_and_other_peoples_stay(self, folder, write):
        write(folder, {"a/old.html": b"old", "kept.html": b"1"})
        theirs = {"CNAME": b"x", "a/notes.txt": b"y", ".git/HEAD": b"z"}
        output.create(folder, theirs)
        for _ in range(2):
            write(folder, {"kept.html": b"2"})
            assert contents(folder) == {"kept.html": b"2", **theirs}

    @pytest.mark.parametrize("name", ["ours.html", "new.html"], ids=["edited", "in-the-way"])
    def test_somebodys_work_is_not_overwritten(self, folder, write, name):
        write(folder, {"ours.html": b"1"})
        (folder / name).write_bytes(b"by hand")
        before = snapshot(folder)
        with pytest.raises(PrecallError, match=name):
            write(folder, {"ours.html": b"2", "new.html": b"2"})
        assert snapshot(folder) == before

    def test_an_edited_file_is_not_deleted(self, folder, write):
        write(folder, {"ours.html": b"1"})
        (folder / "ours.html").write_bytes(b"by hand")
        write(folder, {"other.html": b"2"})
        assert contents(folder) == {"ours.html": b"by hand", "other.html": b"2"}

    def test_a_folder_of_ours_may_have_been_removed(self, folder, write):
        write(folder, {"a/page.html": b"1", "index.html": b"1"})
        (folder / "a/page.html").unlink()
        (folder / "a").rmdir()
        write(folder, {"a/page.html": b"2"})
        assert contents(folder) == {"a/page.html": b"2"}

    @pytest.mark.parametrize(("written", "checked_out"), [(b"\n", b"\r\n"), (b"\r\n", b"\n")])
    def test_git_may_have_changed_the_line_ends(self, folder, write, written, checked_out):
        write(folder, dict.fromkeys(("same", "changed", "gone"), b"1" + written))
        for file in folder.iterdir():
            file.write_bytes(file.read_bytes().replace(written, checked_out))
        write(folder, {"same": b"1" + written, "changed": b"2"})
        assert contents(folder) == {"same": b"1" + written, "changed": b"2"}

    @pytest.mark.parametrize("step", ["open", "rename"])
    @pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left")], ids=repr)
    def test_a_failure_at_any_step_changes_nothing(self, folder, write, monkeypatch, step, failure):
        write(folder, {"a": b"1", "b": b"1", "gone": b"1"})
        before, real = snapshot(folder), getattr(Path, step)

        def fail_once(path, *arguments, **options):
            if path.is_relative_to(folder) and (step == "rename" or arguments == ("xb",)) and next(calls) == failing:
                raise failure
            return real(path, *arguments, **options)

        monkeypatch.setattr(Path, step, fail_once)
        for failing in range({"open": 4, "rename": 8}[step]):  # noqa: B007
            calls = iter(range(99))
            with pytest.raises((KeyboardInterrupt, PrecallError)):
                write(folder, {"a": b"2", "b": b"2", "new": b"2"})
            assert snapshot(folder) == before

    @pytest.mark.skipif(sys.platform == "win32", reason="POSIX permissions")
    @pytest.mark.parametrize("mode", [0o700, 0o2750], ids=oct)
    def test_modes_owners_and_the_folder_itself_stay(self, folder, write, mode):
        def rights():
            return [(each.st_mode, each.st_uid, each.st_gid) for each in map(os.stat, (folder, folder / "page"))]

        write(folder, {"page": b"1"})
        for path, its_mode in (folder, mode), (folder / "page", 0o640):
            if os.geteuid() == 0:
                os.chown(path, 33, 34)
            path.chmod(its_mode)
        before, inode = rights(), folder.stat().st_ino
        write(folder, {"page": b"2", "new/page": b"2"})
        assert (rights(), folder.stat().st_ino) == (before, inode)
        if mode == 0o2750:
            assert (folder / "new/page").stat().st_gid == folder.stat().st_gid


def test_an_unchanged_file_is_not_written_again(folder):
    sync(folder, {"a.md": b"1", "b.md": b"1"})
    inode = (folder / "a.md").stat().st_ino
    sync(folder, {"a.md": b"1", "b.md": b"2"})
    assert (folder / "a.md").stat().st_ino == inode


def test_a_folder_that_we_did_not_build_is_refused(folder):
    output.create(folder, {"thesis.txt": b"years of work"})
    with pytest.raises(PrecallError, match="neither an empty folder"):
        publish(folder, {"index.html": b"1"})
    assert snapshot(folder) == {"thesis.txt": b"years of work"}


def test_a_new_volume_or_branch_counts_as_empty(folder):
    theirs = {"lost+found/x": b"1", ".git/HEAD": b"2", "Thumbs.db": b"3"}
    output.create(folder, theirs)
    publish(folder, {"index.html": b"1"})
    assert contents(folder) == {"index.html": b"1", **theirs}


def test_many_rewritten_files_are_one_problem(folder):
    files = {f"{number}.html": b"1" for number in range(100)}
    publish(folder, files)
    for name in files:
        (folder / name).write_bytes(b"minified")
    with pytest.raises(PrecallError, match="100 files") as caught:
        publish(folder, files)
    assert len(caught.value.problems) == 1


def test_only_what_mkdocs_wrote_is_claimed(folder):
    publish(folder, {"untouched.html": b"1", "edited.html": b"1", "rebuilt.html": b"1"})
    theirs = {"report.txt": b"x", "edited.html": b"by hand"}
    for name, data in theirs.items():
        (folder / name).write_bytes(data)
    claim = output.claiming(folder)
    for name in ("rebuilt.html", "new.html"):
        (folder / name).write_bytes(b"2")
    claim()
    publish(folder, {"index.html": b"3"})
    assert contents(folder) == {"index.html": b"3", **theirs}
