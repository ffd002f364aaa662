format: 1
words:
  noun-tourist: monster
  noun-tourists: monsters
  noun-a-tourist: a monster
  noun-scene: It is midnight behind the graveyard
