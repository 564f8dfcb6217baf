"""Each check stops the build, at the line that is to blame."""

import pytest

from tests.harness import exhaustive, stock_text
from tests.tiny import TinyProject, install

PAGE = "# Notes\n\nIntroduction.\n\n## Part {#part}\n\n"  # what a test appends is on line 7
MISTAKES = [
    ("{{ nonsense }}", "variable 'nonsense' is unknown"),
    ("{{ examples.cancer.recal }}", "Did you mean 'recall'"),
    ("{{ examples.cancr.recall }}", "Did you mean 'cancer'"),
    ("{{ examples.cancer.recal | percent }}", "Did you mean 'recall'"),
    ("{{ examples.fishing.focus }}", "no value"),
    ("{% if nonsense %}x{% endif %}", "nonsense"),
    ("{{ show.exmple(examples.cancer) }}", "Did you mean 'example'"),
    ("{{ show.formula('recal') }}", "recal"),
    ("{{ t('no.such.string') }}", "no string"),
    ("{{ 1 + }}", "Broken Jinja"),
    ("{% include 'gone.md' %}", "no template 'gone.md'"),
    ("{{ claim(examples.cancer.tp > 5, 'it finds many') }}", "no longer true: it finds many"),
    ("[x](recal.md)", "Did you mean 'recall.md'"),
    ("[x](recall.md#formul)", "Did you mean 'formula'"),
    ("[x](#gone)", "anchor"),
    ('<a href="gone.html">x</a>', "no page or file"),
    ("![x](gone.png)", "as ../gone.png"),
    ("[x](recall.html)", "end it in .md"),
    ("{{ examples.tumour-weak.recall }}", "Did you mean 'tumour_weak'"),
    ("{{ examples.cancer.baseline }}", "a group of values"),
    ("{{ examples.cancer.cost }}", "false_alarm, miss"),
    ("## 결과", "no ASCII id"),
]
ONLY_IN_KOREAN = [
    ("## More {#more}", "id 'more' is not on the 'en' page"),
    ("[x](recall.md)", "link 'recall.md' is not on the 'en' page"),
    ("{{ examples.cancer.recall }}", "value 5.9%"),
    ("{{ examples.cancer.fn }}", "value 16"),
]


def places(problems):
    return [(f"{problem.file.parent.name}/{problem.file.name}", problem.line) for problem in problems]


@pytest.fixture(scope="module")
def problems_of(tmp_path_factory, tiny_precall):
    """Each mistake is on a page of its own, and one render finds them all."""
    tiny, pages = TinyProject(tmp_path_factory.mktemp("mistakes"), tiny_precall), {}
    for number, (line, _) in enumerate(MISTAKES + ONLY_IN_KOREAN):
        pages[line] = tiny.write(f"pages/ko/notes-{number}.md", PAGE + line + "\n")
        if line in dict(ONLY_IN_KOREAN):
            tiny.write(f"pages/en/notes-{number}.md", PAGE)
    problems = tiny.problems()
    assert {problem.file for problem in problems} <= {*pages.values()}
    return {line: [problem for problem in problems if problem.file == file] for line, file in pages.items()}


@pytest.mark.parametrize(("mistake", "words"), MISTAKES)
def test_a_mistake_on_a_page(problems_of, mistake, words):
    problems = problems_of[mistake]
    assert {problem.line for problem in problems} == {7}
    assert words in str(problems[0])


@pytest.mark.parametrize(("only_in_korean", "words"), ONLY_IN_KOREAN)
def test_the_languages_must_agree(problems_of, only_in_korean, words):
    (problem,) = problems_of[only_in_korean]
    assert (problem.line, words in str(problem)) == (7, True)


def test_front_matter_does_not_shift_the_lines(tiny):
    tiny.write("pages/ko/notes.md", "---\ntitle: T\n---\n" + PAGE + "{{ nonsense }}\n")
    assert places(tiny.problems()) == [("ko/notes.md", 10)]


def test_a_string_in_one_language_only(tiny):
    tiny.write("strings/en/team.yml", "# Ours\nmotto: Miss nothing\n")
    assert places(tiny.problems()) == [("en/team.yml", 2)]


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("strings/en/wiki.yml", "cpy: Take", "Did you mean 'wiki.copy'"),
        ("pages/top.md", "# Top", "no language's folder"),
        (
            "pages/example.md",
            '{% extends "precall/pages/example.md" %}{% block afterward %}{% endblock %}',
            "afterword",
        ),
    ],
)
def test_an_override_that_would_do_nothing(tiny, name, content, words):
    file = tiny.write(name, content)
    (problem,) = tiny.problems()
    assert (problem.file, problem.line, words in str(problem)) == (file, 1, True)


@pytest.mark.exhaustive
def test_a_stock_page_in_one_language_only(tmp_path):
    project = TinyProject(tmp_path / "project", install(tmp_path))
    (project.stock / "pages/en/about.md").unlink()
    (problem,) = project.problems()
    assert places([problem]) == [("ko/about.md", 1)]
    assert "no 'en' version" in problem.cause


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("nmae: x", "Did you mean 'name'"),
        ("logo: gone.png", "no file 'gone.png'"),
        ("sheet_example: spamm", "Did you mean 'spam'"),
        ("navigation: {team: [gone]}", "no page 'gone'"),
        ("moved: {old: gone}", "no page 'gone'"),
        ("languages: [ko, fr]", "no strings for 'fr'"),
    ],
)
def test_a_bad_setting(tiny, setting, words):
    tiny.write("site.yml", f"# Ours\n{setting}\n")
    (problem,) = tiny.problems()
    assert places([problem]) == [("templates/site.yml", 2)]
    assert words in str(problem)


def test_a_sentence_that_an_example_no_longer_bears_out(tiny):
    tiny.write("examples/cancer.yml", stock_text("examples/cancer.yml").replace("tp: 1,", "tp: 3,"))
    hint, *claims = tiny.problems()
    assert places([hint]) == [("examples/cancer.yml", 1)]
    assert {(problem.file.name, "ties with" in problem.cause) for problem in claims} == {("accuracy.md", True)}


def test_a_page_that_takes_a_stock_page_s_name_is_pointed_out(tiny):
    tiny.write("pages/ko/recall.md", "# Our recall\n")
    assert places(tiny.render().remarks) == [("ko/recall.md", 1)]


def test_an_example_that_replaces_a_stock_one_is_pointed_out(tiny):
    tiny.write("examples/spam.yml", stock_text("examples/spam.yml"))
    (note,) = tiny.render().remarks
    assert (note.file.name, note.line, "This file replaces" in note.cause) == ("spam.yml", 1, True)


@pytest.mark.parametrize("name", ["line.yaml", exhaustive("line.YML"), "lines/three.yml"])
def test_an_example_that_would_be_passed_over(tiny, name):
    file = tiny.write(f"examples/{name}", stock_text("examples/spam.yml"))
    assert [problem.file for problem in tiny.problems()] == [file]


def test_all_problems_come_at_once_with_no_echo_and_no_traceback(tiny):
    tiny.write("examples/cancer.yml", stock_text("examples/cancer.yml").replace("tp: 1,", "tp: -1,"))
    tiny.write("examples/ours.yml", "title: [\n")
    tiny.write("pages/en/notes.md", PAGE + "{{ one }}\n{{ two }}\n[x](gone.md)\n")
    result = tiny.build()
    assert result.returncode == 1
    assert [line.split(": ")[1].replace("\\", "/") for line in result.stderr.splitlines()] == [
        "templates/examples/cancer.yml:4",
        "templates/examples/ours.yml:2",
        *(f"templates/pages/en/notes.md:{line}" for line in (7, 8, 9)),
    ]
    assert not tiny.site.exists()
