title: Burning propane
statement: "{{m}} of propane burns: C3H8 + 5 O2 → 3 CO2 + 4 H2O. Find the mass of CO2 and the volume of oxygen at STP."
quantities:
  "m(C3H8)": {about: mass of propane, unit: g, aliases: [m]}
  "M(C3H8)": {about: molar mass of propane, unit: g/mol}
  "M(CO2)": {about: molar mass of CO2, unit: g/mol}
  V_m: {about: molar volume, unit: L/mol}
  "n(C3H8)": {about: amount of propane, unit: mol}
  "n(CO2)": {about: amount of CO2, unit: mol}
  "n(O2)": {about: amount of oxygen, unit: mol}
  "m(CO2)": {about: mass of CO2, unit: g}
  "V(O2)": {about: volume of oxygen, unit: L}
given: {"m(C3H8)": 6.6 g, "M(C3H8)": 44.1 g/mol, "M(CO2)": 44.0 g/mol, V_m: 22.4 L/mol}
find: ["m(CO2)", "V(O2)"]
formulas:
  amount: "n(C3H8) = m(C3H8)/M(C3H8)"
  carbon: "n(CO2) = 3*n(C3H8)"
  oxygen: "n(O2) = 5*n(C3H8)"
  mass: "m(CO2) = n(CO2)*M(CO2)"
  volume: "V(O2) = n(O2)*V_m"
