// The result list, with a k to move. The generator has worked out the cells and the words at every k.
"use strict";

{
  const { address, fill, live } = precall;
  const widget = document.querySelector(".top-k");
  const { steps, start, row, spoken } = live.settings(widget);
  const [slider, picture] = [widget.querySelector("input"), widget.querySelector("figure > svg")];

  function show() {
    const { cells, words } = steps[slider.value - 1];
    slider.setAttribute("aria-valuetext", fill(spoken, words));
    picture.setAttribute("aria-label", words.picture);
    picture.querySelector(".tray").setAttribute("height", slider.value * row);
    picture.querySelectorAll(".hit").forEach((hit, index) => {
      hit.style.fill = `var(--${cells[index]})`;
      live.write(hit.lastElementChild, cells[index].toUpperCase());
    });
    for (const node of widget.querySelectorAll("[data-words]")) live.write(node, words[node.dataset.words]);
  }

  function restore(given) {
    slider.value = given.number("k") ?? start; // which the slider rounds, and keeps within its ends
    show();
  }

  const remember = address.keep({ restore, state: () => ({ k: slider.value }) });
  slider.addEventListener("input", () => {
    show();
    remember();
  });
}
