format: 1
words:
  noun-tourist: customer
  noun-tourists: customers
  noun-a-tourist: a customer
  noun-parlors: gelaterias
  noun-scene: It is a warm evening on the piazza
