format: 1
extends: mall
include: [../rulebook-nouns/zoo.yaml]
title: Zoo Mania
motifs:
  A:
    name: Aviary
    color: "#b06ad8"
    icon: [zoo-flamingo, zoo-toucan, zoo-peacock, zoo-owl]
    texture: petals
  B:
    name: Savanna
    color: "#f5b942"
    icon: [zoo-lion, zoo-giraffe, zoo-elephant, zoo-zebra]
    texture: tracks
  C:
    name: Jungle
    color: "#4fae45"
    icon: [zoo-monkey, zoo-tiger, zoo-panda, zoo-frog]
    texture: ferns
  D:
    name: Ocean
    color: "#5fcdf2"
    icon: [zoo-octopus, zoo-penguins, zoo-seal, zoo-polar-bear]
    texture: shallows
    icon_frame: water
icon_frame: enclosure
blocked:
  color: "#1f6a86"
  edge: stones
  small: [pond-lily, pond-duck, pond-hippo, pond-koi, pond-crocodile, pond-turtle, pond-reeds, pond-rocks, pond-swan]
  large: [pond-hippos, pond-duck-family, pond-lilies, pond-big-crocodile, pond-island, pond-rowing-boat]
visitors: [visitor-keeper, visitor-camera, visitor-balloon, visitor-ice-cream, visitor-granny]
colors: {ink: "#33261a", paper: "#fffbea"}
icons: {number: zoo-log}
fonts: {display: Lilita One, numbers: Lilita One}
back: {color: "#3f7d3a", icon: zoo-emblem, texture: safari}
