title: Three balls from a bag
statement: A bag holds {{r}} red and {{b}} blue balls. Three are drawn. Find the probability that exactly two are red.
quantities:
  r: {about: red balls, integer: true}
  b: {about: blue balls, integer: true}
  N: {about: all balls, integer: true}
  n: {about: all outcomes, integer: true}
  m: {about: favourable outcomes, integer: true}
  "P(A)": {about: probability, aliases: [P, p]}
given: {r: 7, b: 5}
find: "P(A)"
formulas:
  all: "N = r + b"
  outcomes: "n = binomial(N, 3)"
  good: "m = binomial(r, 2)*b"
  classic: "P(A) = m/n"
