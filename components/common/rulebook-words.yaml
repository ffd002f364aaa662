# Rulebook phrases that every game uses.
format: 1
