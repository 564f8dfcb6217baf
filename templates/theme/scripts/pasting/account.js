// Says what became of the pasted rows, wherever that might surprise.
"use strict";

precall.pasting.account = (say) => {
  const { element, numbers } = precall;
  const MOST_NAMED = 8;

  function listed(labels) {
    const named = labels.slice(0, MOST_NAMED).map(({ name, rows }) => say("label", { name, rows: numbers.count(rows) }));
    return named.join(", ") + (labels.length > MOST_NAMED ? ", …" : "");
  }

  // 3, 7–9, 12
  function runs(rows) {
    const follows = (at) => rows[at] === rows[at - 1] + 1;
    return rows.map((row, at) => (!follows(at) ? `, ${row}` : follows(at + 1) ? "" : `–${row}`)).join("").slice(2);
  }

  function unusedRows(unused, columns) {
    const count = Object.values(unused).flat().length;
    const items = Object.entries(unused).map(([reason, rows]) => {
      const place = say(rows.length > 1 ? "row_numbers" : "row_number", { rows: runs(rows) });
      return element("li", {}, element("b", {}, say(`unused.${reason}`, columns)), ` ${place}`);
    });
    const heading = element("p", { className: "warning" }, say("unused.heading", { count: numbers.count(count) }));
    return count ? [heading, element("ul", { tabIndex: 0 }, ...items)] : [];
  }

  // `columns` names the two in use. `positive` and `flag` are as `countCases` takes them.
  return ({ unused, actualLabels, modelLabels }, columns, positive, flag) => {
    const negatives = actualLabels.filter(({ key }) => key !== positive);
    const isActual = (label) => actualLabels.some(({ key }) => key === label.key);
    const unflagging = modelLabels.filter(({ key }) => key !== flag);
    const strays = unflagging.length > 1 ? unflagging.filter((label) => !isActual(label)) : [];
    const spellings = new Map();
    for (const label of [...actualLabels, ...modelLabels]) {
      spellings.set(label.key, new Set([...(spellings.get(label.key) ?? []), ...label.spellings]));
    }
    const merged = [...spellings.values()].filter(({ size }) => size > 1).map((each) => [...each].join(" = "));
    const line = (key, className, labels) => element("p", { className }, say(key, { ...columns, labels }));
    return [
      ...unusedRows(unused, columns),
      negatives.length > 1 && line("several_negatives", "warning", listed(negatives)),
      strays.length && line("strays", "warning", listed(strays)),
      merged.length && line("merged", "", merged.slice(0, MOST_NAMED).join("; ")),
    ].filter(Boolean);
  };
};
