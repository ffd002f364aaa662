# Printed on sheets, around the pieces.
format: 1
words:
  art-credit: "Icons: {sources}"
  sheet-page: "page {page} of {pages}"
  sheet-print: Print at 100%
  sheet-print-long-edge: Print at 100%, flip on long edge
  sheet-print-short-edge: Print at 100%, flip on short edge
  sheet-print-fold: Print at 100%; fold, glue, then cut
  sheet-ruler: "{length} mm"
