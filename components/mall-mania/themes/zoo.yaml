format: 1
extends: mall
include: [../rulebook-nouns/zoo.yaml, ../covers/zoo.yaml]
title: Zoo Mania
motifs:
  A:
    name: Aviary
    color: "#b06ad8"
    icon: [zoo-flamingo, zoo-toucan, zoo-peacock, zoo-owl, zoo-macaw, zoo-pelican]
    texture: petals
    blocked:
      small: [wild-duck, wild-swan, wild-lily]
      large: [wild-swans, wild-nest, wild-duck-family, wild-lilies, wild-rowing-boat]
  B:
    name: Savanna
    color: "#ffcd55"
    icon: [zoo-lion, zoo-giraffe, zoo-elephant, zoo-zebra, zoo-rhino, zoo-ostrich]
    texture: tracks
    blocked:
      small: [wild-hippo, wild-rocks, wild-reeds]
      large: [wild-hippos, wild-meerkats, wild-jeep, wild-tortoise]
  C:
    name: Jungle
    color: "#48a851"
    icon: [zoo-monkey, zoo-tiger, zoo-panda, zoo-frog, zoo-sloth, zoo-gorilla]
    texture: ferns
    blocked:
      small: [wild-crocodile, wild-lily, wild-koi]
      large: [wild-big-crocodile, wild-snake, wild-island, wild-lilies, wild-rowing-boat]
  D:
    name: Ocean
    color: "#6fd6f7"
    icon: [zoo-octopus, zoo-penguins, zoo-seal, zoo-polar-bear, zoo-dolphin, zoo-walrus]
    texture: shallows
    icon_frame: water
    blocked:
      small: [wild-crab, wild-fish, wild-turtle]
      large: [wild-whale, wild-shoal, wild-shark, wild-iceberg, wild-island]
icon_frame: enclosure
edge: stones
colors: {ink: "#33261a", paper: "#fffbea"}
fonts: {display: Lilita One, numbers: Lilita One}
back: {color: "#3f7d3a", icon: zoo-emblem, texture: safari}
