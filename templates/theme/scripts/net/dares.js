// Three dares: all the fish, nothing but fish, and both. The last needs the bait.
"use strict";

precall.dares = (widget, strings) => {
  const [coach, bait] = ["[role=status]", "[name=bait]"].map((selector) => widget.querySelector(`.dares ${selector}`));
  const done = new Set();

  function advice(baited) {
    if (baited) return done.has("both") ? "won" : "baited";
    if (done.has("recall") && done.has("precision")) return "both";
    return [...done][0] ?? "start";
  }

  return ({ tp, fp, fn }, baited) => {
    const met = { recall: !fn, precision: tp && !fp, both: !fn && !fp };
    for (const item of widget.querySelectorAll("[data-dare]")) {
      if (!met[item.dataset.dare] || done.has(item.dataset.dare)) continue;
      done.add(item.dataset.dare);
      item.classList.add("done");
      item.append(precall.element("span", { className: "unseen" }, `: ${strings.done}`));
    }
    precall.live.write(coach, strings[`coach.${advice(baited)}`]);
    precall.live.write(bait, baited ? strings.unbait : strings.bait);
    bait.hidden = !baited && advice(baited) !== "both";
  };
};
