"""Ice Dream Cone's pieces and their parts. Each is drawn at its default size and scaled to the game's."""
