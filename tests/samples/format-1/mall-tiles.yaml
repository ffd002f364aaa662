format: 1
components:
  - kind: area-tile
    id: mapped
    units: [D]
    map: |
      ...5
      2.*.
      DD..
      DD..
