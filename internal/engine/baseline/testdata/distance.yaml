# The problem of section 2. The order makes the relations' numbers those of formulas (1) to (7).
title: Distance between two vectors
statement: Find the distance between $a = {{a}}$ and $b = {{b}}$.
quantities:
  c: {about: the difference of a and b, components: [c_1, c_2]}
  a: {about: vector a, components: [a_1, a_2]}
  b: {about: vector b, components: [b_1, b_2]}
  "(c,c)": scalar square of c
  "|c|": length of c
  "p(a,b)": distance between a and b
given:
  a: [1, 2]
  b: [3, 4]
find: ["p(a,b)"]
formulas:
  distance: "p(a,b) = |c|"
  length: "|c| = sqrt((c,c))"
  square: "(c,c) = c_1^2 + c_2^2"
  difference: "c = a - b"
