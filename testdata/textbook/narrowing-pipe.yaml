title: Narrowing pipe
statement: "Water flows at {{Q}} in a level pipe narrowing from {{A_1}} to {{A_2}}. Find the second pressure."
quantities:
  "Q": {about: flow, unit: "m^3/s"}
  "A_1": {about: first section, unit: "cm^2"}
  "A_2": {about: second section, unit: "cm^2"}
  "v_1": {about: first speed, unit: "m/s"}
  "v_2": {about: second speed, unit: "m/s"}
  "rho": {about: density, unit: "kg/m^3"}
  "p_1": {about: first pressure, unit: "kPa"}
  "p_2": {about: second pressure, unit: "kPa"}
given:
  Q: 270 L/min
  A_1: 19 cm^2
  A_2: 5.2 cm^2
  rho: 1000
  p_1: 165 kPa
find: [p_2]
formulas:
  flow1: "Q = A_1*v_1"
  flow2: "Q = A_2*v_2"
  bernoulli: "p_1 + rho*v_1^2/2 = p_2 + rho*v_2^2/2"
