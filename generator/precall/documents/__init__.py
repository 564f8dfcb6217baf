"""The files that authors edit: text, YAML, and the schemas that check it."""

FALLBACK_LANGUAGE = "en"  # not in `schema`, since `precall evaluate` must not wait for pydantic
