# Print and cut on a Silhouette: registration marks on the sheet, and a DXF of the cuts beside it.
# With marks this short and this little bleed, eight poker cards fit on A4 or Letter.
format: 1
extends: a4
marks: silhouette
mark_length: 7
bleed: 0.6
cut_files: dxf
