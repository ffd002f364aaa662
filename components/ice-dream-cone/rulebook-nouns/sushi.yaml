format: 1
words:
  noun-tourist: guest
  noun-tourists: guests
  noun-a-tourist: a guest
  noun-scoop: bite
  noun-scoops: bites
  noun-a-scoop: a bite
  noun-cone: boat
  noun-cones: boats
  noun-a-cone: a boat
  noun-flavour: filling
  noun-flavours: fillings
  noun-a-flavour: a filling
  noun-ice-cream: platter
  noun-ice-creams: platters
  noun-a-ice-cream: a platter
  noun-parlors: sushi bars
  noun-scene: The lanterns are lit along the river
  rules-tagline: Pile the sushi high for very fussy {tourists}.
  rules-aid-mixed-base: The base is not all one {flavour}.
