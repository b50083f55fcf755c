# Tidy roots only.
task: solve a(x - b) = c
hints: [Divide first., {en: Then add., ru: Потом прибавьте.}]
quantities:
  x: {integer: true, where: x > 0} # or the pupils will suspect a slip
given:
  a: {from: 2, to: 5}
  b: {from: 1, to: 9}
  c: {from: 10, to: 40}
