statement: A square has the side {{a}}.
quantities: {a: side, S: area}
given: {a: 3}
formulas: {area: S = a^2}
parts:
  - {ask: Find its area., find: S}
  # The side is in this one too.
  - task: solve x^2 = a^2
    hints: [There are two roots.]
    marks: 2
