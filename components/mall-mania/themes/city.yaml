format: 1
extends: mall
include: [../rulebook-nouns/city.yaml]
title: Boom Town
motifs:
  A:
    name: Homes
    color: "#e8603a"
    icon: [city-cottage, city-terrace, city-apartments, city-school]
    texture: brick-paving
  B:
    name: Downtown
    color: "#a79fd6"
    icon: [city-bank, city-towers, city-cinema, city-tram]
    texture: flagstones
  C:
    name: Parks
    color: "#a5d63f"
    icon: [city-oak, city-big-wheel, city-carousel, city-balloon]
    texture: lawn
  D:
    name: Harbour
    color: "#168ed3"
    icon: [city-yacht, city-lighthouse, city-freighter, city-tug]
    texture: boardwalk
    icon_frame: water
icon_frame: block
blocked:
  color: "#4d5368"
  edge: kerb
  small: [road-car, road-taxi, road-police-car, road-bus, road-lorry, road-beetle, road-cones]
  large: [road-roundabout, road-car-park, road-crossroads, road-works, road-avenue]
visitors: [visitor-dog-walker, visitor-worker, visitor-shopper, visitor-parcels, visitor-granny]
colors: {ink: "#1d2438", paper: "#fbfcff"}
icons: {number: city-sign}
fonts: {display: Lilita One}
back: {color: "#2c4470", icon: city-emblem, texture: suburbs}
