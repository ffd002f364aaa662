"""From a game's files to its drawn pieces."""
