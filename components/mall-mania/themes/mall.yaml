format: 1
include: [../rulebook.yaml]
motifs:
  A:
    name: Fashion
    color: "#e8467f"
    icon: [mall-gowns, mall-shoes, mall-hats, mall-bags]
    texture: marble
  B:
    name: Food Court
    color: "#ffc526"
    icon: [mall-burgers, mall-pizza, mall-noodles, mall-coffee]
    texture: chequers
  C:
    name: Garden
    color: "#3cc9a4"
    icon: [mall-cactus, mall-sunflowers, mall-florist, mall-lemon-tree]
    texture: mosaic
  D:
    name: Toys
    color: "#4a7bee"
    icon: [mall-teddy, mall-robot, mall-rocket, mall-train]
    texture: play-mat
icon_frame: awning
blocked:
  color: "#256048"
  edge: kerb
  small: [planter-palm, planter-fountain, planter-daisies, planter-shrub, planter-roses, planter-fern, planter-tulips, planter-cat]
  large: [planter-grand-fountain, planter-palm-grove, planter-parterre, planter-koi-pool, planter-topiary]
visitors: [visitor-shopper, visitor-parcels, visitor-balloon, visitor-granny, visitor-ice-cream]
colors:
  start: "#c4122f"
  star: "#ffd84a"
icons: {turn: turn, trade: trade, salvage: salvage, star: star, number: mall-sticker}
words:
  bank-badge: "+{points}"
back: {color: "#6a48b8", icon: mall-emblem, texture: gifts}
