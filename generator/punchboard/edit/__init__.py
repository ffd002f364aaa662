"""Changing a game's files by the smallest splice, so that they stay as their author wrote them."""
