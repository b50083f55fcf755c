topic: chemistry
statement: For 2NO + O2 → 2NO2, the enthalpies of formation are {{ΔHf(NO)}} and {{ΔHf(NO2)}}.
quantities: {'ΔHf(NO)': {unit: kJ/mol}, 'ΔHf(NO2)': {unit: kJ/mol}, ΔH: {unit: kJ/mol}}
given: {'ΔHf(NO)': 90.3, 'ΔHf(NO2)': 33.2}
formulas: {hess: ΔH = 2*ΔHf(NO2) - 2*ΔHf(NO)}
parts:
  - {ask: Find the enthalpy change., find: ΔH}
  - {ask: What kind of reaction is it?, choice: [{text: exothermic, right: ΔH < 0}, {text: endothermic, right: ΔH >= 0}]}
tests:
  - name: the ring of a standard state, wherever it stands
    each: true
    steps: |
      ΔH° = 2ΔHf(NO2) - 2ΔHf(NO)   => correct progress=0.5
      ΔH° = 2ΔH°f(NO2) - 2ΔH°f(NO) => correct progress=0.5
      ΔH° = 2ΔHf°(NO2) - 2ΔHf°(NO) => correct progress=0.5
      ΔH° = 2ΔH°f(NO) - 2ΔH°f(NO2) => incorrect
