// Runs the quiz: asks, marks, explains, and keeps the focus where the reader needs it next.
"use strict";

{
  const { address, element, progress, questions } = precall;
  const { say } = precall.practice;
  const MIX = ["which_metric", "which_cell", "arithmetic"];
  const MOST_REVIEWS_IN_A_ROW = 2;
  const DOUBLE_TAP = { milliseconds: 600, pixels: 30 };

  const quiz = document.querySelector(".quiz");
  const find = (selector) => quiz.querySelector(selector);
  const [asked, form, status, explanation] = [".asked", "form", "[role=status]", ".explanation"].map(find);
  const [field, slash, next, giveUp, reset] = ["typed", "slash", "next", "give-up", "reset"].map((name) =>
    find(`[name=${name}]`),
  );
  const choices = quiz.querySelectorAll(".choices button");
  const controlGroups = quiz.querySelectorAll("[data-topic]");
  const topics = [...quiz.querySelectorAll("[name=topic]")];
  let id, question, lastTap;
  let reviewsInARow = 0;

  function chooseId(turn) {
    const chosen = find("[name=topic]:checked").value;
    const within = (topic) => questions.ids.filter((each) => topic === "mixed" || each.startsWith(`${topic}/`));
    const topic = chosen === "mixed" ? MIX[turn % MIX.length] : chosen;
    const available = progress.available(within(topic));
    const candidates = topic === "arithmetic" ? available : progress.longestUnseen(available);
    // Or a reader who keeps missing would see the same three questions for ever.
    const review = reviewsInARow < MOST_REVIEWS_IN_A_ROW && progress.due(within(chosen));
    reviewsInARow = review ? reviewsInARow + 1 : 0;
    return review || questions.pick(candidates);
  }

  function showTally() {
    const tally = progress.tally(questions.ids);
    find(".tally").textContent = say("tally", tally);
    find(".actions").hidden = tally.answered === 0;
  }

  function setAnswered(isAnswered) {
    quiz.classList.toggle("answered", isAnswered);
    for (const control of [...choices, find("fieldset")]) control.disabled = isAnswered;
    next.hidden = !isAnswered;
    giveUp.hidden = isAnswered;
    field.removeAttribute("aria-invalid");
    showTally();
  }

  function ask() {
    const { answered } = progress.tally(questions.ids);
    id = chooseId(answered);
    question = questions.make(id);
    const again = question.topic === "arithmetic" ? "again_fresh" : "again";
    asked.dataset.id = id;
    asked.replaceChildren(
      element("small", {}, say(progress.isMissed(id) ? again : "number", { number: answered + 1 })),
      question.prompt,
      element("p", { className: "ask" }, question.ask),
    );
    for (const group of controlGroups) group.hidden = group.dataset.topic !== question.topic;
    for (const choice of choices) choice.classList.remove("chosen", "correct");
    form.reset();
    status.replaceChildren();
    explanation.replaceChildren();
    setAnswered(false);
  }

  function askAndFocus() {
    ask();
    asked.focus({ preventScroll: true });
    quiz.scrollIntoView({ block: "nearest" });
  }

  function conclude({ isRight, diagnosis = "" }, headline = isRight ? "right" : "wrong") {
    progress.record(id, isRight);
    const verdict = element("strong", {}, say(headline, { answer: question.answer }));
    status.replaceChildren(element("p", { className: `verdict ${headline}` }, verdict, " ", diagnosis));
    explanation.replaceChildren(question.solution, isRight ? "" : element("small", {}, say("comes_back")));
    for (const choice of choices) choice.classList.toggle("correct", choice.value === question.rightChoice);
    setAnswered(true);
    next.focus({ preventScroll: true });
    find(".feedback").scrollIntoView({ block: "nearest" });
  }

  // A tap changes what lies under the finger, so the second of a double tap would skip a diagnosis or a question.
  function dropSecondTap(event) {
    if (!event.detail || !event.target.closest("button, [name=topic]")) return;
    const isSecond =
      event.timeStamp - lastTap?.timeStamp < DOUBLE_TAP.milliseconds &&
      Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < DOUBLE_TAP.pixels;
    if (!isSecond) return (lastTap = event);
    event.preventDefault();
    event.stopPropagation();
  }

  function restore(given) {
    (topics.find(({ value }) => value === given.get("topic")) ?? topics[0]).checked = true;
    ask();
  }

  const state = () => ({ topic: topics[0].checked ? null : find("[name=topic]:checked").value });
  const remember = address.keep({ restore, state });

  quiz.addEventListener("click", dropSecondTap, { capture: true });
  // As would a held Enter, since the focus moves on to the next button.
  quiz.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

  for (const choice of choices) {
    choice.addEventListener("click", () => {
      choice.classList.add("chosen");
      conclude(question.mark(choice.value));
    });
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const marked = question.mark(field.value);
    if (!marked.retry) return conclude(marked);
    status.replaceChildren(element("p", { className: "warning" }, marked.retry));
    field.setAttribute("aria-invalid", true);
    field.focus();
  });

  // A phone's number pad has no slash. The field keeps the focus, or the pad would close.
  slash.addEventListener("mousedown", (event) => event.preventDefault());
  slash.addEventListener("click", () => {
    field.setRangeText("/", field.selectionStart, field.selectionEnd, "end");
    field.focus();
  });

  giveUp.addEventListener("click", () => conclude({ isRight: false }, "shown"));
  next.addEventListener("click", askAndFocus);
  find(".topics").addEventListener("change", () => {
    ask();
    remember();
  });
  reset.addEventListener("click", () => {
    lastTap = undefined; // this one asks before it acts
    if (!confirm(say("reset_confirm"))) return;
    progress.reset();
    askAndFocus();
  });

  precall.storage.watch("practice", showTally);
}
