statement: Think of {{n}}.
given: {n: 4}
formulas: {root: r = n}
parts:
  - choice: [{text: even, right: true}, {text: whole, right: true}] # warning:answer
  - choice:
      - {text: '$4$', right: true}
      - '{{n}}' # fault:answer
  - choice:
      - {text: small, right: true}
      - {text: positive, right: n > 0} # warning:answer
      - large
  - {task: solve 2x = 6, gives: r} # fault:answer
