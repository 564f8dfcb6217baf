// Choosing a metric fades all that lies outside its denominator. Choosing it again brings the rest back.
"use strict";

for (const button of document.querySelectorAll(".spotlight")) {
  const picture = button.closest("[data-lit]");
  const everything = picture.dataset.lit;
  button.addEventListener("click", () => {
    const chosen = button.getAttribute("aria-pressed") === "false";
    for (const each of picture.querySelectorAll(".spotlight")) each.setAttribute("aria-pressed", chosen && each === button);
    picture.dataset.lit = chosen ? button.dataset.cells : everything;
  });
}
