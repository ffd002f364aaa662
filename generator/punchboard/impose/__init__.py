"""Pieces laid out on sheets. Everything here knows outlines, and nothing of art or games."""
