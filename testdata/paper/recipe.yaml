title: Flour for pancakes
statement: A recipe for {{n}} pancakes takes {{m}} of flour. How much flour do {{N}} pancakes take?
quantities:
  n: the number of pancakes in the recipe
  m: {about: the flour in the recipe, unit: g}
  N: the number of pancakes wanted
  M: {about: the flour needed, unit: g}
given: {n: 12, m: 210 g, N: 34}
find: M
formulas:
  proportion: M/N = m/n
