format: 1
title: Mall Mania
game: mall-mania
sizes: {unit: 28}
include: [area-tiles.yaml]
