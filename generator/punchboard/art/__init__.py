"""Fonts, icons, SVG and photos, turned into scene items."""
