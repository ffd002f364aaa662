format: 1
extends: mall
include: [../rulebook-nouns/candy-shop.yaml]
title: Candy Craze
motifs:
  A:
    name: Lollies
    color: "#ff6fae"
    icon: [sweet-lollipops, sweet-gumballs, sweet-gummy-bears, sweet-canes]
    texture: candy-stripes
  B:
    name: Cakes
    color: "#ffd93d"
    icon: [sweet-cupcake, sweet-birthday-cake, sweet-gateau, sweet-macarons]
    texture: biscuits
  C:
    name: Chocolates
    color: "#b9743c"
    icon: [sweet-chocolate-bar, sweet-truffles, sweet-bunny, sweet-gingerbread]
    texture: chocolate-slab
  D:
    name: Ices
    color: "#8a7cf8"
    icon: [sweet-soft-ice, sweet-sundae, sweet-ice-lollies, sweet-milkshake]
    texture: frosting
icon_frame: jar
blocked:
  color: "#6b3a22"
  edge: stripes
  small: [dipped-marshmallow, dipped-strawberry, dipped-peppermint, dipped-toffee, dipped-beans, dipped-doughnut, dipped-wafer-boat]
  large: [dipped-marshmallows, dipped-swimmer, dipped-fountain, dipped-raft, dipped-swirl]
visitors: [visitor-baker, visitor-ice-cream, visitor-balloon, visitor-shopper]
colors: {ink: "#4a1d3d", paper: "#fff8fb"}
icons: {number: sweet-mint}
fonts: {display: Oleo Script}
back: {color: "#1fa5a0", icon: sweet-emblem, texture: bonbons}
