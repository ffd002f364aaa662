# For a Silhouette that reads four L marks, such as the Cameo 5 Alpha.
format: 1
extends: silhouette
marks: silhouette-4
