// The prevalence slider. The generator has worked out the counts at every step.
"use strict";

{
  const { address, fill, live, marks, metrics, numbers } = precall;
  const widget = document.querySelector(".prevalence-slider");
  const { steps, start, columns, strings } = live.settings(widget);
  const slider = widget.querySelector("input");
  const write = (selector, text) => live.write(widget.querySelector(selector), text);

  function show() {
    const { label, counts, alarms } = steps[slider.value];
    const precision = numbers.percent(metrics.measure("precision", counts));
    slider.setAttribute("aria-valuetext", fill(strings.spoken, { prevalence: label, precision }));
    live.show(widget, counts);
    marks.grid(widget.querySelector(".marks"), alarms, columns);
    write(".controls b", label);
    write(".verdict", fill(strings.meaning, { prevalence: label, ...live.inWords(counts) }));
    write("figcaption", fill(strings.alarms, live.inWords(alarms)));
  }

  function restore(given) {
    const prevalences = steps.map(({ prevalence }) => prevalence);
    slider.value = live.nearest(prevalences, given.number("prevalence") ?? start);
    show();
  }

  const remember = address.keep({ restore, state: () => ({ prevalence: steps[slider.value].prevalence }) });
  slider.addEventListener("input", () => {
    show();
    remember();
  });
}
