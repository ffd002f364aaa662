# As wide as A4 and as tall as Letter, so that one PDF prints at 100% on either.
format: 1
extends: a4
paper: a4-letter
