// The tab-separated text that a spreadsheet puts on the clipboard, as rows of cells.
"use strict";

precall.pasting = {};

// What stops a calculation. `key` names its wording under `fault` in strings/*/pasting.yml.
precall.pasting.Fault = class extends Error {
  constructor(key, values = {}) {
    super(key);
    Object.assign(this, { key, values });
  }
};

// `first` is the index of the first row with two values, since a title may stand above it.
precall.pasting.readTable = (text, limits) => {
  const { Fault } = precall.pasting;
  // Spreadsheets quote a cell that holds a line break, but leave a lone quotation mark as it is. So a quoted cell
  // never spans a tab here, or two such marks would swallow the rows between them.
  const CELL = /(?:"([^"\t]*(?:""[^"\t]*)*)"|([^\t\r\n]*))(\t|\r\n?|\n|$)/gy;

  function check(measure, size) {
    if (size > limits[measure]) throw new Fault(`too_many_${measure}`, { limit: precall.numbers.count(limits[measure]) });
  }

  check("characters", text.length);
  const rows = [[]];
  // A whole column comes with every empty row beneath the data.
  for (const [, quoted, plain, end] of text.trimEnd().matchAll(CELL)) {
    check("columns", rows.at(-1).push(plain ?? quoted.replaceAll('""', '"')));
    if (!end) break;
    if (end !== "\t") check("rows", rows.push([]) - 1); // one more, for a header
  }
  const first = rows.findIndex((row) => row.filter((cell) => cell.trim()).length > 1);
  if (first < 0) throw new Fault("one_column");
  return { rows, first, width: rows[first].length };
};
