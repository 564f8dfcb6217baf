import pytest

from tests.predictions.reading import read, refusal


def scores(*cells):
    return "y\ts\n" + "".join(f"1\t{cell}\n" for cell in cells)


def counts(*cells):
    return "y\ts\tn\n" + "".join(f"1\t0.5\t{cell}\n" for cell in cells)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["0,5", "1,234"], [0.5, 1.234]),
        (["1,234", "0.5"], [1234, 0.5]),
        (["1.234", "987"], [1.234, 987]),
        (["1.234,5", "2.000"], [1234.5, 2000]),
        (["1\u00a0234,5", "1'000"], [1234.5, 1000]),
        (["57%", "5.7 %", "0.3"], [0.57, 0.057, 0.3]),
        (["−0.5", "\uff10.\uff15"], [-0.5, 0.5]),
        (["1,5E-03"], [0.0015]),
        (["TRUE", "false"], [1, 0]),
    ],
)
def test_scores_as_people_write_them(tmp_path, cells, expected):
    assert read(tmp_path, scores(*cells)).scores.tolist() == expected


@pytest.mark.parametrize(
    ("cells", "line", "words"),
    [
        (["12", "1,234"], 3, "may mean 1234 or 1.234"),
        (["0.5", "0,5"], 3, "mixes"),
        (["50%", "45"], 3, "no percent sign"),
        *((["0.5", bad], 3, f"'{bad}'") for bad in ["NaN", "inf", "high", "-", "%", "1.2.3", "0.5 0", "<0.1"]),
    ],
)
def test_doubtful_scores_are_refused(tmp_path, cells, line, words):
    problem = refusal(tmp_path, scores(*cells))
    assert problem.line == line
    assert words in problem.cause


@pytest.mark.parametrize(
    ("cells", "expected"),
    [(["1,234", "60,000"], [1234, 60000]), (["1.234.567", "7.000"], [1234567, 7000]), (["3.0", "1e3", "0"], [3, 1000])],
)
def test_counts_as_people_write_them(tmp_path, cells, expected):
    assert read(tmp_path, counts(*cells), count="n").weights.tolist() == expected


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (["60.000", "7"], "may mean 60 or 60000"),
        (["1.234", "7"], "may mean 1.234 or 1234"),
        (["1.234", "0.5"], "whole number"),
        (["2.5"], "whole number"),
        (["-1"], "whole number"),
        (["1e15", "1"], "limit"),
        (["0"], "no cases"),
    ],
)
def test_doubtful_counts_are_refused(tmp_path, cells, words):
    assert words in refusal(tmp_path, counts(*cells), count="n").cause
