"""What a game is built from: components, kinds, a theme, and the look that faces are drawn with."""
