truth: Truth
model: Model
sum: "IoU = {shared} shared / {covered} covered = {iou}"
picture: "A pedestrian's true box and the model's box, on a grid of squares. {sum}"
found: Close enough. The person is found, and that is one TP.
lost: Too far off, and wrong twice. The box is an FP, and the person an FN.
bars: The same box, as the bar for IoU rises
hint: Drag the box, or tap where it should go.
move: Move the box, with the arrow keys
resize: Resize the box, with the arrow keys
street: "A street with a detector's boxes. People found: {tp}. False alarms: {fp}, a road sign and a second box on one person. Missed: {fn}, a child."
missed: "FN: no box"
duplicate: "FP {score} repeat"
score: Score
cell: Counts as
