"""Templates become a site: pages, the menu, search, the widgets' data and the checks."""
