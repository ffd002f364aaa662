"""Ice Dream Cone's rulebook."""
