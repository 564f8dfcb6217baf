copy:
  link: Copy link
  link_to: "Copy link: {section}"
  link_done: Link copied.
  wiki_done: Copied. Paste it into your wiki's editor.
  by_hand: The browser refused to copy. Please copy this by hand.
search:
  found: "{count} {count:page|pages} found."
  none: Nothing found. Try a shorter word.
  instead: Searched for “{searched}” instead.
  glossary: Glossary
  loading: Getting search ready…
  unavailable: The search index could not be loaded.
