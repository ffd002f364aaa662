# The panels of the box that `punchboard box` makes. A part with no box of its own places itself on the panel.
format: 1
templates:
  top:
    layers:
      - part: pattern
      - part: {name: glow, ink: full}
      - part: {name: pieces, center: [50%, 57.5%], size: [88%, 44%]}
      - part: strewn
      - &facts {part: {name: facts, center: [50%, 89%], size: [47%, 12%]}}
      - part: {name: title, at: [6%, 5%], size: [88%, 26%]}
  painted-top:
    layers:
      - part: pattern
      - image: {image: "{painting}", fit: fill}
      - *facts
      - part: {name: title, at: [10%, 5%], size: [80%, 20%]}
  margin:  # round a cover scene, on a lid of another shape
    layers:
      - part: pattern
  facts:
    layers:
      - row:
          at: [0.5, 0.3]
          size: [74, 10]
          align: center
          gap: 1
          padding: 2
          radius: 5
          fill: "{plate}"
          stroke: paper
          layers:
            - icon: {if: players, icon: box-players, size: 6}
            - text: &fact {
                text: "{players}", font: numbers, font_size: 13pt, min_font_size: 5pt, color: paper, over: "{plate}",
                line_height: 1, wrap: false, markup: false}
            - icon: {if: age, icon: box-age, at: [2, 0], size: [5.2, 6]}
            - text: {<<: *fact, text: "{age}"}
            - icon: {if: time, icon: box-time, at: [2, 0], size: 6}
            - text: {<<: *fact, text: "{time}"}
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
