statement: A ladder
quantities: {h: {unit: m}, L: {unit: m}, theta: {unit: deg, where: 0 < theta < 90}}
given: {h: 4, L: 5}
formulas: {sine: sin(theta) = h/L}
parts:
  - {find: theta}
  - {ask: Safe if between 70 and 80, choice: [{text: safe, right: 70 <= theta <= 80}, {text: flat, right: theta < 70}, {text: steep, right: theta > 80}]}
  - {ask: Other angle, answer: 90 deg - theta}
tests:
  - steps: |
      theta = asin(h/L) = 53.1 deg => correct
      b) flat => correct
      c) 36.9 deg => correct solved score=1
  - steps: |
      theta = asin(h/L) = 53° => correct
      c) 37° => correct
  - steps: |
      sin(theta) = 4/5 => correct
      theta = 75° => incorrect
      b) safe => incorrect code=follow-through
      c) 15° => incorrect code=follow-through
