from random import Random

import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from precall.metrics import Ratio
from precall.metrics.detection import Box, Detection, Image
from tests.published import as_printed, published


def summary(image):
    values = image.average_precision(), image.average_precision([0.5]), image.average_precision([0.75])
    return dict(zip(["map", "map_50", "map_75"], [each.value for each in values], strict=True))


def by_pycocotools(image):
    one = {"image_id": 1, "category_id": 1, "iscrowd": 0}
    objects = [one | {"id": n, "bbox": list(box), "area": box.area} for n, box in enumerate(image.objects, 1)]
    truth = COCO()
    truth.dataset = {"images": [{"id": 1}], "categories": [{"id": 1}], "annotations": objects}
    truth.createIndex()
    found = truth.loadRes([one | {"bbox": list(box), "score": score} for box, score in image.detections])
    job = COCOeval(truth, found, "bbox")
    job.evaluate()
    job.accumulate()
    job.summarize()
    return job.stats[:3].tolist()


@published("detection")
def test_published_boxes(case):
    objects = [Box(*row[1:]) for row in case["input"]["truth"]]
    detections = [Detection(Box(*row[1:5]), row[5]) for row in case["input"]["detections"]]
    assert summary(Image(objects, detections)) == as_printed(case)


def test_agrees_with_pycocotools_on_a_crowd():
    random = Random(0)
    for _ in range(15):
        objects = [Box(random.randint(5, 20), 10, 20, 40) for _ in range(random.randint(1, 4))]
        boxes = (Box(*(side + random.randint(-4, 4) for side in box)) for box in random.choices(objects, k=6))
        image = Image(objects, [Detection(box, random.randint(1, 5) / 5) for box in boxes])
        assert list(summary(image).values()) == pytest.approx(by_pycocotools(image))


def test_boxes_that_touch_or_lie_apart_share_nothing():
    assert {Box(0, 0, 2, 2).iou(other) for other in (Box(2, 0, 2, 2), Box(5, 5, 2, 2))} == {Ratio(0, 8)}


def test_the_surer_box_takes_the_object_and_a_better_second_one_is_a_false_alarm():
    person, child = Box(0, 0, 10, 10), Box(50, 0, 5, 5)
    image = Image([person, child], [Detection(person, 0.6), Detection(Box(0, 0, 10, 5), 0.9)])
    assert image.cells(0.5) == ["tp", "fp", "fn"]
    assert image.cells(0.55) == ["fp", "tp", "fn"]
    assert image.keeping(0.9).cells(0.55) == ["fp", "fn", "fn"]
