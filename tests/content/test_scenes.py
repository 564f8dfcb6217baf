import pytest

from tests.harness import exhaustive

COUNTED = "title: Ours\npositive: bad\ncounts: {tp: 1, fp: 2, fn: 3, tn: 4}\n"


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("scene: inbxo", "Did you mean 'inbox'?"),
        exhaustive("scene: props", "There is no scene 'props'"),
        exhaustive("icons: {positive: material/bugg, negative: material/check}", "Did you mean 'bug'?"),
        ("icons: {positive: material/../logo, negative: material/check}", "Write an icon as material/bug"),
        exhaustive("icons: {positive: material/bug, negative: material/bug}", "are the same"),
    ],
)
def test_a_picture_that_cannot_be_drawn_is_refused_at_its_line(tiny, keys, words):
    tiny.write("examples/ours.yml", COUNTED + keys)
    (problem,) = tiny.problems()
    assert (problem.file.name, problem.line) == ("ours.yml", 4)
    assert words in str(problem)
