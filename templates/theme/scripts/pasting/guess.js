// What the columns probably are, from the first rows. The reader sees each guess, and confirms it.
"use strict";

precall.pasting.guess = (() => {
  const { labelKey, isNumber } = precall.pasting.values;
  const [SAMPLE_ROWS, FEW_LABELS] = [500, 12];
  const NAMES_TRUTH = /실제|정답|actual|truth|true|obs|gold|target/i;
  const NAMES_MODEL = /예측|모델|점수|확률|pred|model|score|prob/i;

  // The labels in a column's sample, each as often as it occurs.
  function sample({ rows, first }, column) {
    const keys = rows.slice(first + 1, first + SAMPLE_ROWS).map((row) => labelKey(row[column]));
    return keys.filter((key) => key !== null);
  }

  // Names are no numbers, and do not come again further down. But "true" is a name, if it stands beside "pred".
  function hasHeader(table) {
    const top = table.rows[table.first];
    const beneath = new Set(top.flatMap((_, column) => sample(table, column)));
    const isValue = (cell) => isNumber(cell) || beneath.has(labelKey(cell));
    const isPlainlyName = (cell, column) => NAMES_MODEL.test(cell) && !sample(table, column).some((key) => NAMES_MODEL.test(key));
    return !top.some(isValue) || top.some(isPlainlyName);
  }

  function holdsScores(table, actual, model) {
    const [truths, keys] = [new Set(sample(table, actual)), sample(table, model)];
    const others = [...new Set(keys)].filter((key) => !truths.has(key) && isNumber(key));
    const hasFractions = others.some((key) => /[.,%e]/.test(key));
    return 2 * keys.filter(isNumber).length > keys.length && (hasFractions || (others.length > 1 && new Set(keys).size > 2));
  }

  function columns(table, names) {
    const all = names.map((name, index) => {
      const keys = sample(table, index);
      const labels = new Set(keys);
      const areFractions = keys.some((key) => isNumber(key) && /[.,%e]/.test(key));
      const areLabels = !areFractions && labels.size > 0 && labels.size <= Math.min(FEW_LABELS, Math.max(keys.length / 2, 2));
      return { index, name, labels, areFractions, areLabels };
    });
    const best = (among, merit) => among.reduce((one, other) => (merit(other) > merit(one) ? other : one));
    const actual = best(all, ({ name, labels, areLabels }) => {
      return 4 * areLabels + 2 * (NAMES_TRUTH.test(name) - NAMES_MODEL.test(name)) + (labels.size === 2);
    });
    const model = best(all.filter((each) => each !== actual), ({ name, labels, areFractions, areLabels }) => {
      const sharesLabels = areLabels && [...labels].some((key) => actual.labels.has(key));
      return 4 * NAMES_MODEL.test(name) + 2 * (sharesLabels || areFractions) + areLabels;
    });
    return { actual: actual.index, model: model.index };
  }

  return { hasHeader, holdsScores, columns };
})();
