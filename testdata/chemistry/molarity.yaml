statement: '{{m}} of copper sulfate pentahydrate is dissolved to make {{V}}. Find the molarity.'
quantities: {m: {unit: g, about: the mass}, V: {unit: mL, about: the volume}, n: {unit: mol, about: the amount}, c: {unit: mol/L, about: the concentration}}
given: {m: 18.7, V: 250.0}
find: c
formulas:
  amount: n = m/M(CuSO4·5H2O)
  concentration: c = n/V
