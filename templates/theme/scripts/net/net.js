// The home page's net. Its state is where the net lies, and whether the fish are baited.
"use strict";

{
  const { address, fill, live, metrics } = precall;
  const widget = document.querySelector(".net");
  const matrix = document.querySelector(".lesson.of-pond");
  const settings = live.settings(widget);
  const { strings } = settings;
  const pond = precall.pond(widget, settings);
  const judge = precall.dares(widget, strings);
  const blank = widget.querySelector(".things svg").cloneNode(true);
  let { net } = settings;
  let baited = false;
  let counts;

  function thing(cell) {
    const copy = blank.cloneNode(true);
    copy.firstChild.setAttribute("class", cell);
    copy.firstChild.setAttribute("href", `#net-${cell}`);
    return copy;
  }

  function share(metric) {
    const result = metrics.measure(metric, counts);
    return result.reason ? metrics.say("undefined_because", { reason: strings.empty }) : metrics.show(result);
  }

  function show() {
    counts = pond.show(net, baited);
    pond.picture.setAttribute("aria-label", fill(strings.picture, counts));
    for (const row of document.querySelectorAll("[data-things]")) {
      const cells = row.dataset.things.split(" ").flatMap((cell) => Array(counts[cell]).fill(cell));
      row.replaceChildren(...cells.map(thing));
      row.closest(".haul")?.style.setProperty("--most", cells.length);
    }
    for (const node of widget.querySelectorAll("[data-part]")) {
      const [metric, part] = node.dataset.part.split(" ");
      live.write(node, String(metrics.measure(metric, counts)[part] ?? 0));
    }
    for (const node of document.querySelectorAll("[data-share]")) {
      live.write(node, share(node.dataset.share));
      node.classList.toggle("undefined", Boolean(metrics.measure(node.dataset.share, counts).reason));
    }
    if (matrix) live.show(matrix, counts);
  }

  function settle() {
    judge(counts, baited);
    const spoken = fill(strings.spoken, { precision: share("precision"), recall: share("recall") });
    live.write(widget.querySelector("[aria-live]"), spoken);
    remember();
  }

  function restore(given) {
    const [x, y, reach] = (given.get("net") ?? "").split("_").map(Number);
    net = [x, y, reach].every(Number.isFinite) ? pond.within({ x, y, reach }) : settings.net;
    baited = given.get("bait") === "1";
    show();
    judge(counts, baited);
  }

  function cast(moved) {
    net = moved;
    show();
  }

  const state = () => ({ net: `${net.x}_${net.y}_${net.reach}`, bait: baited ? 1 : null });
  const remember = address.keep({ restore, state });
  pond.listen(() => net, cast, settle);
  widget.querySelector("[name=bait]").addEventListener("click", () => {
    baited = !baited;
    show();
    settle();
  });
  if (matrix) precall.sortOnSight(matrix, pond.things);
}
