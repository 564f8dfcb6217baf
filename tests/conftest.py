import compileall
import gc
import os
import shutil

import pytest
from filelock import FileLock
from hypothesis import settings

from precall.project import STOCK_TEMPLATES
from tests.harness import TeamProject, assert_succeeds, precall
from tests.projects import TEAM
from tests.tiny import TinyProject, install

settings.register_profile("quick", max_examples=50, derandomize=True, deadline=None, database=None)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=200)
settings.load_profile("quick")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What the tests import is never garbage, and looking through it again and again is slow."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    """`made_once(name, make)` is a folder that `make(folder)` fills once for all workers. Read it; do not change it."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def made_once(name, make):
        folder, done = shared / name, shared / f"{name}.done"
        with FileLock(shared / f"{name}.lock"):
            if not done.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                make(folder)
                done.touch()
        return folder

    return made_once


@pytest.fixture(scope="session")
def stock_site(made_once):
    """The site as `precall build` makes it in an empty folder."""
    return made_once("stock", lambda folder: assert_succeeds(precall("build", cwd=folder))) / "site"


@pytest.fixture(scope="session")
def team_site(made_once):
    def build(folder):
        assert_succeeds(precall("build", shutil.copytree(TEAM, folder / "project")))

    return made_once("team", build) / "project" / "site"


@pytest.fixture(scope="session")
def tiny_precall(made_once):
    return made_once("tiny-precall", lambda folder: compileall.compile_dir(install(folder), quiet=1))


@pytest.fixture(scope="session")
def tiny_site(made_once, tiny_precall):
    """What `tiny.build()` makes before anything is added."""
    return made_once("tiny", lambda folder: assert_succeeds(TinyProject(folder, tiny_precall).build())) / "site"


@pytest.fixture
def tiny(tmp_path, tiny_precall):
    """A team's project with nothing of its own yet, on the tiny stock."""
    return TinyProject(tmp_path / "tiny", tiny_precall)


@pytest.fixture
def project(tmp_path):
    """The same on the whole stock, which is several times slower. Take it only to test the real pages."""
    return TeamProject(tmp_path / "project")


@pytest.fixture
def own_stock(project, tmp_path, monkeypatch):
    """A copy of precall's own templates, on which `project.render()` builds, to edit as a maintainer would."""
    stock = shutil.copytree(STOCK_TEMPLATES, tmp_path / "stock")
    monkeypatch.setattr("precall.project.STOCK_TEMPLATES", stock)
    (project.root / "templates").mkdir()
    return stock
