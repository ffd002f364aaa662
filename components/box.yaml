# The panels of the box that `punchboard box` makes. A part with no box of its own places itself on the panel.
format: 1
templates:
  top:
    layers:
      - part: pattern
      - part: {name: glow, ink: full}
      - part: {name: pieces, center: [50%, 57.5%], size: [88%, 44%]}
      - part: strewn
      - part: players
      - part: {name: title, at: [6%, 5%], size: [88%, 26%]}
  lid-wall:
    layers:
      - part: pattern
      - part: lid-title
  tray-wall:
    layers:
      - part: {name: pattern, color: "{theme.back.color}-dark"}
      - part: parade
  bottom:
    layers:
      - part: {name: pattern, color: "{theme.back.color}-dark"}
      - part: contents
      - part: credit
