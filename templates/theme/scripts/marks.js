// Cases as marks, laid out as in figures/marks.py.
"use strict";

precall.marks ??= (() => {
  const { shapes, order, pitch, most } = JSON.parse(document.querySelector("[data-definitions]").textContent).marks;

  // `slots` gives each cell's places in a grid, which are numbered row by row.
  function draw(svg, slots, columns) {
    const corner = (slot) => ({ x: (slot % columns) * pitch, y: Math.floor(slot / columns) * pitch });
    const paths = Object.entries(slots).map(([cell, places]) => {
      const path = document.createElementNS(svg.namespaceURI, "path");
      path.setAttribute("class", cell);
      path.setAttribute("d", places.map((slot) => precall.fill(shapes[cell], corner(slot))).join(""));
      return path;
    });
    svg.replaceChildren(...paths);
  }

  function casesPerMark(total) {
    for (let power = 1n; ; power *= 10n) {
      const step = [power, 2n * power, 5n * power].find((cases) => cases * BigInt(most) >= total);
      if (step) return step;
    }
  }

  // Draws the cells one after another. It returns how many cases a mark stands for, and whether every TN fitted.
  function grid(svg, counts, columns) {
    const exact = precall.metrics.totals(counts);
    const [coarse, fine] = [exact.total, 2n * (exact.total - exact.tn)].map(casesPerMark);
    const scale = fine < coarse ? fine : coarse;
    const needed = (cell) => Number((exact[cell] + scale - 1n) / scale);
    let used = 0;
    const take = (wanted) => Array.from({ length: fine < coarse ? Math.min(wanted, most - used) : wanted }, () => used++);
    const slots = Object.fromEntries(order.map((cell) => [cell, take(needed(cell))]));
    columns ??= Math.max(Math.ceil(Math.sqrt(used)), 10);
    svg.setAttribute("viewBox", `0 0 ${columns * pitch} ${Math.max(Math.ceil(used / columns), 1) * pitch}`);
    draw(svg, slots, columns);
    return { scale, isWhole: slots.tn.length === needed("tn") };
  }

  return { draw, grid };
})();
