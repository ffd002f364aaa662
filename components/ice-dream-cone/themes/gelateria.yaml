format: 1
extends: beach
include: [../rulebook-nouns/gelateria.yaml, ../casts/gelateria.yaml, ../faces/gelateria.yaml, ../covers/gelateria.yaml]
title: Gelateria Bella
motifs:
  vanilla: {name: Limone, color: "#fff08a", accent: "#e6a800", icon: lemon-slice, texture: zest}
  chocolate: {name: Nocciola, color: "#96603a", accent: "#f0d3a2", icon: hazelnut, texture: nuts}
  strawberry: {name: Amarena, color: "#eea3d2", accent: "#9c1240", icon: cherries, texture: ripple}
  mint: {name: Pistacchio, color: "#93bd62", accent: "#e4f0b0", icon: pistachios, texture: nuts}
  star: {name: Stella, color: "#58b8e8"}
  heart: {name: Cuore, color: "#d22d2d"}
  moon: {name: Luna, color: "#243f94"}
  sun: {name: Sole, color: "#ffc933"}
colors:
  ink: "#33201c"
  paper: "#fffaee"
  waffle: "#e2a25a"
  wrapper: "#2456a8"
  sky: "#f6b98a"
  counter: "#eef2f8"
  banner: "#9e2b25"
  points: "#f7cf5a"
  token: "#2f7a4d"
icons: {scoop: gelato, burst: gingham}
fonts: {display: Oleo Script}
texture: majolica
back: {color: "#2456a8", icon: gelato-scooter, texture: majolica}
