"""The practice page in use: what comes back, what is kept, and who can use it."""

import pypdfium2
import pytest

from precall.content.scenarios import read_scenarios
from precall.project import Templates
from tests.browser.bars import PHONE, fits_a_phone, violations
from tests.browser.practising import Quiz
from tests.harness import LANGUAGES, exhaustive, sweep

SCENARIOS = read_scenarios(Templates())
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } });"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); };"


def turns_of(question, asked):
    return [turn for turn, each in enumerate(asked) if each == question]


def test_every_scenario_is_asked_before_any_repeats(visit):
    asked = Quiz(visit, topic="which_cell").play(*[True] * len(SCENARIOS.which_cell))
    assert sorted(asked) == sorted(f"which_cell/{name}" for name in SCENARIOS.which_cell)


def test_a_mixed_quiz_takes_each_topic_in_turn(visit):
    quiz = Quiz(visit)
    asked = [*quiz.play(True, True), quiz.question]
    assert [question.split("/")[0] for question in asked] == ["which_metric", "which_cell", "arithmetic"]


def test_a_missed_question_returns_soon_and_again_later(visit):
    quiz = Quiz(visit, topic="which_metric")
    asked = quiz.play(False, *[True] * 11)
    assert quiz.tally == "11 of 12 correct · 1 to review"
    assert "you got this wrong before" in quiz.page.inner_text(".asked")
    asked += quiz.play(True)
    assert turns_of(asked[0], asked) == [0, 3, 12]
    assert quiz.tally == "12 of 13 correct · 0 to review"


@pytest.mark.exhaustive
def test_missing_it_again_starts_it_over(visit):
    asked = Quiz(visit, topic="which_cell").play(False, True, True, False, True, True, True)
    assert turns_of(asked[0], asked) == [0, 3, 6]


@pytest.mark.exhaustive
def test_a_sum_given_up_on_returns_with_new_numbers(visit):
    quiz = Quiz(visit, topic="arithmetic")
    missed = quiz.question
    quiz.page.click("[name=give-up]")
    counts = quiz.page.locator(".quiz p .filled").all_inner_texts()
    quiz.choose_topic("which_cell")
    quiz.play(True, True)
    quiz.choose_topic("mixed")
    assert quiz.question == missed
    quiz.page.click("[name=give-up]")
    assert quiz.page.locator(".quiz p .filled").all_inner_texts() != counts


def test_progress_is_kept_across_languages_at_any_address(visit, any_host):
    quiz = Quiz(visit, topic="which_cell", host=any_host)
    missed, *_ = quiz.play(False, True, True)
    quiz.page.goto(any_host + "ko/practice.html")
    assert quiz.tally == "3문제 중 2문제 정답 · 복습할 문제 1개"
    assert quiz.question == missed


@pytest.mark.exhaustive
def test_two_tabs_add_to_the_same_progress(visit):
    quiz = Quiz(visit, topic="which_cell")
    other = quiz.page.context.new_page()
    other.goto(quiz.page.url)
    other.click("[name=give-up]")
    quiz.page.wait_for_function("precall.progress.tally([]).answered === 1")
    quiz.play(True)
    assert quiz.tally == "1 of 2 correct · 1 to review"


def test_reset_asks_first_and_then_forgets_for_good(visit):
    quiz = Quiz(visit, topic="which_cell")
    quiz.play(False)
    quiz.page.once("dialog", lambda dialog: dialog.dismiss())
    quiz.page.click("[name=reset]")
    assert quiz.tally == "0 of 1 correct · 1 to review"
    quiz.page.once("dialog", lambda dialog: dialog.accept())
    quiz.page.click("[name=reset]")
    assert quiz.has_focus(".asked")
    quiz.page.reload()
    assert quiz.tally == "0 of 0 correct · 0 to review"


@pytest.mark.parametrize("refusal", [BLOCKED, exhaustive(FULL)], ids=["blocked", "full"])
def test_without_storage_missed_questions_still_return(visit, refusal):
    quiz = Quiz(visit, topic="which_cell", before=refusal)
    missed, *_ = quiz.play(False, True, True)
    assert quiz.question == missed


def test_corrupt_progress_is_set_aside(visit):
    quiz = Quiz(visit, before="localStorage.setItem('precall.practice', '{broken');")
    quiz.choose(rightly=True)
    assert quiz.tally == "1 of 1 correct · 0 to review"

    entries = [None, "x", {"at": 0, "reviews": 9}, {"at": 99, "reviews": 1}, {"at": "0", "reviews": 1}]
    seen = [None, 7, "text", {"which_cell/withdrawn": {"at": 0, "reviews": 2}}]
    seen += [{"which_cell/card-abroad": entry} for entry in entries]
    states = [7, "text", [], {"answered": -1, "right": 0}, {"answered": 1, "right": 2}]
    states += [{"answered": 0, "right": 0, "seen": each} for each in seen]
    load_and_answer = """(state) => {
      precall.storage.set("practice", state);
      dispatchEvent(new StorageEvent("storage"));
      precall.progress.record("which_cell/quiet-outage", true);
      return precall.progress.tally(precall.questions.ids);
    }"""
    for state in states:
        assert quiz.page.evaluate(load_and_answer, state) == {"answered": 1, "right": 1, "waiting": 0}, state


def test_the_keyboard_is_enough(visit):
    quiz = Quiz(visit)
    keys = quiz.page.keyboard
    quiz.page.focus("[name=topic]:checked")
    keys.press("ArrowRight")
    keys.press("ArrowRight")
    assert quiz.question.startswith("which_cell/")
    for _ in range(["tp", "fn", "fp", "tn"].index(quiz.key) + 1):
        keys.press("Tab")
    keys.press("Space")
    assert quiz.status == "Correct."
    assert quiz.has_focus("[name=next]")
    keys.press("Enter")
    assert quiz.has_focus(".asked")
    assert quiz.status == ""
    keys.press("Tab")
    assert quiz.has_focus(".choices [value=tp]")


def test_an_unreadable_answer_is_not_counted(visit):
    quiz = Quiz(visit, topic="arithmetic")
    quiz.type("half")
    assert quiz.status == "Type a number or a fraction."
    assert quiz.has_focus("[name=typed][aria-invalid=true]")
    quiz.type("9/2000")
    assert quiz.status.startswith("Not quite. Answer: " + quiz.page.inner_text(".quiz .result"))
    assert quiz.tally == "0 of 1 correct · 1 to review"


@pytest.mark.exhaustive
def test_a_number_pad_can_type_a_fraction(visit):
    page = Quiz(visit, topic="arithmetic", viewport=PHONE, has_touch=True, is_mobile=True).page
    page.tap("[name=typed]")
    page.keyboard.type("15")
    page.tap("[name=slash]")
    page.keyboard.type("20")
    assert page.input_value("[name=typed][inputmode=decimal]") == "15/20"


@pytest.mark.parametrize(
    ("language", "scheme", "within"),
    [("ko", "light", ".quiz"), exhaustive("ko", "light", None), exhaustive("en", "dark", None)],
)
def test_feedback_is_accessible_and_in_view_on_a_phone(visit, language, scheme, within):
    quiz = Quiz(visit, language, viewport=PHONE, color_scheme=scheme)
    quiz.page.evaluate("document.querySelectorAll('.questions details').forEach((each) => (each.open = true))")
    for answer in (lambda: quiz.choose(False), lambda: quiz.choose(True), lambda: quiz.type("9/2")):
        answer()
        for part in (".quiz .verdict", "[name=next]"):
            box = quiz.page.locator(part).bounding_box()
            assert 0 < box["y"] < PHONE["height"] - box["height"]
        assert violations(quiz.page, within) == []
        assert fits_a_phone(quiz.page)
        quiz.move_on()


@pytest.mark.parametrize("language", sweep(LANGUAGES, quick=["ko"]))
def test_without_scripts_answers_unfold_and_print(visit, language):
    page = visit(f"{language}/practice.html", java_script_enabled=False)
    assert page.locator(".quiz").is_hidden()
    for scenario in (*SCENARIOS.which_metric.values(), *SCENARIOS.which_cell.values()):
        assert page.get_by_text(scenario.story.get(language)).is_visible()
    result = page.locator(".questions .result").first
    assert result.is_hidden()
    page.locator(".questions details:has(.result) summary").first.click()
    assert result.inner_text() == "75.0%"
    on_paper = " ".join(sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(page.pdf()))
    assert "0.450" in on_paper


def test_a_reader_who_keeps_missing_still_meets_new_questions(visit):
    asked = Quiz(visit, topic="which_cell").play(*[False] * 12)
    assert len(set(asked)) > 4
