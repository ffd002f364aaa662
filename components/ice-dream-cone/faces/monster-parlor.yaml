# A graveyard: the name in slime, and the order on a gravestone.
format: 1
faces:
  tourist:
    layers:
      - part: {name: portrait, at: [0, 7], size: [60, 41]}
      - image: {image: blank-gravestone, at: [32.4, 10.4], size: [26, 39]}
      - part: {name: order, at: [33.3, 13.2], size: [22.8, 33.2], plain: true}
      - image: {image: graveyard-mound, at: [-4, 44], size: [68, 20]}
      - image: {image: dripping-slime, at: [-4, -4], size: [68, 24]}
      - text: {
          text: "{name}", center: [30, 4.9], size: [55, 5.4], font: display, font_size: 14.5pt, over: points,
          align: center, valign: middle, line_height: 1, markup: false}
      - part: {name: cones, at: [2.8, 48.7], size: [30.95, 9.4], color: banner}
      - circle: {center: [40.7, 53], size: 10.6, fill: counter, if: reward, ink: full}
      - part: {name: reward, center: [40.7, 53], size: 7.8}
      - part: {name: points, center: [52.4, 53], size: 10.6, color: wrapper}
    back:
      layers:
        - part: {name: burst, color: "{theme.back.color}"}
        - circle: {center: [30, 24], size: 32, fill: [sun-pale, sun], stroke: ink, stroke_width: 0.5}
        - part: {name: emblem, center: [30, 25], size: 36, plain: true}
        - text: {
            text: "{theme.title}", center: [30, 49.5], size: [52, 11], font: display, font_size: 21pt, color: points,
            over: banner, stroke: ink, stroke_width: 0.8, align: center, valign: middle, line_height: 1, markup: false}
  token:
    layers:
      - part: {name: burst, color: wrapper, if: {action: just-one}}
      - part: {name: burst, color: sky, if: {action: just-two}}
      - part: {name: burst, color: points-dark, unless: {action: [just-one, just-two]}}
      - circle: {center: [15, 12.4], size: 19.6, fill: counter-pale, stroke: ink}
      - part: {name: action, center: [15, 11.4], size: [14.6, 12.2]}
      - rect: {center: [15, 21.6], size: [22, 6], radius: 1.2, fill: banner, stroke: ink}
      - text: {
          text: "{name}", center: [15, 21.7], size: [20, 4.6], font: display, font_size: 10pt, color: points,
          over: banner, align: center, valign: middle, line_height: 1, markup: false}
