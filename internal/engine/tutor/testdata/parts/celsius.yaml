statement: Water at {{T_0}}, mass {{m}}, gets {{Q}}. c = {{c}}.
quantities: {T_0: {unit: °C}, T: {unit: °C}, m: {unit: kg}, Q: {unit: kJ}, c: {unit: J/(kg K)}}
given: {T_0: 20, m: 2, Q: 420, c: 4200}
formulas: {heat: Q = c*m*(T - T_0)}
parts:
  - {find: T}
  - {ask: Boils?, choice: [{text: 'Yes', right: T >= 100}, {text: 'No', right: T < 100}]}
tests:
  - steps: |
      T = T_0 + Q/(c m) = 70 °C => correct
      No => correct solved score=1
  - steps: |
      T = T_0 + Q/c = 120 °C => incorrect
      b) Yes => incorrect code=follow-through
  - steps: |
      T = T_0 + Q/c = 120 => incorrect
      b) Yes => incorrect code=follow-through
  - name: close in kelvins, but wrong
    steps: |
      T = T_0 + Q/(c m) = 72 °C => incorrect
      b) No => correct
