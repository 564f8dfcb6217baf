"""Every PDF. A module here chooses the words and drawings, a template in `sheet/` lays them out, and `press` prints."""
