format: 2
title: Mall Mania
game: mall-mania
cells: 4  # along a square's side; 3 makes a shorter game with larger cells
sizes: {unit: 28}
setup: setup.yaml
include: [area-tiles.yaml]
