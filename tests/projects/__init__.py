"""Projects as teams store them. They must keep building, unchanged, in every release: add to them, never edit."""

from fnmatch import fnmatch
from pathlib import Path
from zipfile import ZipFile

TEAM = Path(__file__).with_name("team")
AWKWARD = """<script>x</script> *a* | {{ 7*7 }} #1 "b" 'c' $d$"""
AWKWARD_LABEL = "<img onerror=x> _e_ | [f](g) &amp; \\"
SECRET = "CUSTOMER-"

_COPIES = Path(__file__).with_name("released-copies.zip")


def released_copies(pattern):
    """The first release's own templates, by their path below templates/, as a team would copy them to edit."""
    with ZipFile(_COPIES) as archive:
        files = {name.removeprefix("templates/"): archive.read(name) for name in archive.namelist()}
    return {name: content for name, content in files.items() if content and fnmatch(name, pattern)}
