"""precall works when it is installed away from its checkout."""

import sys
from pathlib import Path

import pytest

from tests.harness import assert_succeeds, run, snapshot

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


def install(package, folder):
    """Returns what runs Python with the installed copy, in `folder`/empty."""
    installed, empty = folder / "installed", folder / "empty"
    empty.mkdir()
    assert_succeeds(run(*PIP, "install", *OFFLINE, "--no-compile", "--target", installed, package(folder / "package")))

    def python(*arguments):
        result = run(sys.executable, *arguments, cwd=empty, PYTHONPATH=str(installed))
        assert_succeeds(result)
        return result.stdout

    return python


def sources(folder):
    return {name: data for name, data in snapshot(folder).items() if "__pycache__" not in name}


def test_an_installed_copy_has_every_file_and_uses_its_own(tmp_path):
    python, installed = install(as_wheel, tmp_path), tmp_path / "installed"
    printed = python("-c", "import precall.project as p; print(p.STOCK_TEMPLATES, p.STOCK_CONFIG, sep='\\n')")
    templates, config = map(Path, printed.splitlines())
    assert (templates.is_relative_to(installed), config.is_relative_to(installed)) == (True, True)
    assert config.read_bytes() == (CHECKOUT / "mkdocs.yml").read_bytes()
    assert sources(templates) == sources(CHECKOUT / "templates")
    assert sources(installed / "precall") == sources(CHECKOUT / "generator/precall")
    python("-m", "precall", "init", "team")
    assert (tmp_path / "empty/team/.gitignore").is_file()


@pytest.mark.exhaustive
@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_an_installed_copy_builds_the_whole_site_in_an_empty_folder(package, tmp_path, stock_site):
    install(package, tmp_path)("-m", "precall", "build")
    assert snapshot(tmp_path / "empty/site") == snapshot(stock_site)
