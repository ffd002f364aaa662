# Nine poker cards a page, on A4 or with --paper letter.
format: 1
extends: a4
margin: 3
bleed: 0
cut: shared
