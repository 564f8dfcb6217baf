// Pasting from a spreadsheet: the reader confirms what the columns are, and their counts go to the calculator.
"use strict";

{
  const { element, fill, live, metrics, numbers, pasting } = precall;
  const { Fault, guess, values } = pasting;
  const widget = document.querySelector(".pasting");
  const { limits, layout, strings, figures, unit } = live.settings(widget);
  const one = (selector) => widget.querySelector(selector);
  const [box, form, outcome, message] = ["textarea", "form", ".outcome", ".message"].map(one);
  const fields = form.elements;
  const say = (key, words) => fill(strings[key], words);
  const account = pasting.account(say);
  const [PREVIEW_ROWS, LONGEST_NAME, NONE] = [4, 40, "\t"];
  const short = (name) => (name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name);
  const inCalculator = () => [...document.querySelectorAll(".calculator input")].map(({ value }) => value).join();
  let table, names, cases, entered;
  let isConfirmed = false;

  const chosen = () => ({
    hasHeader: fields.header.checked,
    actual: Number(fields.actual.value),
    model: Number(fields.model.value),
    isScored: fields.kind.value === "scores",
  });

  // Keeps the choice while it is still on offer.
  function offer(select, options, otherwise = "") {
    const wanted = [select.value, otherwise].find((value) => options.some(([each]) => each === value)) ?? "";
    const prompt = element("option", { value: "", hidden: true }, say("choose"));
    select.replaceChildren(prompt, ...options.map(([value, text]) => element("option", { value }, text)));
    select.value = wanted;
  }

  function nameColumns() {
    const top = table.rows[table.first].map(values.tidy);
    names = top.map((cell, i) => (fields.header.checked && short(cell)) || say("column", { number: i + 1 }));
    for (const select of [fields.actual, fields.model]) offer(select, names.map((name, i) => [String(i), name]));
  }

  function guessKind() {
    const { actual, model } = chosen();
    fields.kind.value = guess.holdsScores(table, actual, model) ? "scores" : "labels";
    fields.flag.value = fields.threshold.value = "";
  }

  function showPreview() {
    const { hasHeader, actual, model } = chosen();
    const start = table.first + hasHeader;
    const lines = table.rows.slice(start, start + PREVIEW_ROWS).map((row, i) => {
      const cells = [actual, model].map((column) => element("td", {}, short(values.tidy(row[column]))));
      return element("tr", {}, element("th", { scope: "row" }, String(start + i + 1)), ...cells);
    });
    form.querySelector("tbody").replaceChildren(...lines);
    form.querySelector("caption").textContent = say("pasted", { count: numbers.count(table.rows.length - start) });
  }

  // Only 0 and 1 say by themselves which is positive. A model with other names for the labels is asked about apart.
  function offerLabels() {
    const { actualLabels, modelLabels } = cases;
    const option = ({ key, name, rows }) => [key, say("label", { name: short(name), rows: numbers.count(rows) })];
    const strays = modelLabels.filter((label) => !actualLabels.some(({ key }) => key === label.key));
    const neverActual = actualLabels.length === 1 ? strays.map((label) => ({ ...label, rows: 0 })) : [];
    const offered = [...actualLabels, ...neverActual];
    const isConventional = ["0", "-1"].some((other) => offered.every(({ key }) => key === "1" || key === other));
    offer(fields.positive, offered.map(option), isConventional ? "1" : "");
    const positive = fields.positive.value;
    const isInDoubt = positive && strays.length > 0 && !modelLabels.some(({ key }) => key === positive);
    offer(fields.flag, isInDoubt ? [...strays.map(option), [NONE, say("no_flag")]] : []);
    fields.flag.disabled = fields.flag.parentElement.hidden = !isInDoubt;
  }

  function enter(counts, classes) {
    precall.calculator.enter(counts, classes);
    entered = inCalculator();
  }

  function showScores(positive, classes) {
    const sweep = pasting.sweep(cases, positive);
    const typed = fields.threshold.value.trim();
    const threshold = typed ? values.threshold(typed) : sweep.usualThreshold();
    if (threshold === null) throw new Fault("threshold", { value: typed });
    const areas = sweep.areas();
    for (const [metric, area] of Object.entries(areas)) one(`[data-area=${metric}]`).textContent = metrics.show(area);
    one(".inverted").hidden = !(areas.roc_auc.value < 0.5 && !areas.roc_auc.reason);
    one(".tuned").hidden = Boolean(typed) || sweep.areProbabilities;
    function onMove(moved) {
      fields.threshold.value = moved;
      enter(sweep.at(moved), classes);
    }
    pasting.explore(one(".explored"), one("template"), { sweep, threshold, classes, layout, figures, unit, onMove });
    fields.threshold.placeholder = threshold;
    enter(sweep.at(threshold), classes);
  }

  function calculate() {
    const { actual, model, isScored } = chosen();
    const positive = fields.positive.value;
    const flag = fields.flag.disabled ? positive : fields.flag.value;
    const negatives = cases.actualLabels.filter(({ key }) => key !== positive);
    const classes = {
      positive: short([...cases.actualLabels, ...cases.modelLabels].find(({ key }) => key === positive).name),
      negative: negatives.length === 1 ? short(negatives[0].name) : say("rest"),
    };
    if (isScored) showScores(positive, classes);
    else enter(pasting.countCases(cases, positive, flag), classes);
    const counted = say("counted", { count: numbers.count(cases.truths.length), positive: classes.positive });
    const columns = { actual: names[actual], model: names[model] };
    one(".account").replaceChildren(element("p", {}, counted), ...account(cases, columns, positive, flag));
    one(".scored").hidden = !isScored;
  }

  // Until the choices give counts, the calculator is out of sight: it would be showing some other numbers.
  function showStage(isCounted, isPending = Boolean(table) && !isCounted) {
    form.hidden = !table;
    outcome.hidden = !isCounted;
    fields.calculate.hidden = isCounted;
    widget.classList.toggle("pending", isPending);
  }

  function attempt(step) {
    let complaint = "";
    try {
      step();
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      complaint = say(`fault.${fault.key}`, { ...fault.values, column: names?.[fault.values.column] });
      showStage(false);
    }
    live.complain(box, complaint);
    if (complaint) message.scrollIntoView({ block: "nearest" });
  }

  function update() {
    showPreview();
    fields.threshold.parentElement.hidden = !chosen().isScored;
    cases = pasting.readCases(table, chosen(), limits);
    offerLabels();
    const isReady = isConfirmed && form.checkValidity();
    if (isReady) calculate();
    showStage(isReady);
  }

  function clear() {
    table = cases = null;
    isConfirmed = false;
    form.reset();
    fields.positive.replaceChildren();
    one(".explored").replaceChildren();
    live.complain(box, "");
    showStage(false);
  }

  function take(text) {
    clear();
    attempt(() => {
      table = pasting.readTable(text, limits);
      fields.header.checked = guess.hasHeader(table);
      nameColumns();
      for (const [role, column] of Object.entries(guess.columns(table, names))) fields[role].value = column;
      guessKind();
      update();
    });
  }

  // Taken before it reaches the field, which would be slow to lay out. A table is welcome anywhere on the page.
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text/plain");
    const isTable = text.split("\n", 5).filter((line) => line.includes("\t")).length > 2;
    if (event.target !== box && (!isTable || document.querySelector("dialog[open]"))) return;
    event.preventDefault();
    take(text);
    widget.scrollIntoView({ block: "nearest" });
  });
  // Dropped text, and that from a phone keyboard's own clipboard, come with no paste event.
  box.addEventListener("input", ({ isComposing }) => {
    if (isComposing || !/[\t\n]/.test(box.value)) return;
    take(box.value);
    box.value = "";
  });
  // The browser would leave the page to open a dropped file.
  box.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    live.complain(box, say("files"));
  });
  one("[name=sample]").addEventListener("click", () => take(strings.sample.replaceAll(", ", "\t")));
  fields.clear.addEventListener("click", () => {
    clear();
    box.focus();
  });

  form.addEventListener("change", ({ target }) => {
    if (target === fields.header) nameColumns();
    // Choosing the other one's column means that they were the wrong way round.
    if (table.width === 2 && (target === fields.actual || target === fields.model)) {
      (target === fields.actual ? fields.model : fields.actual).value = 1 - target.value;
    }
    if (target === fields.actual || target === fields.model) guessKind();
    attempt(update);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const wasShown = !outcome.hidden;
    isConfirmed = true;
    attempt(update);
    if (outcome.hidden) return void (message.textContent || form.reportValidity());
    if (wasShown) return;
    outcome.focus({ preventScroll: true });
    outcome.scrollIntoView();
  });

  // Once the calculator is given other counts, it no longer shows these rows.
  function letGo() {
    if (outcome.hidden || inCalculator() === entered) return;
    isConfirmed = false;
    showStage(false, false);
  }
  for (const event of ["change", "click", "popstate"]) addEventListener(event, letGo);
}
