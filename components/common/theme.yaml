# What every theme starts from.
format: 1
include: [sheet-words.yaml, rulebook-words.yaml]
colors:
  ink: "#2e2233"
  paper: "#fffaf0"
back: {color: "#3b4a8c", icon: two-dice}
fonts:
  display: Baloo 2
  body: Source Sans 3
  numbers: Baloo 2
