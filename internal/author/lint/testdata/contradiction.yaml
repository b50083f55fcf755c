quantities: {a: , x: }
given: {a: 3}
find: x
formulas:
  one: x = 2a
  other: x = 3a # fault:unsolvable
