"""The licences of what a site copies from Material: its styles, and the icons that they and a team's scenes use."""

from importlib.metadata import distribution
from importlib.resources import files

_OF_ICONS = {
    "material-design-icons": "material/LICENSE",
    "font-awesome": "fontawesome/LICENSE.txt",
    "octicons": "octicons/LICENSE",
}


def licences() -> dict[str, str]:
    """Each text, as the installed Material has it, by its path from the site's root."""
    icons = files("material") / "templates" / ".icons"
    texts = {name: (icons / path).read_text(encoding="utf-8") for name, path in _OF_ICONS.items()}
    own = distribution("mkdocs-material").read_text("licenses/LICENSE")
    assert own, "Material's wheel holds its licence"
    return {f"licences/{name}.txt": text for name, text in (texts | {"material-for-mkdocs": own}).items()}
