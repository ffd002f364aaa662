format: 1
extends: mall
include: [../rulebook-nouns/zoo.yaml]
title: Zoo Mania
motifs:
  A: {name: Aviary, color: "#b85fd0", icon: [🦩, 🦜, 🦚, 🦉, 🦆], texture: feathers}
  B: {name: Savanna, color: "#f7c65a", icon: [🐘, 🦁, 🦒, 🦓, 🦏], texture: paws}
  C: {name: Jungle, color: "#4e9a35", icon: [🐼, 🐒, 🐸, 🐍, 🐅], texture: leaves}
  D: {name: Ocean, color: "#6fd3f2", icon: [🐧, 🦭, 🐬, 🐙, 🐠, 🐳], texture: waves, frame: water}
frame: enclosure
colors: {ink: "#33261a", paper: "#fffbea", start: "#3d2a18"}
fonts: {display: Lilita One, numbers: Lilita One}
back: {color: "#3f7d3a", icon: 🦁, texture: paws}
