// The forms in which search compares text, so that spacing, particles and small slips make no difference.
"use strict";

precall.spelling = (() => {
  const PARTICLE = new RegExp(
    "(?:이?(?:란|라[가-힣]{1,3}|랑|나|며|든지|야|다|요)|으?로[서써]?|에게?서?|한테|부터|까지|보다|처럼|만큼|마다" +
      "|조차|마저|밖에|입니다|인가요?|인지|[은는이가을를와과의도만뿐들])$",
  );
  const ENGLISH_ENDING = /(?<=[a-z]{3})(?:ing|ed|(?<=[sxh])es|s)$/;

  // The keys of the standard Korean keyboard, unshifted, for each run of jamo in Unicode's order.
  const KEY_OF_JAMO = new Map(
    [
      [0x1100, "r r s e e f a q q t t d w w c z x v g"],
      [0x111a, "fg"],
      [0x1121, "qt"],
      [0x1161, "k o i o j p u p h hk ho hl y n nj np nl b m ml l"],
      [0x11a8, "r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g"],
    ].flatMap(([first, keys]) => keys.split(" ").map((key, i) => [String.fromCharCode(first + i), key])),
  );

  // A name in code, such as precision_score, is one word.
  const words = (text) => text.normalize("NFKC").toLowerCase().match(/[\p{L}\p{N}]+(?:_[\p{L}\p{N}]+)*/gu) ?? [];

  // Letters only, decomposed, so that a half-typed syllable matches and common spelling variants fall together.
  const foldLetters = (text) =>
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/\u1105(?=\u1172\u11af)/g, "\u110b") // 률 and 율
      .replace(/\u11ba/g, "") // the linking ㅅ of 임곗값
      .replace(/\u110a/g, "\u1109") // ㅆ and ㅅ in loanwords
      .replace(/\u1162/g, "\u1166") // ㅐ and ㅔ, which sound alike
      .replace(/[^\p{L}\p{N}]+/gu, " ");

  // Hangul loses its spaces. A Latin word keeps a mark before it, so that "fp" is not found in "of precision".
  const fold = (text) =>
    foldLetters(text)
      .replace(/[a-z0-9]+/g, "_$&")
      .replaceAll(" ", "");

  const compact = (text) => fold(text).replaceAll("_", "");

  // The word, then what is left as each particle or ending comes off: 정밀도에서는, 정밀도에서, 정밀도, 정밀.
  function stems(word) {
    const shorter = word.replace(PARTICLE, "").replace(ENGLISH_ENDING, "");
    return shorter && shorter !== word ? [word, ...stems(shorter)] : [word];
  }

  // What the fingers did. 재현율 and wogusdbf are the same keys, and a wrong jamo is one wrong key.
  const keystrokes = (text) =>
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "")
      .replace(/[\u1100-\u11ff]/g, (jamo) => KEY_OF_JAMO.get(jamo) ?? jamo);

  // Whether they differ by at most one wrong, missing, extra or swapped key.
  function withinOneSlip(one, other) {
    if (Math.abs(one.length - other.length) > 1) return false;
    let at = 0;
    while (at < one.length && one[at] === other[at]) at++;
    const agreeAfter = (here, there) => one.slice(at + here) === other.slice(at + there);
    const swapped = one[at] === other[at + 1] && one[at + 1] === other[at];
    return agreeAfter(1, 1) || agreeAfter(1, 0) || agreeAfter(0, 1) || (swapped && agreeAfter(2, 2));
  }

  const isKorean = (word) => /[\u1100-\u11ff가-힣]/.test(word);

  return { words, fold, compact, stems, keystrokes, withinOneSlip, isKorean };
})();
