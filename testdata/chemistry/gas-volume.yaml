statement: What volume of CO2 at STP comes from {{m}} of calcium carbonate?
quantities: {m: {unit: g}, n: {unit: mol, about: the amount}, V_m: {unit: L/mol}, V: {unit: L, about: the volume}}
given: {m: 35, V_m: 22.4}
find: V
formulas: {amount: n = m/M(CaCO3), volume: V = n V_m}
