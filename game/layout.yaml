# yaml-language-server: $schema=schemas/layout.schema.json
# How the sheets are printed. Every command follows this file, unless you give --layout.
format: 1
extends: a4
paper: a4    # or letter, a3, legal, tabloid, 200x280mm
bleed: 2     # mm of art past each trim line
cut: bleed   # or shared: neighbours share one cut
backs: none  # or long-edge, short-edge, fold
