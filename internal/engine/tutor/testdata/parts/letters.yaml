statement: Letters, block on slope
quantities: {m: {unit: kg}, g: {unit: m/s^2}, F: {unit: N}, a: {unit: m/s^2}}
given: {m: any, g: any, F: any}
formulas: {n: F - m g = m a}
parts:
  - {find: a}
  - {ask: What force keeps it still?, answer: m g}
  - {ask: Double F?, choice: [{text: a grows, right: true}, a falls]}
tests:
  - steps: |
      a = (F - m g)/m => correct
      b) g m => correct
      c) a grows => correct solved score=1
