"""The files that authors edit: text, YAML, and the schemas that check it."""
