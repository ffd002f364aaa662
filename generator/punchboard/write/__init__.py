"""Scenes as PDF, SVG and PNG bytes, and those bytes onto disk. Nothing here knows a game."""
