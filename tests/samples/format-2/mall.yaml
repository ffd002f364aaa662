format: 2
title: Sample Mall
game: mall-mania
cells: 3
rules: {market-size: 4}
components:
  - {kind: area-tile, id: bent, units: [AB, C.], count: 2}
  - kind: area-tile
    id: mapped
    units: [D]
    map: |
      2*5
      DD.
      DD#
