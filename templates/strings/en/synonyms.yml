# Search takes the words of each line for one another. The names of a term belong in glossary.yml instead.
spy: spy, spies
spy_story: spy hunter, spy detector
robot_story: killer robot, combat robot
scikit_learn: scikit-learn, sklearn
spreadsheet: spreadsheet, Excel, Google Sheets
