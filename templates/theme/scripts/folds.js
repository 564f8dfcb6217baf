// A link into a fold opens it, and so does printing.
"use strict";

{
  function reveal(hash) {
    const target = document.getElementById(hash.slice(1));
    const closed = target?.closest("details:not([open])");
    if (!closed) return;
    closed.open = true;
    reveal(hash);
    target.scrollIntoView();
  }

  addEventListener("hashchange", () => reveal(location.hash));
  // Following a link to the section that is already in the address changes no hash.
  document.addEventListener("click", ({ target }) => {
    if (target.closest("a")?.href === location.href) reveal(location.hash);
  });
  reveal(location.hash);

  addEventListener("beforeprint", () => {
    const closed = document.querySelectorAll("article details:not([open])");
    for (const fold of closed) fold.open = true;
    addEventListener("afterprint", () => closed.forEach((fold) => (fold.open = false)), { once: true });
  });
}
