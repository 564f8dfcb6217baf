// What the explorer's stops cost, in false alarms. Whole numbers throughout, so that a tie is seen as one.
"use strict";

// Null unless the text is a number above 0.
precall.missCost = (text) => {
  const { numerator: perMiss, denominator: perFalseAlarm } = precall.typed.number(text) ?? {};
  if (!(perMiss > 0)) return null;
  const places = String(perFalseAlarm).length - 1;
  const cost = ({ fn, fp }) => perMiss * BigInt(fn) + perFalseAlarm * BigInt(fp);

  function show(numerator) {
    const digits = precall.numbers.decimal({ numerator, denominator: perFalseAlarm }, { places });
    return places ? digits.replace(/\.?0*$/, "") : digits;
  }

  return {
    shown: show(perMiss),
    of: (counts) => show(cost(counts)),
    // Of equally cheap stops the highest wins, since it flags the fewest cases.
    cheapest: (stops) => stops.reduce((best, counts, stop) => (cost(counts) <= cost(stops[best]) ? stop : best), 0),
  };
};
