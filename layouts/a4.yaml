# The default: a home printer and scissors or a guillotine.
format: 1
paper: a4
margin: 6
bleed: 2
cut: bleed
backs: none
marks: crop
