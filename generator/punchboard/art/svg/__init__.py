"""SVG files as vector shapes where those are known to be right, and as bitmaps from resvg otherwise."""
