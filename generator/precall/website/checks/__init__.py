"""What must hold across pages and languages before anything is written."""

from precall.website.checks.links import check_glossary, check_headings, check_links
from precall.website.checks.overlays import check_overlay_pages, suspect_replacements
from precall.website.checks.parity import check_page_parity, check_string_parity

__all__ = [
    "check_glossary",
    "check_headings",
    "check_links",
    "check_overlay_pages",
    "check_page_parity",
    "check_string_parity",
    "suspect_replacements",
]
