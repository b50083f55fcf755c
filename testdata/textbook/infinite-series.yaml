title: Sum to infinity
statement: A geometric series has second term {{u_2}} and sum to infinity {{S}}, with r > 1/2. Find a, r and the fourth term.
quantities:
  u_2: second term
  S: sum to infinity
  a: {about: first term, aliases: [u_1]}
  r: {about: ratio, where: r > 1/2}
  u_4: fourth term
given: {u_2: 6, S: 27}
find: [a, r, u_4]
formulas:
  second: "u_2 = a*r"
  sum: "S = a/(1 - r)"
  fourth: "u_4 = a*r^3"
