"""Examples, pages, the glossary, scenarios and settings: read, checked and worked out."""
