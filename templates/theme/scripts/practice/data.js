// The quiz's strings, and what website/widgets/quiz.py says to ask and to diagnose.
"use strict";

precall.practice = (() => {
  const data = JSON.parse(document.querySelector("[data-practice]").textContent);
  return { ...data, say: (key, values) => precall.fill(data.strings[key], values) };
})();
