# The rulebook's text. A theme can reword or translate any of it.
format: 1
