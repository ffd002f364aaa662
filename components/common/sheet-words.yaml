# Printed on sheets, around the pieces.
format: 1
words:
  art-credit: "Icons: {sources}"
