statement: Find the correlation of {{x}} and {{y}}.
quantities: {x: , y: , r: the correlation coefficient}
given: {x: [1, 3, 4, 6, 8], y: [14, 11, 12, 7, 5]}
find: r
formulas:
  pearson: r = Σ(x - x̄)(y - ȳ)/sqrt(Σ(x - x̄)^2 Σ(y - ȳ)^2)
