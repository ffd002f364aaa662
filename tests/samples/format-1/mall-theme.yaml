format: 1
extends: zoo
title: Sample Park
motifs:
  A: {name: Owls, color: "#8f7fe0", accent: white, icon: [owl, 🦇], texture: stars, frame: jar}
frame: block
colors: {ink: black, paper: ivory, start: navy, star: gold}
icons: {star: heart}
fonts: {display: Oleo Script, body: Source Sans 3, numbers: Baloo 2, fallback: Lilita One}
words: {bank-badge: "{points}p"}
back: {color: teal, icon: paw prints, texture: dots}
