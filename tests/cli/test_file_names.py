import unicodedata

from click.testing import CliRunner

from precall.cli import main


def test_a_name_that_a_mac_decomposed_is_found_and_shown_as_typed(tmp_path):
    for name, score in (("검사.csv", 0.9), ("검증.csv", 0.8)):
        (tmp_path / unicodedata.normalize("NFD", name)).write_text(f"y,s\n1,{score}\n0,0.1\n")
    files = [str(tmp_path / "검사.csv"), "--tune-on", str(tmp_path / "검증.csv")]
    result = CliRunner().invoke(main, ["evaluate", *files, "--actual", "y", "--score", "s", "--best-f1"])
    assert "검사.csv" in result.stdout
    assert "검증.csv" in result.stdout
