// Remembers the reader's answers, and so decides what to ask next. Time is counted in questions answered.
"use strict";

precall.progress = (() => {
  const KEY = "practice";
  // A missed question returns after this many others, once for each gap. Another miss starts it over.
  const GAPS = [2, 8];

  const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
  const fresh = () => ({ answered: 0, right: 0, seen: {} });

  // For each question, `seen` holds the turn it was last answered `at`, and how many `reviews` are left.
  function load(stored) {
    const { answered, right, seen } = stored ?? {};
    if (!isCount(answered) || !isCount(right) || right > answered) return fresh();
    const isSound = ([, entry]) =>
      isCount(entry?.at) && entry.at <= answered && isCount(entry.reviews) && entry.reviews <= GAPS.length;
    return { answered, right, seen: Object.fromEntries(Object.entries(seen ?? {}).filter(isSound)) };
  }

  let state;
  // Another tab, perhaps in the other language, may be answering too.
  precall.storage.watch(KEY, (stored) => (state = load(stored)));

  const lastSeen = (id) => state.seen[id]?.at ?? 0;
  const isMissed = (id) => state.seen[id]?.reviews > 0;
  const dueAt = (id) => lastSeen(id) + GAPS.at(-state.seen[id].reviews);

  function record(id, isRight) {
    const reviews = isRight ? Math.max((state.seen[id]?.reviews ?? 0) - 1, 0) : GAPS.length;
    state.answered += 1;
    state.right += Number(isRight);
    state.seen[id] = { at: state.answered, reviews };
    precall.storage.set(KEY, state);
  }

  function reset() {
    state = fresh();
    precall.storage.set(KEY, state);
  }

  // The missed question among these that has been due the longest, if any is.
  function due(ids) {
    const missed = ids.filter(isMissed).sort((one, other) => dueAt(one) - dueAt(other));
    return missed.find((id) => dueAt(id) <= state.answered);
  }

  // Those that are not waiting for their turn to return, unless they all are.
  function available(ids) {
    const free = ids.filter((id) => !isMissed(id));
    return free.length ? free : ids;
  }

  function longestUnseen(ids) {
    const earliest = Math.min(...ids.map(lastSeen));
    return ids.filter((id) => lastSeen(id) === earliest);
  }

  function tally(ids) {
    return { answered: state.answered, right: state.right, waiting: new Set(ids.filter(isMissed)).size };
  }

  return { record, reset, isMissed, due, available, longestUnseen, tally };
})();
