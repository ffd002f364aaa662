format: 1
extends: mall
include: [../rulebook-nouns/city.yaml, ../covers/city.yaml]
title: Boom Town
motifs:
  A:
    name: Homes
    color: "#ee6a45"
    icon: [city-cottage, city-terrace, city-apartments, city-school, city-fire-station, city-bakery]
    texture: brick-paving
    blocked:
      small: [town-beetle, town-cones, town-lorry, town-tree]
      large: [town-ball-court, town-swimming-pool, town-allotment, town-works, town-avenue]
  B:
    name: Downtown
    color: "#dccbf5"
    icon: [city-bank, city-towers, city-cinema, city-tram, city-hotel, city-museum]
    texture: flagstones
    blocked:
      small: [town-taxi, town-car, town-police-car, town-bus]
      large: [town-roundabout, town-car-park, town-crossroads, town-helipad, town-avenue]
  C:
    name: Parks
    color: "#8fcb3a"
    icon: [city-oak, city-big-wheel, city-carousel, city-balloon, city-big-top, city-playground]
    texture: lawn
    blocked:
      small: [town-tree, atrium-daisies, atrium-tulips]
      large: [town-woods, town-boating-lake, town-football-pitch, town-maze]
  D:
    name: Harbour
    color: "#1f95d9"
    icon: [city-yacht, city-lighthouse, city-freighter, city-tug, city-liner, city-trawler]
    texture: boardwalk
    icon_frame: water
    blocked:
      small: [town-buoy, town-dinghy]
      large: [town-marina, town-speedboat, town-barge, town-submarine]
icon_frame: block
edge: kerb
colors: {ink: "#1d2438", paper: "#fbfcff"}
fonts: {display: Lilita One}
back: {color: "#2c4470", icon: city-emblem, texture: suburbs}
