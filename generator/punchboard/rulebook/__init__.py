"""Rulebooks: a theme's words and the real pieces, set as pages."""
