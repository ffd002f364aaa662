format: 1
include: [../rulebook.yaml, ../helpers.yaml, ../faces.yaml, ../covers/mall.yaml]
motifs:
  A:
    name: Fashion
    color: "#f0558a"
    icon: [mall-gowns, mall-shoes, mall-hats, mall-bags, mall-perfume, mall-tailor]
    texture: marble
    blocked:
      small: [atrium-mannequin, atrium-roses, atrium-gift]
      large: [atrium-catwalk, atrium-piano, atrium-clothes-rail, atrium-escalators, atrium-grand-fountain]
  B:
    name: Food Court
    color: "#ffcb38"
    icon: [mall-burgers, mall-pizza, mall-noodles, mall-coffee, mall-tacos, mall-sushi]
    texture: chequers
    blocked:
      small: [atrium-parasol, atrium-palm, atrium-shrub]
      large: [atrium-parasols, atrium-dining-table, atrium-ice-cream-cart, atrium-fruit-stall, atrium-escalators]
  C:
    name: Garden
    color: "#5fdcba"
    icon: [mall-cactus, mall-sunflowers, mall-florist, mall-lemon-tree, mall-bird-house, mall-gnome]
    texture: mosaic
    blocked:
      small: [atrium-daisies, atrium-fern, atrium-tulips, atrium-cat]
      large: [atrium-grand-fountain, atrium-palm-grove, atrium-parterre, atrium-koi-pool, atrium-topiary]
  D:
    name: Toys
    color: "#5b8df5"
    icon: [mall-teddy, mall-robot, mall-rocket, mall-train, mall-dinosaur, mall-rocking-horse]
    texture: play-mat
    blocked:
      small: [atrium-ball, atrium-gift, atrium-fountain]
      large: [atrium-ball-pit, atrium-railway, atrium-dodgems, atrium-building-blocks, atrium-bouncy-castle]
icon_frame: awning
edge: rope
colors:
  start: transparent
  star: white
icons: {turn: turn, move: move, trade: trade, extra: extra, salvage: salvage, star: star, number: pale-disc}
words:
  bank-badge: "+{points}"
back: {color: "#6a48b8", icon: mall-emblem, texture: gifts}
