statement: Halve {{a}}.
quantities: {a: }
given: {a: {one_of: [4, 6, 10]}}
answer:
  formula: a/2
  wrong:
    - {formula: 0.5a, message: m} # fault:answer
    - {formula: a - 2, message: m} # warning:answer
    - {formula: 2a, message: m}
