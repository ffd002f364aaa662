"""Lays pieces out on sheets. It goes by their outlines, and knows nothing of art or games."""
