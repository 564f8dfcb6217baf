from collections import Counter
from itertools import combinations, product
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial import Delaunay

from precall import Counts
from precall.content.examples import read_example
from precall.content.scenes import Scenes
from precall.content.worked import work_out
from precall.figures.crowds import Box, in_rows
from precall.figures.net import LEAST_REACH, MOST_REACH, Net
from precall.language import load_language
from precall.project import STOCK_TEMPLATES, Templates

SCENES = Scenes(Templates())
ENGLISH = load_language("en")
FILES = [file for file in sorted(STOCK_TEMPLATES.glob("examples/*.yml")) if "scene:" in file.read_text("utf-8")]


def things(svg):
    return Counter(thing.get("class") for thing in ElementTree.fromstring(svg).iter("use"))


def scene_of(tmp_path, text):
    (tmp_path / "ours.yml").write_text(f"title: Ours\npositive: bad\n{text}", encoding="utf-8")
    scenes = Scenes(Templates())  # its own, as one draws each example's id only once
    return scenes.of(work_out(read_example(tmp_path / "ours.yml")), ENGLISH)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_story_draws_each_of_its_cases_once(file):
    example = work_out(read_example(file))
    assert things(SCENES.of(example, ENGLISH).svg) == +Counter(vars(example.outcome.counts))


def test_the_outcry_needs_a_costly_error(tmp_path):
    for false_alarms in (0, 1):
        scene = scene_of(tmp_path, f"scene: head\ncounts: {{tp: 3, fp: {false_alarms}, fn: 2, tn: 9}}")
        assert ("Disaster!" in scene.svg) is bool(false_alarms)


def test_icons_stand_for_the_classes_and_many_cases_share_one(tmp_path):
    icons = "icons: {positive: material/bug, negative: fontawesome/solid/check}"
    scene = scene_of(tmp_path, f"{icons}\ncounts: {{tp: 400, fp: 1, fn: 100, tn: 499}}")
    assert things(scene.svg) == {"tp": 80, "fp": 1, "fn": 20, "tn": 100}
    shapes = {group.get("id")[-2:]: group[0].get("d") for group in ElementTree.fromstring(scene.svg).find("defs")}
    assert shapes["tp"] == shapes["fn"] != shapes["fp"] == shapes["tn"]


def test_without_icons_or_a_scene_there_is_none(tmp_path):
    assert scene_of(tmp_path, "counts: {tp: 1, fp: 1, fn: 1, tn: 1}") is None


@given(st.integers(1, 60), st.integers(40, 400), st.integers(40, 300))
def test_things_in_rows_stay_in_their_box_and_apart(number, width, height):
    spots = in_rows(number, Box(0, 0, width, height), (20, 30), largest=2, mess=0)
    across, down = 20 * spots[0].scale - 1e-6, 30 * spots[0].scale - 1e-6
    assert len(spots) == number
    assert all(across / 2 <= x <= width - across / 2 and down / 2 <= y <= height - down / 2 for x, y, *_ in spots)
    assert all(abs(one.x - other.x) >= across or abs(one.y - other.y) >= down for one, other in combinations(spots, 2))


class TestThePond:
    def catches(self, where):
        for net in product(range(0, 481, 20), range(0, 301, 20), range(LEAST_REACH, MOST_REACH + 1, 10)):
            yield Counter(Net(*net).cell_of(case.positive, getattr(case, where)) for case in SCENES.pond.cases)

    def test_its_counts_are_those_of_its_picture(self):
        assert SCENES.pond.counts == Counts(tp=6, fp=2, fn=4, tn=8)
        assert things(SCENES.net(ENGLISH).svg) == vars(SCENES.pond.counts)

    def test_no_net_can_take_every_fish_and_no_boot(self):
        fish, boots = ([each.spot[:2] for each in SCENES.pond.cases if each.positive is side] for side in (True, False))
        assert (Delaunay(fish).find_simplex(boots) >= 0).any()  # a net is convex, so it holds the fishes' hull

    def test_with_bait_many_nets_can(self):
        assert sum(not (catch["fp"] or catch["fn"]) for catch in self.catches("baited")) > 50
