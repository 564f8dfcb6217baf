"""Mounts, permissions and full disks."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness import assert_succeeds, exhaustive, precall, run, snapshot

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux's devices and namespaces")
PRECALL = (sys.executable, "-m", "precall")


def able_to(*prefix):
    if not shutil.which(prefix[0]) or run(*prefix, "true").returncode:
        pytest.skip(f"{prefix[0]} is not allowed here")
    return prefix


def assert_one_error(result, words):
    assert (result.returncode, len(result.stderr.splitlines()), words in result.stderr) == (1, 1, True), result.stderr


@pytest.mark.exhaustive
def test_out_may_be_the_current_folder_on_a_mount_point_under_a_read_only_parent(tiny, tiny_site, tmp_path):
    script = """set -e
        mkdir parent; mount -t tmpfs tmpfs parent; mkdir parent/volume; mount -t tmpfs tmpfs parent/volume
        mount -o remount,ro parent; cd parent/volume
        "$@" --out .; "$@" --out .; cp -R . ../../copy"""
    own_namespace = able_to("unshare", "--map-root-user", "--mount")
    command = (*own_namespace, "sh", "-c", script, "sh", *PRECALL, "build", tiny.root)
    assert_succeeds(run(*command, cwd=tmp_path, **tiny.environment))
    assert snapshot(tmp_path / "copy") == snapshot(tiny_site)


@pytest.mark.parametrize("arguments", ["--help", exhaustive("evaluate a.csv --actual y --predicted p --lang en")])
def test_a_full_disk_under_standard_output(tmp_path, arguments):
    (tmp_path / "a.csv").write_text("y,p\n1,1\n0,1\n")
    with Path("/dev/full").open("wb") as full:
        command = [*PRECALL, *arguments.split()]
        result = subprocess.run(command, cwd=tmp_path, stdout=full, stderr=subprocess.PIPE, text=True)
    assert_one_error(result, "No space left")


def test_a_name_that_is_too_long(tmp_path):
    assert_one_error(precall("init", tmp_path / ("x" * 300)), "too long")


@pytest.mark.exhaustive
@pytest.mark.parametrize("closed", ["data", "templates/pages"])
def test_a_folder_that_cannot_be_entered(tiny, closed):
    tiny.write("../data/a.csv", "y,p\n1,1\n0,1\n")
    tiny.write("examples/ours.yml", "title: T\npredictions: {file: ../../data/a.csv, actual: y, predicted: p}\n")
    tiny.write("pages/en/ours.md", "# Ours\n")
    as_user = able_to("setpriv", "--bounding-set=-dac_override,-dac_read_search") if os.geteuid() == 0 else ()
    (tiny.root / closed).chmod(0)
    result = run(*as_user, *PRECALL, "build", cwd=tiny.root, **tiny.environment)
    (tiny.root / closed).chmod(0o755)
    assert_one_error(result, "Permission denied")
    assert closed in result.stderr


@pytest.mark.exhaustive
def test_a_dirty_build_does_not_claim_somebodys_file(tiny, tiny_site):
    shutil.copytree(tiny_site, tiny.site)
    (tiny.root / "docs").mkdir()
    report = tiny.write("../site/report.txt", "x")
    assert_succeeds(run(sys.executable, "-m", "mkdocs", "build", "--dirty", cwd=tiny.root, **tiny.environment))
    assert_succeeds(tiny.build())
    assert report.read_text() == "x"
