format: 1
extends: mall
include: [../rulebook-nouns/candy-shop.yaml, ../covers/candy-shop.yaml]
title: Candy Craze
motifs:
  A:
    name: Lollies
    color: "#ff94c2"
    icon: [sweet-lollipops, sweet-gumballs, sweet-gummy-bears, sweet-canes, sweet-candyfloss, sweet-toffee-apples]
    texture: candy-stripes
    blocked:
      small: [dipped-peppermint, dipped-toffee, dipped-beans]
      large: [dipped-hearts, dipped-swirl, dipped-swimmer, dipped-marshmallows]
  B:
    name: Cakes
    color: "#ffe45c"
    icon: [sweet-cupcake, sweet-birthday-cake, sweet-gateau, sweet-macarons, sweet-cherry-pie, sweet-doughnuts]
    texture: biscuits
    blocked:
      small: [dipped-doughnut, dipped-strawberry, dipped-marshmallow]
      large: [dipped-pancakes, dipped-honeycomb, dipped-cookies, dipped-citrus, dipped-raft]
  C:
    name: Chocolates
    color: "#b9743c"
    icon: [sweet-chocolate-bar, sweet-truffles, sweet-bunny, sweet-gingerbread, sweet-cocoa, sweet-egg]
    texture: chocolate-slab
    blocked:
      small: [dipped-marshmallow, dipped-strawberry, dipped-toffee]
      large: [dipped-fountain, dipped-marshmallows, dipped-raft, dipped-cookies, dipped-swirl]
  D:
    name: Ices
    color: "#8a7cf8"
    icon: [sweet-soft-ice, sweet-sundae, sweet-ice-lollies, sweet-milkshake, sweet-banana-split, sweet-triple-scoop]
    texture: frosting
    blocked:
      small: [dipped-wafer-boat, dipped-beans, dipped-strawberry]
      large: [dipped-ice-cubes, dipped-citrus, dipped-swimmer, dipped-raft]
icon_frame: jar
edge: stripes
colors: {ink: "#4a1d3d", paper: "#fff8fb"}
fonts: {display: Oleo Script}
back: {color: "#1fa5a0", icon: sweet-emblem, texture: bonbons}
