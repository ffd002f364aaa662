# The standard layout. Lengths are for a 28 mm unit, and follow the game's `sizes`.
format: 1
faces:
  area-tile:
    layers:
      - part: map
    back:
      layers:
        - part: pattern
        - part: emblems
