# Printed on sheets, around the pieces.
format: 1
words:
  art-credit: "Icons: {sources}"
  sheet-page: "page {page} of {pages}"
  sheet-print: Print at 100%
  sheet-print-long-edge: Print at 100%, flip on long edge
  sheet-print-short-edge: Print at 100%, flip on short edge
  sheet-print-fold: Print at 100%; fold, glue, then cut
  sheet-stock: "Stock: {stock}"
  sheet-part: "{id}: part {part} of {parts}"
  sheet-ruler: "{length} mm"
  sheet-folds: Fold on the dotted lines
  sheet-flaps: Glue the next part over the strip beyond each dashed line
  glue: Glue  # on the flaps of a piece that folds
  # The page that `calibrate` writes.
  calibrate-title: Line up your backs
  calibrate-front: |
    This is the front.
    Turn it over and hold it up to a light.
  calibrate-right: "First number: RIGHT"
  calibrate-down: "Second: DOWN"
  calibrate-steps: |
    1. Print both pages on one sheet, at 100%, the way you will print your game.

    2. Hold the sheet up to a light, with this side towards you.

    3. On each scale, find the one line that runs straight on into a line of its own kind, solid or dashed, showing through from the front. Read its number, with its minus sign if it has one. If two lines are equally close, take the number halfway between them.

    4. Add both numbers when you build:
    --backs {backs} --back-offset RIGHT,DOWN

    For example, 1.5 along the top and -0.5 down the side is
    --back-offset 1.5,-0.5

    If there is no such line, the printer is over 4 mm out. Make this page again with a --back-offset such as 8,0 or 0,-8, which moves the scales.
