# The cards that players cut out of a built-in rulebook. Each is as wide as its column, and as tall as its stack needs.
format: 1
templates:
  cut-out:
    layers: [part: cutting-line]
  mall-aid:
    extends: cut-out
    layers:
      - stack: {gap: 2.4, layers: [part: title, part: turn, part: actions, part: scoring]}
  score-pad:
    extends: cut-out
    layers:
      - stack: {gap: 2.4, layers: [part: title, part: rows]}
  parlor-aid:
    extends: cut-out
    layers:
      - stack: {gap: 1.8, layers: [part: title, part: turn, part: scoring, part: preferences, part: rewards, part: tokens]}
