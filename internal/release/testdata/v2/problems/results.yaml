title: Results that are handed on
statement: A parabola has the equation $y = x^2 - 6x + 5$.
formulas:
  root: {formula: x_0 = 3, weight: 2}
  least: m = x_0^2 - 6x_0 + 5
parts:
  - {label: i, task: solve 2x - 6 = 0, gives: x_0}
  - {label: ii, task: evaluate x_0^2 - 6x_0 + 5, uses: x_0, gives: m}
  - {label: iii, ask: How far is its vertex from the axis?, answer: abs(m)}
  - {label: iv, fill: {template: x^2 - 6x + 5 = (x - ?1)(x - ?2), blanks: [1, 5]}}
tolerance: 2%
score: {follow_through: 40%}
