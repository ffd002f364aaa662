"""What every stage shares: problems, limits, bundled data, progress and worker processes."""
