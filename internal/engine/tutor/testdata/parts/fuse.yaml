statement: A {{R}} resistor is connected to {{U}}. The fuse is rated {{I_f}}.
quantities: {R: {unit: Ω}, U: {unit: V}, I: {unit: mA}, I_f: {unit: mA}, P: {unit: W}}
given: {R: 47, U: 12, I_f: 300}
formulas: {ohm: U = I*R, power: P = U*I}
parts:
  - {ask: Find the current., find: I}
  - {ask: Does the fuse blow?, choice: [{text: It blows, right: I > I_f}, {text: It holds, right: I <= I_f}]}
  - {ask: Power?, answer: {formula: P, digits: 2}}
  - {ask: Find the power with working., find: P}
tests:
  - steps: |
      I = U/R = 12/47 = 0.255 A => correct
      b) It holds => correct
      c) 3.1 W => correct
      d) P = U*I = 12*0.255 = 3.06 W => correct solved score=1
  - steps: |
      I = R/U = 3.92 A => incorrect
      b) It blows => incorrect code=follow-through
      c) 47 W => incorrect code=follow-through
  - steps: |
      I = U/R => correct
      = 12/47 => correct
      = 0.355 A => incorrect
      b) It blows => incorrect code=follow-through
      c) 4.3 W => incorrect code=follow-through
  - name: plain number in SI, wrong
    steps: |
      I = U/R = 0.355 => incorrect
      b) It blows => incorrect code=follow-through
  - name: own letter and words
    steps: |
      J = U/R => correct
      so J = 355 mA => incorrect
      b) It blows => incorrect code=follow-through
  - name: bare value as last line
    steps: |
      I = U/R => correct
      355 mA => incorrect
      b) It blows => incorrect code=follow-through
  - name: reversed
    steps: |
      I = U/R => correct
      355 mA = I => incorrect
      b) It blows => incorrect code=follow-through
  - name: numbers only
    steps: |
      12/47 = 0.355 A => incorrect
      b) It blows => incorrect code=follow-through
