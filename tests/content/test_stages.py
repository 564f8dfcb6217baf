"""A stage as someone who adds one would save it."""

import pytest

from precall.content.scenes import Scenes
from precall.errors import PrecallError
from precall.language import load_language
from precall.metrics import Counts
from precall.project import STOCK_TEMPLATES, Templates

INBOX = (STOCK_TEMPLATES / "scenes/inbox.svg").read_text(encoding="utf-8")
NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def drawn(folder, stage):
    (folder / "scenes").mkdir(exist_ok=True)
    (folder / "scenes/inbox.svg").write_text(stage, encoding="utf-8")
    scenes = Scenes(Templates((STOCK_TEMPLATES, folder)))
    return scenes.still("inbox", load_language("en"), Counts(tp=5, fp=1, fn=2, tn=9)).svg


def test_an_editors_namespaces_change_nothing(tmp_path):
    saved = INBOX.replace("<svg ", f"<svg {NAMESPACES} ").replace(" href=", " xlink:href=")
    assert drawn(tmp_path, saved) == drawn(tmp_path, INBOX)


def test_an_unknown_prop_is_refused_in_its_stage(tmp_path):
    with pytest.raises(PrecallError, match=r"inbox\.svg:2: There is no prop 'fsh'.*'fish'"):
        drawn(tmp_path, '\n<svg viewBox="0 0 9 9" data-positive="fsh" data-negative="boot"/>')
