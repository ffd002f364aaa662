# Print and cut on a Silhouette: registration marks on the sheet, and a DXF of the cuts beside it.
format: 1
extends: a4
marks: silhouette
cut_files: dxf
