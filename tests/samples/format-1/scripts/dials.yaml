format: 1
title: Dials
components:
  - {kind: dial, id: health, steps: 10, count: 4}
