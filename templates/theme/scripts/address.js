// Keeps the widgets' state in the address, so that the screen, the address and a copied link agree.
"use strict";

precall.address ??= (() => {
  // Browsers ration changes of address, Safari to 100 in 30 seconds. After a burst, we slow down to stay within that.
  const [BURST, PAUSE] = [30, 500];
  const restorers = [];
  let unwritten = {};
  let shown = location.search;
  let paidUntil = 0;
  let timer;

  function given() {
    const query = new URLSearchParams(location.search);
    return {
      get: (name) => query.get(name),
      number: (name) => precall.typed.number(query.get(name) ?? "")?.value ?? null,
    };
  }

  function flush() {
    const [url, entries] = [new URL(location), Object.entries(unwritten)];
    unwritten = {};
    for (const [name] of entries) url.searchParams.delete(name);
    for (const [name, value] of entries) if (value !== null) url.searchParams.append(name, value);
    if (!entries.length || url.href === location.href) return;
    paidUntil = Math.max(paidUntil, performance.now()) + PAUSE;
    // A sandboxed frame refuses every change.
    try {
      history.replaceState(history.state, "", url);
    } catch {}
    shown = location.search;
  }

  function write(state) {
    Object.assign(unwritten, state);
    clearTimeout(timer);
    const wait = paidUntil - performance.now() - BURST * PAUSE;
    if (wait > 0) timer = setTimeout(flush, wait);
    else flush();
  }

  // `restore(given)` shows what the address says, now and after Back or Forward: the default, where it says nothing.
  // `state()` gives the parameters for what is on screen, with null for one to leave out.
  // Call the function that this returns after every change by the reader, however often.
  function keep({ restore, state }) {
    restorers.push(restore);
    restore(given());
    return () => write(state());
  }

  // Before any link is followed or copied.
  addEventListener("click", flush, { capture: true });
  addEventListener("popstate", () => {
    const isStale = location.search !== shown || Object.keys(unwritten).length > 0;
    [unwritten, shown] = [{}, location.search];
    if (isStale) for (const restore of restorers) restore(given());
  });

  // For a team's own script of format 1, which knows it as `live.address`.
  const direct = { get: (name) => given().get(name), number: (name) => given().number(name), set: write };

  return { keep, direct };
})();
