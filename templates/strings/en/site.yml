name: Precision and recall
language: English
menu: Menu
home: Go to the home page
previous: Previous
next: Next
neighbours: Previous and next pages
scheme: Dark mode
navigation:
  learn: Learn in five minutes
  team: Our team
  try-it: Try it
  your-model: With your own model
  go-deeper: Go deeper
  other-tasks: Search, vision, language
  look-up: Look up
  examples: All examples
footer: Every figure on this site is computed from its example's data.
about: About and credits
continue: Read in English
missing:
  title: Page not found
  text: Check the address for a typo, or search from the home page.
locale: en_GB
search: Search
search_hint: recall, false alarm, threshold…
close: Close
language_free: Copy links without a language (each reader gets their own)
