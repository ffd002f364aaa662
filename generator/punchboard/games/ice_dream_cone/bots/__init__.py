"""Simulated players of Ice Dream Cone."""
