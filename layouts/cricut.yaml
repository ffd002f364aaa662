# Print Then Cut on a Cricut: a transparent PNG of each sheet, to which Design Space adds its own marks and bleed.
format: 1
extends: letter
marks: cricut
