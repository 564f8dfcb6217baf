// What the pasted rows come to: counts for the calculator, an account of the rows, and for scores an explorer.
"use strict";

precall.pasting.outcome = (widget, { layout, figures, unit }, say) => {
  const { element, metrics, numbers, pasting } = precall;
  const { values } = pasting;
  const { short } = values;
  const one = (selector) => widget.querySelector(selector);
  const fields = one("form").elements;
  const account = pasting.account(say);
  const inCalculator = () => [...document.querySelectorAll(".calculator input")].map(({ value }) => value).join();
  let entered;

  function enter(counts, classes) {
    precall.calculator.enter(counts, classes);
    entered = inCalculator();
  }

  function showScores(cases, positive, classes) {
    const sweep = pasting.sweep(cases, positive);
    const typed = fields.threshold.value.trim();
    const threshold = typed ? values.threshold(typed) : sweep.usualThreshold();
    if (threshold === null) throw new pasting.Fault("threshold", { value: typed });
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

  function show(cases, { actual, model, isScored }, names) {
    const positive = fields.positive.value;
    const flag = fields.flag.disabled ? positive : fields.flag.value;
    const negatives = cases.actualLabels.filter(({ key }) => key !== positive);
    const classes = {
      positive: short([...cases.actualLabels, ...cases.modelLabels].find(({ key }) => key === positive).name),
      negative: negatives.length === 1 ? short(negatives[0].name) : say("rest"),
    };
    if (isScored) showScores(cases, positive, classes);
    else enter(pasting.countCases(cases, positive, flag), classes);
    const counted = say("counted", { count: numbers.count(cases.truths.length), positive: classes.positive });
    const columns = { actual: names[actual], model: names[model] };
    one(".account").replaceChildren(element("p", {}, counted), ...account(cases, columns, positive, flag));
    one(".scored").hidden = !isScored;
  }

  return { show, isInCalculator: () => inCalculator() === entered };
};
