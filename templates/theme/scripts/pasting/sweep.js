// Scored cases at any threshold. As in metrics/sweep.py, a case is flagged when its score is at or above it.
"use strict";

precall.pasting.sweep = ({ truths, outputs }, positive) => {
  const [STEPS, QUANTILES] = [100, 40];
  const sorted = (isWanted) => Float64Array.from(outputs.filter((_, at) => isWanted(truths[at].key))).sort();
  const [positives, negatives] = [sorted((key) => key === positive), sorted((key) => key !== positive)];
  const all = Float64Array.from(outputs).sort();
  const areProbabilities = all[0] >= 0 && all.at(-1) <= 1;

  function countBelow(scores, threshold) {
    let [low, high] = [0, scores.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (scores[middle] < threshold) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  function at(threshold) {
    const [fn, tn] = [countBelow(positives, threshold), countBelow(negatives, threshold)];
    return { tp: positives.length - fn, fp: negatives.length - tn, fn, tn };
  }

  // Tied scores enter together, so a tie between the classes is half a win.
  function areas() {
    let [precisions, halfWins, before] = [0, 0, { tp: 0, fp: 0 }];
    for (const score of [...new Set(all)].reverse()) {
      const now = at(score);
      precisions += ((now.tp - before.tp) * now.tp) / (now.tp + now.fp);
      halfWins += (now.fp - before.fp) * (now.tp + before.tp);
      before = now;
    }
    const halfPairs = 2 * positives.length * negatives.length;
    return {
      average_precision: { value: precisions / positives.length },
      roc_auc: halfPairs
        ? { numerator: BigInt(halfWins), denominator: BigInt(halfPairs), value: halfWins / halfPairs }
        : { value: null, reason: "no_actual_negatives" },
    };
  }

  // The number with the fewest digits that flags the same cases as this score does.
  function shortestFor(score) {
    const below = all[countBelow(all, score) - 1] ?? score;
    const candidates = Array.from({ length: 16 }, (_, digits) => Number((below / 2 + score / 2).toPrecision(digits + 1)));
    return candidates.find((number) => number > below && number <= score) ?? score;
  }

  // Round thresholds, from flagging everything to flagging nothing. Where a class bunches between two, more follow it.
  function stops() {
    const [low, high] = areProbabilities ? [0, 1] : [all[0], all.at(-1)];
    const step = precall.pasting.roundStep(high / STEPS - low / STEPS || Math.abs(high) / STEPS || 1);
    const steps = Array.from({ length: STEPS + 3 }, (_, i) => Number(((Math.floor(low / step) + i) * step).toPrecision(14)));
    const last = steps.find((stop) => stop > all.at(-1) && stop >= high) ?? high + Math.abs(high);
    const even = [Math.min(steps[0], low), ...steps.filter((stop) => stop < last), last];
    const isBunched = (scores) =>
      even.some((stop, i) => i && countBelow(scores, stop) - countBelow(scores, even[i - 1]) > scores.length / 4);
    const quantiles = (scores) =>
      Array.from({ length: QUANTILES }, (_, i) => scores[Math.ceil(((scores.length - 1) * (i + 1)) / QUANTILES)]);
    const flagsAsEvenDoes = new Set(even.map((stop) => countBelow(all, stop)));
    const more = [positives, negatives].filter(isBunched).flatMap(quantiles).map(shortestFor);
    return [...even, ...more.filter((stop) => !flagsAsEvenDoes.has(countBelow(all, stop)))];
  }

  function usualThreshold() {
    const f1 = (stop) => precall.metrics.measure("f1", at(stop)).value;
    return areProbabilities ? 0.5 : stops().reduce((best, stop) => (f1(stop) >= f1(best) ? stop : best));
  }

  return { at, areas, stops, usualThreshold, areProbabilities };
};

// The smallest of 1, 2 or 5 times a power of ten that is at least this large.
precall.pasting.roundStep = (least) => {
  const exponent = Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((factor) => Number(`${factor}e${exponent}`)).find((step) => step >= least);
};
