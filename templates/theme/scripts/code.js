// A copy button on each block of code. What a sample prints gets none.
"use strict";

{
  const { label, done } = document.currentScript.dataset;

  for (const code of document.querySelectorAll("article pre > code:not(.output *)")) {
    const button = precall.element("button", { className: "copy-code", title: label });
    button.setAttribute("aria-label", label);
    // Without the last line's end, so that a terminal does not run a command as it is pasted.
    button.addEventListener("click", () => precall.copy({ "text/plain": code.textContent.trimEnd() }, done));
    code.before(button);
  }
}
