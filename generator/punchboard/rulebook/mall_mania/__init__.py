"""Mall Mania's rulebook."""
