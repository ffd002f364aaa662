# The standard layouts. Lengths are for a 60 mm card and a 30 mm scoop, and follow the game's `sizes`.
format: 1
faces:
  tourist:
    layers:
      - part: {name: portrait, at: [0, 0], size: [60, 42]}
      - part: {name: order, at: [34.6, 2.4], size: [22.9, 36]}
      - part: {name: counter, at: [0, 40.5]}
      - rect: {at: [0, 40.5], size: [60, 6.2], fill: banner, stroke: ink}
      - text: {
          text: "{name}", center: [30, 43.6], size: [55, 5.2], font: display, font_size: 13pt, color: paper,
          over: banner, align: center, valign: middle, line_height: 1, markup: false}
      - part: {name: cones, at: [2.8, 48.5], size: [30.95, 9.4]}
      - part: {name: reward, center: [40.7, 52.9], size: [10.4, 9.4]}
      - part: {name: points, center: [52.3, 52.8], size: 10.3}
    back:
      layers:
        - part: pattern
        - part: {name: emblem, center: [30, 23], size: 30}
        - rect: {at: [7, 41], size: [46, 11], radius: 5.5, fill: paper, ink: full}
        - text: {
            text: "{theme.title}", center: [30, 46.5], size: [40, 9.5], font: display, font_size: 17pt,
            over: paper, align: center, valign: middle, line_height: 1, markup: false}
  token:
    layers:
      - part: {name: burst, color: wrapper, if: {action: just-one}}
      - part: {name: burst, color: banner, if: {action: just-two}}
      - part: {name: burst, color: token, unless: {action: [just-one, just-two]}}
      - circle: {center: [15, 13.6], size: 22.4, fill: paper, stroke: ink}
      - part: {name: action, center: [15, 12], size: [16.5, 13.6]}
      - rect: {center: [15, 22.3], size: [21, 5.2], radius: 2.6, fill: points, stroke: ink}
      - text: {
          text: "{name}", center: [15, 22.3], size: [18.6, 5.1], font: display, font_size: 10.5pt,
          over: points, align: center, valign: middle, line_height: 1, markup: false}
    back:
      layers:
        - part: {name: pattern, color: token}
        - part: {name: emblem, color: token}
  cone:
    layers:
      - part: {name: burst, if: {variant: square}}
      - part: {name: counter, at: [0, 50], if: {variant: square}}
      - circle: {center: [30, 56.8], size: [16, 2.2], fill: counter-dark, ink: full, if: {variant: square}}
      - part: cone
      - part: {name: size, center: [9.3, 9.3], size: 12.8, if: {variant: square}}
      - part: {name: size, if: {variant: round}}
    back:
      layers:
        - part: {name: pattern, color: waffle}
        - part: {name: emblem, color: waffle}
  scoop:
    layers:
      - part: dish
      - part: ice-cream
    back: theme
