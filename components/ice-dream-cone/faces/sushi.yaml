# A sushi bar: the name on the door curtain, the order on a scroll, and boats on the water below the counter.
format: 1
faces:
  tourist:
    layers:
      - part: {name: portrait, at: [0, 6], size: [60, 41]}
      - part: {name: counter, at: [0, 47]}
      - rect: {at: [0, 45.6], size: [60, 2.4], fill: waffle, stroke: ink}
      - image: {image: door-curtain, at: [-4, -4], size: [68, 15]}
      - image: {image: menu-scroll, at: [32.6, 8.4], size: [26, 39]}
      - part: {name: order, at: [34, 10.8], size: [23.2, 34.2], plain: true}
      - text: {
          text: "{name}", center: [30, 4.6], size: [55, 5.2], font: display, font_size: 14pt, color: paper,
          over: banner, align: center, valign: middle, line_height: 1, markup: false}
      - part: {name: cones, at: [2.8, 48.6], size: [30.95, 9.4]}
      - part: {name: reward, center: [40.7, 53.3], size: [10.4, 9]}
      - part: {name: points, center: [52.4, 53.3], size: 9.8}
    back:
      layers:
        - part: pattern
        - circle: {center: [30, 24], size: 36, fill: wrapper, stroke: paper, stroke_width: 0.8}
        - part: {name: emblem, center: [30, 23.6], size: 30.5, plain: true}
        - text: {
            text: "{theme.title}", center: [30, 50], size: [52, 10], font: display, font_size: 21pt, color: paper,
            over: banner, stroke: ink, stroke_width: 0.7, align: center, valign: middle, line_height: 1, markup: false}
  scoop:
    layers:
      - part: dish
      - part: {name: ice-cream, size: 28}
  cone:
    layers:
      - part: {name: cone, if: {variant: round}}
      - part: {name: size, center: [50%, 48%], size: 9.6, if: {variant: round, size: 1}}
      - part: {name: size, center: [50%, 58%], size: 14, if: {variant: round, size: 2}}
      - part: {name: size, center: [50%, 62%], size: 17, if: {variant: round, size: ">2"}}
      - rect: {fill: ["#ffbf94", sky], if: {variant: square}}
      - image: {image: "sushi-boat-card-{size}", if: {variant: square}}
      - part: {name: size, center: [9.3, 9.3], size: 12.8, if: {variant: square}}
    back:
      layers:
        - part: {name: pattern, color: "#2a6cb0"}
        - part: {name: emblem, color: "#2a6cb0"}
  token:
    layers:
      - part: {name: burst, color: wrapper, if: {action: just-one}}
      - part: {name: burst, color: banner, if: {action: just-two}}
      - part: {name: burst, color: token, unless: {action: [just-one, just-two]}}
      - circle: {center: [15, 13], size: 21, fill: paper, stroke: ink}
      - part: {name: action, center: [15, 11.6], size: [15.6, 12.8]}
      - rect: {center: [15, 21.8], size: [21.4, 5.6], radius: 0.8, fill: waffle-light, stroke: ink}
      - text: {
          text: "{name}", center: [15, 21.8], size: [19.4, 4.8], font: display, font_size: 10.5pt,
          over: waffle-light, align: center, valign: middle, line_height: 1, markup: false}
