format: 1
title: Sample Mall
game: mall-mania
theme: mall-theme.yaml
sizes: {unit: 1in}
include: [mall-tiles.yaml]
components:
  - {kind: area-tile, id: bent, units: [AB, C.], count: 2}
