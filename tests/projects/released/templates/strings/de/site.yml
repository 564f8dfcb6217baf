name: Precision and recall
language: Deutsch
menu: Menu
home: Go to the home page
previous: Previous
next: Next
neighbours: Previous and next pages
scheme: Dark mode
navigation:
  learn: Learn in five minutes
  team: Unser Team
  plant: Das Werk
  go-deeper: Go deeper
  try-it: Try it
  look-up: Look up
  examples: All examples
footer: Every figure on this site is computed from its example's data.
about: About and credits
continue: Auf Deutsch lesen
missing:
  title: Page not found
  text: Check the address for a typo, or search from the home page.
locale: de_DE
search: Search
search_hint: recall, false alarm, threshold…
close: Close
language_free: Copy links without a language (each reader gets their own)
