"""Simulated games of any game that has a playbook: running them, their statistics, and the report."""
