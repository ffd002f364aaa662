format: 1
extends: a4
paper: 200x280mm
margin: 5
bleed: 1/8 in
cut: shared
backs: short-edge
back_offset: [1.5, -0.5]
marks: none
cut_files: svg
