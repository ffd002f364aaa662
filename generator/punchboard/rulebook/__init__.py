"""Sets rulebooks as pages, from a theme's words or a game's Markdown and the real pieces."""
