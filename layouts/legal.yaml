format: 1
extends: a4
paper: legal
