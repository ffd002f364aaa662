"""Finds what would be hard to read or to tell apart once it is printed."""
