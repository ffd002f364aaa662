# run: export game.yaml --format pdf --ink low
game: mall-mania
components:
  - kind: area-tile
    id: tile
    units: [AB, CD]
    map: ["..7.####", "AA..####", "AA...BB#", "#..*.BB9", "##......", "##CC.DD.", "..CC.DD#", "6...#..#"]
