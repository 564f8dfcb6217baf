// When the matrix comes into view, the pond's things fly down into their cells.
"use strict";

precall.sortOnSight = (matrix, things) => {
  function fly() {
    for (const cell of precall.metrics.cells) {
      const swimming = things.filter((thing) => thing.classList.contains(cell));
      matrix.querySelectorAll(`[data-things="${cell}"] svg`).forEach((sorted, index) => {
        const [from, to] = [swimming[index], sorted].map((node) => node.getBoundingClientRect());
        const transform = `translate(${from.left - to.left}px, ${from.top - to.top}px)`;
        const timing = { duration: 900, delay: 70 * index, easing: "ease-in-out", fill: "backwards" };
        sorted.animate([{ transform }, { transform: "none" }], timing);
      });
    }
  }

  const watcher = new IntersectionObserver(([{ isIntersecting }]) => {
    if (!isIntersecting) return;
    watcher.disconnect();
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) fly();
  }, { threshold: 0.9 });
  watcher.observe(matrix.querySelector(".quadrant.tp"));
};
