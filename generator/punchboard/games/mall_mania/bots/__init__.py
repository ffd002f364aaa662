"""Simulated players of Mall Mania."""
