"""precall works when it is installed away from its checkout."""

import sys
from pathlib import Path

import pytest

from tests.harness import assert_succeeds, exhaustive, run, snapshot

CHECKOUT = Path(__file__).parents[1]
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation")


def as_wheel(folder):
    assert_succeeds(run(*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, CHECKOUT))
    return next(folder.glob("*.whl"))


def as_git_url(folder):
    """A repository of the working tree, so that the test is of the files as they are now."""
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    assert_succeeds(run(*git, "init", "--bare", folder))
    for step in (("add", "--all"), ("commit", "--message", "Snapshot")):
        assert_succeeds(run(*git, "--git-dir", folder, "--work-tree", CHECKOUT, *step, cwd=CHECKOUT))
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, exhaustive(as_git_url)])
def test_an_installed_copy_builds_the_whole_site_in_an_empty_folder(package, tmp_path, stock_site):
    installed, empty = tmp_path / "installed", tmp_path / "empty"
    empty.mkdir()
    assert_succeeds(
        run(*PIP, "install", *OFFLINE, "--no-compile", "--target", installed, package(tmp_path / "package"))
    )

    def python(*arguments):
        result = run(sys.executable, *arguments, cwd=empty, PYTHONPATH=str(installed))
        assert_succeeds(result)
        return result.stdout

    assert str(installed) in python("-c", "import precall.project as p; print(p.STOCK_TEMPLATES)")
    python("-m", "precall", "build")
    assert snapshot(empty / "site") == snapshot(stock_site)
    python("-m", "precall", "init", "team")
    assert (empty / "team/.gitignore").is_file()
