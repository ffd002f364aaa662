"""Pieces that fold: the flat pattern of each, and its panels put in their places."""
