# Ice Dream Cone's tourists as paintings in a gilded frame. Build it with:
#   punchboard build ice-dream-cone --theme examples/old-masters/old-masters.yaml
format: 1
extends: gelateria
title: Old Masters
colors: {parchment: "#f8efd8"}
faces:
  tourist:
    background: parchment
    layers:
      # Each tourist's painting is the file named after their id. Line art suits the drawn figure better.
      - image: {image: "portraits/{id}.jpg", center: [17.4, 20.6], size: [26, 31.5], fit: fill, ink: full}
      - part: {name: portrait, at: [3, 3], size: [29, 35], radius: 2, ink: low}
      - part: {name: order, at: [35, 4], size: [22, 39], plain: true}
      - part: {name: cones, at: [4.4, 49.2], size: [27, 7.8], color: parchment}
      - part: {name: reward, center: [40.5, 53], size: [9, 8]}
      - part: {name: points, center: [51.5, 53], size: 8.6}
      # The frame has 3 mm of bleed, and transparent windows over the parts.
      - image: {image: frame.webp, bleed: 3, ink: full}
      - rect: {at: [34.6, 3], size: [22.8, 41], radius: 1, ink: low}
      - text: {
          text: "{name}", center: [17.5, 42.2], size: [27.6, 4.6], font: display, font_size: 11pt, align: center,
          valign: middle, line_height: 1, wrap: false}
    back:
      background: {image: back.jpg, bleed: 3}
      layers:
        - icon: {icon: triple-cone, center: [30, 34], size: 22}
        - text: {text: "{theme.title}", size: 34, arc: 14, font: display, font_size: 17pt, color: banner}
