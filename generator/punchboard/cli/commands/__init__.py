"""A module for each command, named after it and holding `command`. They import their job late, to keep --help quick."""
