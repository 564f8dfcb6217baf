// The calculator: four counts in, every metric out.
"use strict";

{
  const { address, fill, live, marks, metrics, numbers, typed } = precall;
  const { cells, byCell } = metrics;
  const widget = document.querySelector(".calculator");
  const { limit, telling, strings, figures, unit } = live.settings(widget);
  const fields = byCell((cell) => widget.querySelector(`[name=${cell}]`));
  const presets = widget.querySelector("select");
  const firstPreset = presets.querySelector("[selected]")?.value ?? presets.value;
  const say = (key, values) => fill(strings[key], values);
  const OPPOSITE = { tp: "tn", fp: "fn", fn: "fp", tn: "tp" };
  let swapped = false;

  const read = (text) => typed.count(text, limit);

  function presetCounts() {
    const counts = JSON.parse(presets.selectedOptions[0].dataset.counts);
    return byCell((cell) => BigInt(counts[swapped ? OPPOSITE[cell] : cell]));
  }

  function enter(textOf) {
    const texts = byCell(textOf);
    for (const cell of cells) fields[cell].value = texts[cell];
  }

  const enterPreset = () => enter((cell) => numbers.count(presetCounts()[cell]));

  function showClasses() {
    const generic = { positive: metrics.say("axis.positive"), negative: metrics.say("axis.negative") };
    const { positive, negative } = presets.value ? presets.selectedOptions[0].dataset : generic;
    const names = presets.value && swapped ? [negative, positive] : [positive, negative];
    widget.querySelectorAll(".matrix th").forEach((heading, index) => {
      heading.replaceChildren(heading.firstElementChild, ` ${names[index % 2]}`);
    });
  }

  function showPicture(counts) {
    const picture = widget.querySelector(".cases");
    picture.hidden = !counts;
    if (!counts) return;
    const { scale, isWhole } = marks.grid(picture.firstElementChild, counts);
    picture.firstElementChild.setAttribute("aria-label", fill(figures.marks, live.inWords(counts)));
    const caption = (scale > 1 ? figures.scaled_marks : figures.one_mark) + (isWhole ? "" : ` ${figures.some_marks}`);
    live.write(picture.lastElementChild, fill(caption, { unit, cases: numbers.count(scale) }));
  }

  function meaning(counts) {
    const oddity = telling.map((metric) => metrics.measure(metric, counts).reason).find(Boolean);
    return say(`meaning.${oddity ?? "usual"}`, live.inWords(counts));
  }

  function showBaselines(counts) {
    const sentence = document.querySelector(".baselines p");
    if (!counts) return live.write(sentence, say("incomplete"));
    const { tp, fp, positives, negatives, total } = metrics.totals(counts);
    const row = (name) => document.querySelector(`[data-flagging=${name}]`);
    live.show(row("nothing"), { tp: 0, fp: 0, fn: positives, tn: negatives });
    live.show(row("everything"), { tp: positives, fp: negatives, fn: 0, tn: 0 });
    live.write(sentence, total ? say(`baseline.${tp > fp ? "better" : tp < fp ? "worse" : "same"}`) : meaning(counts));
  }

  function show() {
    const readings = byCell((cell) => read(fields[cell].value));
    for (const [cell, { fault }] of Object.entries(readings)) {
      live.complain(fields[cell], fault ? say(`fault.${fault}`, { limit: numbers.count(limit) }) : "");
      fields[cell].style.setProperty("--length", fields[cell].value.length);
    }
    const counts = cells.some((cell) => readings[cell].fault) ? null : byCell((cell) => readings[cell].count);
    for (const part of document.querySelectorAll("[data-calculated]")) live.show(part, counts);
    live.write(widget.querySelector(".verdict"), counts ? meaning(counts) : say("incomplete"));
    showClasses();
    showPicture(counts);
    showBaselines(counts);
  }

  const state = () => ({
    ...byCell((cell) => read(fields[cell].value).count ?? fields[cell].value),
    example: presets.value || null,
    swapped: presets.value && swapped ? 1 : null,
  });

  // Counts in the address win. `example` then only names the classes, and only while its counts are the same.
  function restore(given) {
    const example = given.get("example");
    const named = [...presets.options].find(({ value }) => value && value === example);
    presets.value = named?.value ?? firstPreset;
    swapped = given.get("swapped") === "1";
    if (cells.every((cell) => given.get(cell) === null) && (named || example === null)) enterPreset();
    else {
      const counts = byCell((cell) => read(given.get(cell) ?? "").count);
      enter((cell) => (counts[cell] === undefined ? (given.get(cell) ?? "") : numbers.count(counts[cell])));
      if (!named || cells.some((cell) => counts[cell] !== presetCounts()[cell])) presets.value = "";
    }
    show();
  }

  const remember = address.keep({ restore, state });

  function update() {
    show();
    remember();
  }

  for (const field of Object.values(fields)) {
    field.readOnly = false;
    field.addEventListener("input", () => {
      presets.value = "";
      update();
    });
  }
  presets.addEventListener("change", () => {
    swapped = false;
    enterPreset();
    update();
  });
  widget.querySelector("[name=swap]").addEventListener("click", () => {
    swapped = !swapped;
    enter((cell) => fields[OPPOSITE[cell]].value);
    update();
  });
}
