title: A deposit
statement: "{{P}} roubles earn {{r}} a year. After how many years is there {{S}}?"
quantities:
  P: deposit
  S: target
  r: {about: rate, unit: "%"}
  k: yearly factor
  n: years
given: {P: 5000, S: 12000, r: 7}
find: n
formulas: {factor: k = 1 + r, growth: S = P k^n}
