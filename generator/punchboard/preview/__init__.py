"""A local page that shows a game's pieces and sheets, and follows its files as they are saved."""
