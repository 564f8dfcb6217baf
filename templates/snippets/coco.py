from contextlib import redirect_stdout

from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

ids = {"image_id": 1, "category_id": 1}
label = {"id": 1, "area": 40, "iscrowd": 0}
# left, top, width, height
person = {"bbox": [9, 3, 5, 8]}
guess = {"bbox": [10, 2, 5, 8], "score": 0.9}

with redirect_stdout(None):
    truth = COCO()  # or COCO("truth.json")
    truth.dataset = {
        "images": [{"id": 1}],
        "categories": [{"id": 1}],
        "annotations": [person | label | ids],
    }
    truth.createIndex()
    found = truth.loadRes([guess | ids])
    job = COCOeval(truth, found, "bbox")
    job.evaluate()
    job.accumulate()
    job.summarize()

print(f"AP50    {job.stats[1]:.3f}")
print(f"AP50:95 {job.stats[0]:.3f}")
