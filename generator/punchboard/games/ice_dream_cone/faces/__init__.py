"""The fronts and backs of Ice Dream Cone's pieces. Each is drawn at its default size and scaled to the game's."""
